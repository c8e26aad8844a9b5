#pragma once

namespace leadshot {

/// The text of an error. JavaScript words its own, so WebAssembly is built without these.
consteval const char* message([[maybe_unused]] const char* text) {
#ifdef LEADSHOT_NO_MESSAGES
  return "";
#else
  return text;
#endif
}

}  // namespace leadshot
