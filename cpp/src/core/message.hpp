#pragma once

namespace leadshot {

/// JavaScript checks the range of each option and words its own errors, so its module has neither.
#ifdef LEADSHOT_BEHIND_JS
inline constexpr bool kIsBehindJs = true;
#else
inline constexpr bool kIsBehindJs = false;
#endif

/// The text of an error.
consteval const char* message(const char* text) { return kIsBehindJs ? "" : text; }

}  // namespace leadshot
