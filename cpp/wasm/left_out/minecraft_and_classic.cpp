// Neither leadshot/lite nor the script tag has a way to these entry points. The linker takes these
// traps, and so never pulls the real ones out of the library.
#include "core/launch_rule.hpp"
#include "routines.hpp"

// NOLINTBEGIN(readability-named-parameter)
namespace leadshot {

const LaunchRule& fishingRodRule() { __builtin_trap(); }

namespace wasm {

void MinecraftItem::run(const Question&, Answer&) { __builtin_trap(); }
void MinecraftEncounter::run(const Question&, Answer&) { __builtin_trap(); }
void MinecraftMotion::run(const Question&, Answer&) { __builtin_trap(); }
void MinecraftLeap::run(const Question&, Answer&) { __builtin_trap(); }
void MinecraftLook::run(const Question&, Answer&) { __builtin_trap(); }
void NewtonPitch::run(const Question&, Answer&) { __builtin_trap(); }
void IterateLead::run(const Question&, Answer&) { __builtin_trap(); }

}  // namespace wasm
}  // namespace leadshot
// NOLINTEND(readability-named-parameter)
