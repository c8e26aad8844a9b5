#include "kernels/single.hpp"

#include "kernels/cone.hpp"
#include "kernels/least_speed.hpp"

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
      return fixedSpeedHit(setup, row, arc);
    case detail::Kernel::leastSpeed:
      return leastSpeedFor(setup, row.chase);
    case detail::Kernel::fixedTime:
      return launchAt(setup, row.chase, setup.fixedTime);
    default:
      return solveBy(ConeKernel(setup, setup.flight), row);
  }
}

Solution<double> leastSpeedFor(const detail::Setup& setup, const Chase<double>& chase) {
  const Solution<double> least = solveBy(LeastSpeedKernel(setup), {.chase = chase});
  return least.proven || setup.options.maxTime == kUnlimited ? least : slowestInTime(setup, chase);
}

}  // namespace leadshot
