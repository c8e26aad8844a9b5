// What can forbid a shot that hits.
#pragma once

#include <cstdint>

#include "core/problem.hpp"

namespace leadshot {

/// In the order in which they are tested: the game's own ray test costs most, and comes last.
enum class Breach : std::uint8_t { none, tooFlat, tooSteep, tooFast, tooLate, ceiling, wall };

struct Verdict {
  Breach breach = Breach::none;
  double excess = 0;
};

/// Above 0 if the shot breaks this limit of the launcher's. It is continuous in the launch, and
/// about an angle or a share of the limit. A `rough` one is good to three digits.
double excessOver(const detail::Setup& setup, const Shot& shot, Breach limit, int& budget,
                  bool rough = false);
/// No ballistic flight gets faster than this by `time`.
inline double speedBound(const detail::Setup& setup, double launchSpeed, double time) {
  const Physics& physics = setup.options.physics;
  const double fastMotion = physics.dt > 0 ? greater(1.0, physics.step.kick / physics.dt) : 1;
  return launchSpeed + 2 * length(physics.wind) +
         setup.gravity * (time + 2 * physics.dt) * fastMotion;
}
/// A quick test for a kernel's hit, which also fails for some that judge() allows.
inline bool isClearlyAllowed(const detail::Setup& setup, const Vec3& velocity, double time) {
  const LauncherOptions& options = setup.options;
  return options.minPitch == -kStraightUp && options.maxPitch == kStraightUp &&
         options.ceiling == kUnlimited &&
         speedBound(setup, length(velocity), time) < options.physics.speedCap;
}
/// Above 0 if the target is gone by the time that the shot arrives.
double lateness(const Request& request, const Shot& shot);
bool meetsWall(const Request& request, const Shot& shot);

/// The first of the launcher's own limits that the shot breaks.
Verdict judge(const detail::Setup& setup, const Shot& shot, int& budget, bool rough = false);
/// Those, the target's end, and the walls.
Verdict judge(const Request& request, const Shot& shot, bool rough = false);

}  // namespace leadshot
