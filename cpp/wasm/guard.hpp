// The one way into the module. A JavaScript stack overflow unwinds the solver's frames without
// giving back their stack, so no call trusts the stack pointer that it finds. Each depth of nesting
// has a stack of its own.
#pragma once

#include <emscripten/bind.h>
#include <emscripten/stack.h>

#include "layout.hpp"

// Emscripten's `stackRestore`: it sets the stack pointer.
// NOLINTNEXTLINE(bugprone-reserved-identifier, readability-identifier-naming)
extern "C" void _emscripten_stack_restore(std::uintptr_t pointer);

/// A function of the `Host` of web/src/instance.ts.
#define LEADSHOT_IMPORT(name) [[clang::import_module("env"), clang::import_name(#name)]]

namespace leadshot::wasm {

/// tests/js/hostile/stack.test.js holds the deepest search to this.
inline constexpr std::size_t kStackBytes = std::size_t{256} * 1024;

/// One for each frame, and one for a call without a frame that the deepest callback makes.
alignas(16) constinit inline std::array<std::byte, (kFrames + 1) * kStackBytes> stacks{};

/// Runs `function` on the stack of `depth`, which is the call's frame, or else the count of frames
/// in use. `function` gets `depth` too, and is not inlined, since its locals must go on that stack.
template <auto function, class... Args>
auto guarded(unsigned depth, Args... args) {
  _emscripten_stack_restore(reinterpret_cast<std::uintptr_t>(stacks.data()) + stacks.size() -
                            depth * kStackBytes);
  [[clang::noinline]] return function(depth, args...);
}

/// That of the call in progress, which its stack tells.
inline unsigned currentDepth() {
  const std::uintptr_t top = reinterpret_cast<std::uintptr_t>(stacks.data()) + stacks.size();
  return (top - emscripten_stack_get_current()) / kStackBytes;
}

/// Binds `function` through embind and `guarded`.
template <auto function>
void bindGuarded(const char* name) {
  [&]<class Result, class... Args>(Result (*)(unsigned, Args...)) {
    emscripten::function(name, &guarded<function, Args...>);
  }(function);
}

/// Calls JavaScript, and takes the stack pointer back from any call that is made meanwhile.
template <class Call>
auto callOut(const Call& call) {
  struct Restorer {
    std::uintptr_t pointer = emscripten_stack_get_current();
    ~Restorer() { _emscripten_stack_restore(pointer); }
  } const restorer;
  return call();
}

}  // namespace leadshot::wasm
