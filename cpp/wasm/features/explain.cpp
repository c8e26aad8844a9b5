#include "routines.hpp"
#include "state.hpp"

namespace leadshot::wasm {

void Explain::run(const Question& asked, Answer& answer) {
  // The game's own step may ask another routine meanwhile.
  const Question own = asked;
  const Explanation found =
      explain(HeldLauncher(own.slot)->options().physics, own.velocity, own.positions.span());
  const SteppedOptions& seen = found.seen;
  answer = {
      found.verdict,
      found.step,
      found.misfit,
      found.causes,
      found.isReproduced,
      {seen.dt, seen.gravity, seen.order, seen.keep, seen.quadraticDrag, seen.acceleration,
       seen.fallGravity, seen.maxFallSpeed, seen.thrust, seen.topSpeed, seen.wind, seen.keepByAxis},
      found.described.order};
}

}  // namespace leadshot::wasm
