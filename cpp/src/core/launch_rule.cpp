#include "core/launch_rule.hpp"

#include "core/flight_model.hpp"
#include "math/roots.hpp"

namespace leadshot {

Vec3 Sweep::directionAt(double share) const {
  const LauncherOptions& options = problem.setup.options;
  // Level is in the middle where it can be: without gravity, only that may land.
  const bool spansLevel = options.minPitch < 0 && options.maxPitch > 0;
  const double middle = spansLevel ? 0 : (options.minPitch + options.maxPitch) / 2;
  const double end = share < 0.5 ? options.minPitch : options.maxPitch;
  return withPitch(heading, problem.setup.up, middle + (end - middle) * abs(2 * share - 1));
}

double Sweep::speedAt(double share) const { return usualSpeed * exp(kLn2 * (36 * share - 12)); }

std::optional<Shot> LaunchRule::shotAt(const Problem& problem, const Gap& gap) const {
  if (gap.speed(problem.setup.options.barrel) < 0 && !fixesSpeed()) return std::nullopt;
  // Where a target jumps, an equation changes sign without being met, and this shot misses.
  return problem.fire(gap.time, obey(problem, aimAcross(problem, gap)));
}

Aim keepingRule(const Problem& problem, const Aim& kept, const Aim& aim) {
  // The rule's guess is off by as much for both.
  const Aim guess = problem.setup.rule->guess(problem, aim);
  const Aim off = problem.setup.rule->guess(problem, kept);
  const Vec3 launch =
      guess.direction * guess.speed + (kept.direction * kept.speed - off.direction * off.speed);
  return {unitOr(launch, aim.direction), length(launch)};
}

Aim pitchedToZero(const Problem& problem, const Aim& aim, double speed,
                  FunctionRef<double(const Aim&)> excessOf) {
  const Vec3& up = problem.setup.up;
  const Vec3 heading = headingOf(aim.direction, up);
  const auto aimAt = [&](double sine) {
    return Aim{heading * sqrt(1 - sine * sine) + up * sine, speed};
  };
  const auto excessAt = [&](double sine) { return excessOf(aimAt(sine)); };
  const Point lowest{-1, excessAt(-1)};
  const Point highest{1, excessAt(1)};
  if (!(lowest.y < 0)) return {aim.direction, speed};
  if (!(highest.y > 0)) return aimAt(bounded(dot(aim.direction, up), sqrt(0.5), 1.0));
  const double precision = problem.setup.model->traits.edgePrecision;
  return aimAt(findRoot(excessAt, lowest, highest, precision * -lowest.y, precision).x);
}

}  // namespace leadshot
