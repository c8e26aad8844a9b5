// Brings a best try within the limits.
#include "core/hooks.hpp"
#include "time_search/limits.hpp"

namespace leadshot {
namespace {

/// They place a launch under the ceiling to a millionth of the way that it can be lowered.
constexpr int kCeilingHalvings = 20;

Vec3 withinPitchRange(const detail::Setup& setup, const Vec3& direction) {
  const double pitch = pitchOf(direction, setup.up);
  const double allowed = bounded(pitch, setup.options.minPitch, setup.options.maxPitch);
  return allowed == pitch ? direction : withPitch(direction, setup.up, allowed);
}

/// Flatter, as far as the rule and the pitch range allow, and from there on slower.
Aim underCeiling(const Problem& problem, double time, const Aim& aim) {
  const detail::Setup& setup = problem.setup;
  // Flights must not go unseen because a search has used up its work.
  int budget = kReserveBudget;
  const auto isTooHigh = [&](const Aim& tried) {
    return excessOver(setup, problem.plan(time, tried), Breach::ceiling, budget) > 0;
  };
  Aim lowered = aim;
  if (!isTooHigh(aim)) return lowered;
  const double pitch = pitchOf(aim.direction, setup.up);
  // A share up to 1 flattens it, and one from 1 to 2 slows it.
  double tooLittle = 0;
  double enough = 2;
  for (int round = 0; round < kCeilingHalvings; ++round) {
    const double share = (tooLittle + enough) / 2;
    const double flatter = pitch + (setup.options.minPitch - pitch) * lesser(share, 1.0);
    const Aim kept =
        setup.rule->obey(problem, {withPitch(aim.direction, setup.up, flatter), aim.speed});
    const Aim tried{withinPitchRange(setup, kept.direction),
                    lesser(kept.speed, aim.speed) * lesser(1.0, 2 - share)};
    if (isTooHigh(tried)) {
      tooLittle = share;
    } else {
      enough = share;
      lowered = tried;
    }
  }
  return lowered;
}

}  // namespace

Aim keptWithinLimits(const Problem& problem, double time, Aim aim) {
  const detail::Setup& setup = problem.setup;
  const LauncherOptions& options = setup.options;
  const auto topSpeed = [&] {
    return lesser(options.maxSpeed, speedCapAlong(setup, aim.direction));
  };
  if (aim.speed > topSpeed()) aim = setup.rule->slowedTo(problem, time, aim, topSpeed());
  if (setup.clampsLaunch) aim.direction = withinPitchRange(setup, aim.direction);
  aim.speed = lesser(aim.speed, topSpeed());
  if (time > 0) aim = underCeiling(problem, time, aim);
  return {aim.direction, lesser(aim.speed, topSpeed())};
}

}  // namespace leadshot
