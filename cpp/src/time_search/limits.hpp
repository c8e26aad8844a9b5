// What can forbid a shot that hits.
#pragma once

#include <cstdint>

#include "core/problem.hpp"
#include "core/trajectory.hpp"
#include "flight/bounds.hpp"

namespace leadshot {

/// In the order in which they are tested. The last is the game's own `blocked` and `accept`, which
/// cost most.
enum class Breach : std::uint8_t {
  none,
  minYaw,
  maxYaw,
  tooFlat,
  tooSteep,
  tooFast,
  groundSpeed,
  upSpeed,
  tooLate,
  ceiling,
  wall
};

/// Rounding must not forbid a shot that lies on a limit.
inline constexpr double kLimitSlack = 1e-12;
inline constexpr double kWellWithin = -1;

/// Above 0 if `value` is above `limit`, and always between −1 and 1.
inline double shareOver(double value, double limit) {
  return limit == kUnlimited ? kWellWithin : (value - limit) / (abs(value) + limit + 1e-300);
}

/// Whether anything but `maxTime` can forbid a launch.
inline bool hasLaunchLimits(const detail::Setup& setup) {
  return setup.clampsLaunch || lesser(setup.options.maxSpeed, speedCapOf(setup)) < kUnlimited;
}

/// The fastest launch in this direction that the launcher's own limits allow.
double topSpeedAlong(const detail::Setup& setup, const Vec3& direction);

Status statusOf(Breach breach);

struct Verdict {
  Breach breach = Breach::none;
  double excess = 0;
};

/// Above 0 if the shot breaks this limit of the launcher's. It is continuous in the launch, and
/// about an angle or a share of the limit. A `rough` one is good to three digits.
double excessOver(const detail::Setup& setup, const Shot& shot, Breach limit, int& budget,
                  bool rough = false);
/// The same, for the shot's flight.
double excessOver(Trajectory& flight, const Shot& shot, Breach limit);
/// A quick test for a kernel's hit, which also fails for some that judge() allows.
inline bool isClearlyAllowed(const detail::Setup& setup, const Vec3& velocity, double time) {
  return !setup.limitsAim && speedBound(setup, length(velocity), time) < speedCapOf(setup);
}
/// Above 0 if the target is gone by the time that the shot arrives.
double lateness(const Request& request, const Shot& shot);

/// Whether the game's `blocked` or `accept` refuses it. A `rough` shot is not shown to `accept`.
bool isRefused(const Request& request, const Shot& shot, bool rough);

/// The first of the launcher's own limits that the shot breaks.
Verdict judge(const detail::Setup& setup, const Shot& shot, int& budget, bool rough = false);
Verdict judge(Trajectory& flight, const Shot& shot);
/// Those, the target's end, and the game's word.
Verdict judge(const Request& request, const Shot& shot, bool rough = false);

}  // namespace leadshot
