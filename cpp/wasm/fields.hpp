// What a record may hold besides doubles and structs of them. JavaScript sees doubles only, and
// the generated TypeScript turns each of these into its own kind of value.
#pragma once

#include <array>
#include <optional>
#include <span>

namespace leadshot::wasm {

/// A bool, an integer or an enum. In TypeScript it is a boolean, a number or the enumerator's name.
template <class T>
struct AsDouble {
  AsDouble() = default;
  AsDouble(T value) : code(static_cast<double>(value)) {}
  operator T() const { return static_cast<T>(code); }

  double code;
};

/// In TypeScript, a field that may be undefined.
template <class T>
struct Optional {
  Optional() = default;
  Optional(const std::optional<T>& from) : given(from.has_value()), value(from.value_or(T{})) {}
  operator std::optional<T>() const { return given ? std::optional(value) : std::nullopt; }
  T valueOr(const T& fallback) const { return given ? value : fallback; }

  AsDouble<bool> given;
  T value;
};

/// In TypeScript, an array. Whoever fills it keeps within the capacity.
template <class T, std::size_t capacity>
struct List {
  /// Not an aggregate, so that describe/ takes it as one field.
  List() = default;
  void clear() { count = 0; }
  void add(const T& item) {
    items[count] = item;
    count = count + 1;
  }
  std::span<const T> span() const { return {items.data(), count}; }

  AsDouble<std::size_t> count;
  std::array<T, capacity> items;
};

}  // namespace leadshot::wasm
