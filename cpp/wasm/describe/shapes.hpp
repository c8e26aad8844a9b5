// Prints where each field of a record lies, as the Shape of scripts/lib/records.mjs.
#pragma once

#include "describe/json.hpp"
#include "describe/reflection.hpp"
#include "fields.hpp"

namespace leadshot::wasm {

class ShapePrinter {
 public:
  /// Offsets count from `base`, in doubles.
  explicit ShapePrinter(const void* base) : base_(static_cast<const char*>(base)) {}

  template <class T>
  void field(std::string_view name, const T& value) {
    if constexpr (std::is_aggregate_v<T> && std::is_class_v<T>) {
      enter(name);
      visitFields(value, *this);
      leave();
    } else {
      json::open(name);
      const auto bytes = reinterpret_cast<const char*>(&value) - base_;
      json::number("at", static_cast<double>(bytes) / sizeof(double));
      details(value);
      json::close();
    }
  }

  void enter(std::string_view name) {
    json::open(name);
    json::text("kind", "struct");
    json::open("fields");
  }

  void leave() {
    json::close();
    json::close();
  }

 private:
  template <class T>
  void details(const T& /*value*/) {
    json::text("kind", std::is_same_v<T, double> ? "number" : "opaque");
    json::number("size", static_cast<double>(sizeof(T)) / sizeof(double));
  }

  template <class T>
  void details(const AsDouble<T>& /*value*/) {
    json::text("kind", std::is_enum_v<T> ? "enum" : std::is_same_v<T, bool> ? "boolean" : "number");
    json::text("type", typeName<T>());
  }

  template <class T>
  void details(const Optional<T>& optional) {
    json::text("kind", "optional");
    field("given", optional.given);
    field("value", optional.value);
  }

  template <class T, std::size_t capacity>
  void details(const List<T, capacity>& list) {
    json::text("kind", "list");
    json::number("stride", static_cast<double>(sizeof(T)) / sizeof(double));
    field("count", list.count);
    field("first", list.items[0]);
  }

  const char* base_;
};

}  // namespace leadshot::wasm
