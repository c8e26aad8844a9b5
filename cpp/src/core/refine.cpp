#include "core/refine.hpp"

#include "math/roots.hpp"

namespace leadshot {
namespace {

Gap descend(const Problem& problem, double from, Gap best, double to, double accuracy,
            double precision) {
  double least = speedAcross(problem, best);
  const auto speedAt = [&](double time) {
    const Gap gap = gapAt(problem, time, accuracy);
    const double speed = speedAcross(problem, gap);
    if (speed < least) {
      best = gap;
      least = speed;
    }
    return speed;
  };
  findMinimum(speedAt, from, {best.time, least}, to, precision);
  return best;
}

}  // namespace

double speedAcross(const Problem& problem, const Gap& gap) {
  return lesser(kUnlimited, gap.speed(problem.setup.options.barrel));
}

std::optional<Root> refineRoot(const Problem& problem, const Cone& cone, double time, double leash,
                               double accuracy) {
  const double seed = time;
  double lastSlope = 0;
  for (int round = 0; round < 16 && time < seed * leash && time * leash > seed; ++round) {
    const Sample now = sampleOf(problem, cone, gapAt(problem, time, accuracy));
    const bool met = abs(now.excess()) <= touchTolerance(problem, now) && now.gap.error == 0;
    if (met && round > 0) return Root{now, lastSlope};
    const Sample next = sampleOf(problem, cone, gapAt(problem, time * (1 + kNudge), kLikeLast));
    const double slope = (next.excess() - now.excess()) / (time * kNudge);
    if (met) return Root{now, slope};
    if (slope * lastSlope < 0) break;
    lastSlope = slope;
    const double step = bounded(-now.excess() / (slope * time), -0.5, 1.0);
    time += time * step;
    accuracy = accuracyAfter(step);
  }
  return std::nullopt;
}

Gap refineSlowest(const Problem& problem, double from, const Gap& best, double to,
                  double precision) {
  if (best.error == 0) return descend(problem, from, best, to, kExact, precision);
  // Rough gaps place it to within a few percent, and leave little for the exact ones.
  constexpr double kWindow = 1.1;
  const double time = descend(problem, from, best, to, kRough / 3, 2e-2).time;
  const double early = greater(from, time / kWindow);
  const double late = lesser(to, time * kWindow);
  const Gap least = descend(problem, early, gapAt(problem, time, kExact), late, kExact, precision);
  const bool pressed =
      (early > from && least.time < 1.01 * early) || (late < to && least.time > 0.99 * late);
  return pressed ? descend(problem, from, least, to, kExact, precision) : least;
}

}  // namespace leadshot
