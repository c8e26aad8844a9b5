#pragma once

#include <array>
#include <atomic>
#include <cstddef>
#include <new>
#include <type_traits>
#include <utility>

#include "leadshot/function_ref.hpp"

namespace leadshot {

template <class Signature>
class Callback;

/// A callable in a struct of options. A named one is referred to, and must outlive the struct. A
/// temporary is kept, so `{.blocked = [&] {…}}` is safe. Only a temporary that captures more than
/// eight references, or something that owns memory, goes to the heap.
template <class Result, class... Args>
class Callback<Result(Args...)> {
 public:
  // NOLINTNEXTLINE(modernize-use-equals-default): that would let {} clear the bytes.
  Callback() {}

  template <class Given, class Callable = std::remove_cvref_t<Given>>
    requires(!std::is_same_v<Callable, Callback> &&
             std::is_invocable_r_v<Result, const Callable&, Args...>)
  // NOLINTNEXTLINE(bugprone-forwarding-reference-overload): the constraint leaves copies alone.
  Callback(Given&& given) {
    using Reference = FunctionRef<Result(Args...)>;
    if constexpr (std::is_same_v<Callable, Reference>) {
      if (given) keep<Reference>(given);
    } else if constexpr (std::is_lvalue_reference_v<Given> ||
                         !std::is_constructible_v<Callable, Given>) {
      keep<Reference>(given);
    } else if constexpr (std::is_trivially_copyable_v<Callable> &&
                         sizeof(Callable) <= sizeof(Room) && alignof(Callable) <= alignof(double)) {
      keep<Callable>(std::forward<Given>(given));
    } else {
      auto* boxed =
          new Boxed<Callable>{{1, [](Box* box) { delete static_cast<Boxed<Callable>*>(box); }},
                              std::forward<Given>(given)};
      box_ = boxed;
      keep<Reference>(boxed->callable);
    }
  }

  Callback(const Callback& other) { share(other); }
  Callback& operator=(const Callback& other) {
    if (this == &other) return *this;
    Box* const old = box_;
    share(other);
    release(old);
    return *this;
  }
  ~Callback() { release(box_); }

  Result operator()(Args... args) const { return call_(bytes_.data(), args...); }
  explicit operator bool() const { return call_ != nullptr; }

 private:
  using Room = std::array<std::byte, 8 * sizeof(void*)>;

  struct Box {
    std::atomic<int> owners;
    void (*destroy)(Box*);
  };
  template <class Callable>
  struct Boxed : Box {
    Callable callable;
  };

  template <class Kept, class Source>
  void keep(Source&& source) {
    new (bytes_.data()) Kept(std::forward<Source>(source));
    call_ = [](const void* kept, Args... args) -> Result {
      return (*std::launder(static_cast<const Kept*>(kept)))(args...);
    };
  }

  void share(const Callback& other) {
    call_ = other.call_;
    box_ = other.box_;
    if (call_ != nullptr) bytes_ = other.bytes_;
    if (box_ != nullptr) ++box_->owners;
  }

  static void release(Box* box) {
    if (box != nullptr && --box->owners == 0) box->destroy(box);
  }

  alignas(double) Room bytes_;
  Result (*call_)(const void*, Args...) = nullptr;
  Box* box_ = nullptr;
};

}  // namespace leadshot
