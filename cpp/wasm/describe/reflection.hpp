// Names of types, enumerators and fields, from Clang's extensions. C++20 has no reflection.
#pragma once

#include <string_view>
#include <type_traits>

namespace leadshot::wasm {

/// The X of a `__PRETTY_FUNCTION__` that ends in "[T = X]".
constexpr std::string_view templateArgument(std::string_view signature) {
  signature.remove_suffix(1);
  return signature.substr(signature.rfind("= ") + 2);
}

constexpr std::string_view unqualified(std::string_view name) {
  return name.substr(name.rfind(':') + 1);
}

template <class T>
constexpr std::string_view typeName() {
  return templateArgument(__PRETTY_FUNCTION__);
}

/// Empty for a value that has no name, which Clang prints as a cast.
template <auto value>
constexpr std::string_view enumeratorName() {
  const std::string_view name = templateArgument(__PRETTY_FUNCTION__);
  return name.starts_with('(') ? "" : unqualified(name);
}

/// What `__builtin_dump_struct` calls as it would call printf. It passes a number itself, and any
/// other field by its address.
template <class Visitor>
struct FieldCalls {
  using Text = const char*;
  Visitor& visitor;

  void operator()(Text /*brace*/) const {}
  void operator()(std::string_view format, Text /*typeOrIndent*/) const {
    if (format.ends_with("}\n")) visitor.leave();
  }
  void operator()(Text /*format*/, Text /*indent*/, Text /*type*/, Text name) const {
    visitor.enter(name);
  }
  template <class T>
  void operator()(Text /*format*/, Text /*indent*/, Text /*type*/, Text name,
                  const T& value) const {
    if constexpr (std::is_pointer_v<T>) {
      visitor.field(name, *value);
    } else {
      visitor.field(name, value);
    }
  }
};

/// Calls `visitor.field(name, value)` for each field in order, with `visitor.enter(name)` and
/// `visitor.leave()` around those of a nested aggregate.
template <class Record, class Visitor>
void visitFields(const Record& record, Visitor& visitor) {
  const FieldCalls<Visitor> calls{visitor};
  __builtin_dump_struct(&record, calls);
}

}  // namespace leadshot::wasm
