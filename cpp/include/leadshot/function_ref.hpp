#pragma once

#include <type_traits>

namespace leadshot {

template <class Signature>
class FunctionRef;

/// Refers to a lambda or function object without owning it, so that callbacks need no heap.
/// Like std::string_view, it must not outlive what it refers to.
template <class Result, class... Args>
class FunctionRef<Result(Args...)> {
 public:
  FunctionRef() = default;

  template <class Callable>
    requires(!std::is_same_v<Callable, FunctionRef> &&
             std::is_invocable_r_v<Result, const Callable&, Args...>)
  FunctionRef(const Callable& callable)
      : callable_(&callable), call_([](const void* self, Args... args) -> Result {
          return (*static_cast<const Callable*>(self))(args...);
        }) {}

  Result operator()(Args... args) const { return call_(callable_, args...); }
  explicit operator bool() const { return call_ != nullptr; }

 private:
  const void* callable_ = nullptr;
  Result (*call_)(const void*, Args...) = nullptr;
};

/// For a callable that is kept. It must be a named one that outlives every launcher that uses it: a
/// temporary does not compile.
template <class Signature>
class NamedFunction : public FunctionRef<Signature> {
 public:
  NamedFunction() = default;

  template <class Callable>
    requires(!std::is_same_v<std::remove_cvref_t<Callable>, NamedFunction> &&
             std::is_lvalue_reference_v<Callable>)
  // NOLINTNEXTLINE(bugprone-forwarding-reference-overload): the constraint leaves copies alone.
  NamedFunction(Callable&& callable) : FunctionRef<Signature>(callable) {}
};

}  // namespace leadshot
