// What a Launcher works out once. It is here so that a Launcher needs no heap, and is not API.
#pragma once

#include "leadshot/options.hpp"
#include "leadshot/vec3.hpp"

namespace leadshot {
class FlightModel;
class LaunchRule;
}  // namespace leadshot

namespace leadshot::detail {

/// Every linear flight, as  p(t) = carry(t)·(gain·v0 + drift) + fall(t)·pull.
/// A stepped flight meets this curve at each step. docs/method.md derives it.
struct LinearFlight {
  /// The continuous drag that decays like the physics.
  double drag = 0;
  double gain = 1;
  Vec3 drift;
  Vec3 pull;
  /// 0 for continuous physics.
  double dt = 0;
  double stepsPerTime = 0;
  /// carry(dt)/dt and fall(dt)/dt.
  double stepCarry = 1;
  double stepFall = 0;
};

struct Setup {
  LauncherOptions options;
  const FlightModel* model = nullptr;
  const LaunchRule* rule = nullptr;
  /// Without a closed form, this is the flight's linear part.
  LinearFlight flight;
  Vec3 up;
  /// The size of gravity.
  double gravity = 0;
  /// The pitch rule's angle.
  double pitchSine = 0;
  double pitchCosine = 1;
  /// The apex rule's upward launch velocity, and the time from which such a shot falls.
  double climbSpeed = 0;
  double climbTime = 0;
  /// Whether model and rule both fit the lane kernels.
  bool hasKernel = false;
  /// Whether a pitch range, a ceiling or the engine's cap can refuse a fixed-speed shot.
  bool limited = false;
  /// Whether a limit can change such a launcher's best try.
  bool clampsLaunch = false;
  const char* error = nullptr;
};

}  // namespace leadshot::detail
