// What leadshot/lite leaves out. The linker takes these, and so never pulls the real ones out of
// the library. web/src/lite refuses each call that would get here.
#include "pipeline/skill.hpp"
#include "routines.hpp"
#include "time_search/turret.hpp"
#include "time_search/waits.hpp"

// NOLINTBEGIN(readability-named-parameter)
namespace leadshot {

void forEachWait(const Problem&, double, double, FunctionRef<bool(double, const Gap&)>) {
  __builtin_trap();
}
TimedAim aimAfterWait(const Problem&, FunctionRef<TimedAim(const Problem&)>) { __builtin_trap(); }
std::optional<TurnedRoot> refineTurnedRoot(const Problem&, const Cone&, double, double, double,
                                           double, double) {
  __builtin_trap();
}
bool forEachTurnedRoot(const Problem&, const Cone&, Arc, FunctionRef<bool(const TurnedRoot&)>) {
  __builtin_trap();
}

Shot scatter(const Request&, const Skill&, const Shot&) { __builtin_trap(); }
std::optional<Shot> spoilLaunch(const Problem&, const Shot&, int) { __builtin_trap(); }

namespace wasm {

void Calibrate::run(const Question&, Answer&) { __builtin_trap(); }
void Explain::run(const Question&, Answer&) { __builtin_trap(); }
void Track::run(const Question&, Answer&) { __builtin_trap(); }

}  // namespace wasm
}  // namespace leadshot
// NOLINTEND(readability-named-parameter)
