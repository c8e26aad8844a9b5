#include "time_search/nearest.hpp"

#include "core/launch_rule.hpp"
#include "core/scale.hpp"
#include "math/roots.hpp"

namespace leadshot {

TimedAim nearestPass(const Problem& problem) {
  const detail::Setup& setup = problem.setup;
  const double barrel = setup.options.barrel;
  const Scale scale = scaleOf(problem);
  TimedAim nearest{0, {unitOr(problem.start, setup.up), 0}};
  Point best{0, kUnlimited};
  // A rule that leaves the speed free would otherwise pass a little nearer at an absurd one.
  const double fastest = lesser(setup.options.maxSpeed, 4 * scale.speed);
  const auto missAt = [&](double asked) {
    const double time = greater(asked, lesser(setup.climbTime, scale.horizon));
    const Gap gap = gapAt(problem, time, kRough / 3);
    Aim aim = aimAcross(problem, gap);
    double least = kUnlimited;
    // Where the rule turns the aim and leaves the speed free, a slower shot comes nearer.
    for (int round = 0; round < 2; ++round) {
      Aim obeyed = setup.rule->obey(problem, aim);
      obeyed.speed = lesser(obeyed.speed, fastest);
      const double miss =
          length(gap.offset - obeyed.direction * (barrel + obeyed.speed * gap.carry));
      least = lesser(least, miss);
      // Of passes that only rounding tells apart, the first one tried stays.
      if (miss < best.y * (1 - 1e-13) - 1e-15 * length(gap.offset)) {
        best = {time, miss};
        nearest = {time, obeyed};
      }
      aim.speed *= greater(0.0, dot(aim.direction, obeyed.direction));
    }
    return least;
  };

  // A wobbling target can come near between two times that are far apart.
  const double growth = problem.isPolynomial() ? 2 : 1.1;
  const double end = problem.isPolynomial() ? scale.horizon : scale.patience;
  for (double time = scale.quick; time < end * growth; time *= growth) missAt(lesser(time, end));
  for (double time = scale.quick / growth; time > scale.quick / 64; time /= growth) missAt(time);
  const double soonest = best.x < growth * scale.quick / 64 ? best.x / 1e4 : best.x / growth;
  findMinimum(missAt, soonest, best, lesser(best.x * growth, end), 1e-7);
  return nearest;
}

}  // namespace leadshot
