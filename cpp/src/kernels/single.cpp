#include "kernels/single.hpp"

#include "kernels/cone.hpp"
#include "kernels/fixed_speed.hpp"
#include "kernels/least_speed.hpp"

namespace leadshot {
namespace {

/// A best try flies for at least this share of the time in which its target goes its distance.
constexpr double kSoonestPass = 1e-6;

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

Solution<double> straightMiss(const detail::Setup& setup, const Chase<double>& chase) {
  const auto& [start, run, fall] = chase;
  const double reach = setup.options.rule.value * setup.flight.gain;
  const double size = dot(start, start);
  const double pace = dot(run, run);
  const double receding = dot(start, run);
  // Pace times the square of the distance at which its way passes the shooter.
  const double aside = greater(0.0, size * pace - receding * receding);
  // One that comes nearer needs the least speed where it is square to the first line of sight. Any
  // other is passed nearest where it gains on the shot no more.
  const double nearest = (reach * sqrt(aside / (pace - reach * reach)) - receding) / pace;
  const double time =
      receding < 0 ? -size / receding : greater(nearest, kSoonestPass * sqrt(size / pace));
  Solution<double> miss = launchAt(setup, chase, time);
  miss.proven = miss.proven && fall == Vec3{} && setup.options.barrel == 0 &&
                (receding < 0 ? aside / size : pace) > reach * reach * (1 + 1e-6);
  return miss;
}

Solution<double> leastSpeedFor(const detail::Setup& setup, const Chase<double>& chase) {
  const Solution<double> least = solveBy(LeastSpeedKernel(setup), {.chase = chase});
  return least.proven || setup.options.maxTime == kUnlimited ? least : slowestInTime(setup, chase);
}

}  // namespace leadshot
