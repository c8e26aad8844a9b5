// Prints JSON, and looks after the commas. No string here needs escaping.
#pragma once

#include <cstdio>
#include <string_view>

namespace leadshot::wasm::json {

inline bool needsComma = false;

/// An empty key is for an item of an array.
inline void start(std::string_view key) {
  if (needsComma) std::putchar(',');
  if (!key.empty()) std::printf("\"%.*s\":", static_cast<int>(key.size()), key.data());
  needsComma = true;
}

inline void number(std::string_view key, double value) {
  start(key);
  std::printf("%.17g", value);
}

inline void text(std::string_view key, std::string_view value) {
  start(key);
  std::printf("\"%.*s\"", static_cast<int>(value.size()), value.data());
}

inline void open(std::string_view key, char bracket = '{') {
  start(key);
  std::putchar(bracket);
  needsComma = false;
}

inline void close(char bracket = '}') {
  std::printf("%c\n", bracket);
  needsComma = true;
}

}  // namespace leadshot::wasm::json
