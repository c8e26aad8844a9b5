// The kernels, on one leg of a path after another.
#include "core/hooks.hpp"
#include "features/targets/runner.hpp"
#include "kernels/single.hpp"

namespace leadshot {

Solution<double> hitOnPath(const detail::Setup& setup, const Vec3& from, const PathTarget& target,
                           const Vec3& inherited, Arc arc) {
  if (setup.kernel.kind == detail::Kernel::leastSpeed)
    return leastSpeedOnPath(setup, from, target, inherited);
  const double distance = length(runnerAt(target, from, 0).offset);
  if (!(distance > setup.options.barrel + kLeastDistance)) return {};
  double time = roughTime(setup, distance, arc);
  for (int attempt = 0; attempt < kLegAttempts && inBounds(time); ++attempt) {
    const Runner runner = runnerAt(target, from, time);
    const Solution<double> found = hitFor(
        setup,
        pursuitOf(setup.flight, {runner.offset, runner.velocity}, inherited, abs(target.speed)),
        arc);
    if (runner.span.holds(target.speed * found.time)) return found;
    time = found.time;
  }
  return {};
}

}  // namespace leadshot
