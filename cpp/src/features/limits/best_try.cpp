// Brings a best try within the limits.
#include "core/hooks.hpp"
#include "core/mounting.hpp"
#include "time_search/limits.hpp"

namespace leadshot {
namespace {

/// They place a launch under the ceiling to a millionth of the way that it can be lowered.
constexpr int kCeilingHalvings = 20;

/// Those of pitch and yaw.
Vec3 withinRanges(const Problem& problem, const Vec3& direction) {
  const LauncherOptions& options = problem.setup.options;
  const Mounting* mounting = problem.setup.mounting;
  if (mounting == nullptr)
    return withinPitches(direction, problem.setup.up, options.minPitch, options.maxPitch);
  const Vec3 bearing = mounting->bearingAt(direction, problem.delay);
  return mounting->directionAt(mounting->withinRanges(options, bearing), problem.delay);
}

/// Cuts the level and the upward part each to its limit.
Aim withinLegs(const Problem& problem, const Aim& aim) {
  const detail::Setup& setup = problem.setup;
  const LauncherOptions& options = setup.options;
  double level = length(across(aim.direction, setup.up)) * aim.speed;
  double rise = lesser(dot(aim.direction, setup.up) * aim.speed, options.maxUpSpeed);
  const auto restBeside = [&](double part) {
    return sqrt(greater(0.0, aim.speed * aim.speed - part * part));
  };
  // At a fixed speed, what one part gives up goes to the other.
  if (setup.rule->fixesSpeed()) level = restBeside(rise);
  if (level > options.maxGroundSpeed) {
    level = options.maxGroundSpeed;
    const double rest = restBeside(level);
    if (setup.rule->fixesSpeed()) rise = rise >= 0 && rest <= options.maxUpSpeed ? rest : -rest;
  }
  const Vec3 launch = headingOf(aim.direction, setup.up) * level + setup.up * rise;
  const Aim cut{unitOr(launch, aim.direction), length(launch)};
  // A search among launches must fly no more than it counts.
  return setup.ruleIsFlown ? setup.rule->guess(problem, cut) : setup.rule->obey(problem, cut);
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
  const double flattest = setup.mounting != nullptr ? -kStraightUp : setup.options.minPitch;
  // A share up to 1 flattens it, and one from 1 to 2 slows it.
  double tooLittle = 0;
  double enough = 2;
  for (int round = 0; round < kCeilingHalvings; ++round) {
    const double share = (tooLittle + enough) / 2;
    const double flatter = pitch + (flattest - pitch) * lesser(share, 1.0);
    const Aim kept =
        setup.rule->obey(problem, {withPitch(aim.direction, setup.up, flatter), aim.speed});
    const Aim tried{withinRanges(problem, kept.direction),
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
    return lesser(topSpeedAlong(setup, aim.direction), speedCapAlong(setup, aim.direction));
  };
  if (aim.speed > legSpeedAlong(setup, aim.direction)) aim = withinLegs(problem, aim);
  if (const double top = lesser(options.maxSpeed, speedCapAlong(setup, aim.direction));
      aim.speed > top)
    aim = setup.rule->slowedTo(problem, time, aim, top);
  if (setup.clampsLaunch) aim.direction = withinRanges(problem, aim.direction);
  aim.speed = lesser(aim.speed, topSpeed());
  if (time > 0) aim = underCeiling(problem, time, aim);
  return {aim.direction, lesser(aim.speed, topSpeed())};
}

}  // namespace leadshot
