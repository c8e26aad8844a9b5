// The limits that only a whole flight can break.
#include "core/hooks.hpp"
#include "time_search/limits.hpp"

namespace leadshot {

double excessOverCap(Trajectory& flight, const Shot& shot) {
  const detail::Setup& setup = flight.setup;
  const double cap = speedCapOf(setup);
  const double bound = speedBound(setup, length(shot.velocity), shot.time);
  if (bound < cap) return shareOver(bound, cap);
  const double top = flight.topSpeed(shot.time);
  // A search that has used up its work must not let a shot pass unseen.
  return shareOver(flight.budget >= 0 ? top : bound, cap * (1 + kLimitSlack));
}

double excessOverCeiling(Trajectory& flight, const Shot& shot) {
  const detail::Setup& setup = flight.setup;
  const LauncherOptions& options = setup.options;
  const double climb = flight.summit(shot.time).height;
  // A flight that ran out of budget has no known top.
  if (flight.budget < 0) return 1;
  // The top is known as well as the rest of the flight is, but a ceiling of 0 must still hold.
  const double travel = shot.speed * shot.time;
  const double doubt =
      16 * setup.model->traits.touchOfGap * lesser(travel, 100 * options.ceiling) + 1e-30 * travel;
  const double top = options.barrel * dot(shot.direction, setup.up) + climb - doubt;
  // All launches that sink have the same top, so their slope tells how far away the edge is.
  if (options.ceiling == 0 && top <= 0)
    return lesser(
        0.0,
        dot(unitOr(flight.fliesOnce ? shot.velocity : flight.at(1e-9 * shot.time), {}), setup.up));
  return (top - options.ceiling * (1 + kLimitSlack)) /
         (abs(top) + options.ceiling + 1e-3 * travel + 1e-300);
}

}  // namespace leadshot
