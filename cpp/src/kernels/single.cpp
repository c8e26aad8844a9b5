#include "kernels/single.hpp"

#include "kernels/cone.hpp"
#include "kernels/fixed_speed.hpp"
#include "kernels/least_speed.hpp"
#include "kernels/runner.hpp"

namespace leadshot {
namespace {

/// The shot that arrives at `maxTime`. It is the slowest if none of its speed arrives earlier.
Solution<double> slowestInTime(const detail::Setup& setup, const Chase<double>& chase) {
  const double time = setup.options.maxTime;
  const Basis<double> basis = basisAt(setup.flight, time);
  Solution<double> last = launchAt(setup, chase, time);
  const double widening = dot(last.direction, chase.gapRateAt(basis));
  last.proven = last.proven && widening < last.speed * setup.flight.gain * basis.carryRate &&
                dot(last.direction, chase.start) > setup.options.barrel + kLeastDistance;
  return last;
}

}  // namespace

Solution<double> launchAt(const detail::Setup& setup, const Chase<double>& chase, double time) {
  const Basis<double> basis = basisAt(setup.flight, time);
  return launchAcross(setup, chase, chase.gapAt(basis), basis, time);
}

Solution<double> hitFor(const detail::Setup& setup, const Pursuit<double>& row, Arc arc) {
  switch (setup.kernel.kind) {
    case detail::Kernel::fixedSpeed:
      return solveBy(FixedSpeedKernel(setup, setup.flight, arc), row);
    case detail::Kernel::leastSpeed:
      return leastSpeedFor(setup, row.chase);
    case detail::Kernel::fixedTime:
      return launchAt(setup, row.chase, setup.fixedTime);
    default:
      return solveBy(ConeKernel(setup, setup.flight), row);
  }
}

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

Solution<double> leastSpeedFor(const detail::Setup& setup, const Chase<double>& chase) {
  const Solution<double> least = solveBy(LeastSpeedKernel(setup), {.chase = chase});
  return least.proven || setup.options.maxTime == kUnlimited ? least : slowestInTime(setup, chase);
}

}  // namespace leadshot
