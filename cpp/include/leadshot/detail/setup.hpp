// What a Launcher works out once. It is here so that a Launcher needs no heap, and is not API.
#pragma once

#include <array>
#include <cstdint>

#include "leadshot/options.hpp"
#include "leadshot/vec3.hpp"

namespace leadshot {
class FlightModel;
class LaunchRule;
class Mounting;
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
  /// Whether nothing pulls or slows it.
  bool isStraight = false;

  bool hasCorners() const { return dt > 0 && !isStraight; }
};

/// The quick routes. Those before `fixedTime` find only the low arc.
enum class Kernel : std::uint8_t { none, cone, arrival, fixedTime, leastSpeed, fixedSpeed };

/// A launch rule, as its kernel takes it. That of a cone is, with the gap's level and upward parts,
/// side·level = vertical·upward + (speed + inheritedRise·the inherited upward velocity)·carry.
struct KernelPlan {
  Kernel kind = Kernel::none;
  double side = 0;
  double vertical = 0;
  double speed = 0;
  double inheritedRise = 0;
  /// No hit is earlier. The flight has this carry and fall by then.
  double earliest = 0;
  double carry = 0;
  double fall = 0;
};

/// Motion along one line under linear drag, between two clamps, with a pull that may change when
/// the velocity is above zero.
struct Ramp {
  Vec3 axis;
  /// Under a unit of pull along x.
  LinearFlight flight;
  /// The velocity that a unit of pull adds for each unit of carry.
  double kick = 1;
  double keep = 1;
  /// That of a launch's first step, or 0 if it is the same.
  double firstKeep = 0;
  StepOrder order = StepOrder::gravityDragMove;
  double wind = 0;
  double backwardPull = 0;
  double forwardPull = 0;
  double least = -kUnlimited;
  double most = kUnlimited;
};

/// What a projectile slides on: nothing, a plane, or the two sides of a groove. The normals have
/// length 1 and are at right angles, or are zero.
struct Supports {
  Vec3 first;
  Vec3 second;

  bool any() const { return first != Vec3{}; }
};

/// What differs in the Setup of the same launcher without its clamps, if that has a closed form.
struct UnclampedPlan {
  bool exists = false;
  bool ruleIsFlown = false;
  KernelPlan kernel;
  double climbSpeed = 0;
  double climbTime = 0;
};

/// In time where the model has a gap, and else among launches.
enum class Solver : std::uint8_t { inTime, amongLaunches };

struct Setup {
  LauncherOptions options;
  const FlightModel* model = nullptr;
  /// Of the flight between contacts. Without surfaces it is `model`.
  const FlightModel* freeModel = nullptr;
  const LaunchRule* rule = nullptr;
  /// Without a closed form, this is the flight's linear part.
  LinearFlight flight;
  Vec3 up;
  /// That of the slowest motor.
  double turnRate = kUnlimited;
  /// Only in the copy that a call with a mount works on.
  const Mounting* mounting = nullptr;
  /// Along gravity, whatever `up` is.
  Vec3 down;
  /// The size of gravity with `acceleration`.
  double gravity = 0;
  /// Whether its step is the three stages of SteppedOptions, and their order.
  bool hasStages = false;
  StepOrder order = StepOrder::gravityDragMove;
  /// A target that the game steps is ahead of the textbook by its acceleration · this · the time.
  double targetLead = 0;
  /// For the models that split a flight into motions along lines.
  std::array<Ramp, 3> ramps;
  /// The flight time that the rule fixes, or 0, and the longest that a hit can have.
  double fixedTime = 0;
  double lastTime = kUnlimited;
  /// The angle of a rule on a pitch.
  double pitchSine = 0;
  double pitchCosine = 1;
  /// The apex rule's upward launch velocity, and the time from which such a shot falls.
  double climbSpeed = 0;
  double climbTime = 0;
  Solver solver = Solver::inTime;
  /// The work that one call may do, as core/work.hpp counts it.
  int budget = 0;
  /// No flight may be followed past this time.
  double flightEnd = kUnlimited;
  /// As its launch changes, a flight can jump by this much for each unit of its time.
  double jumpRate = 0;
  /// An integrated flight is as uncertain as if its launch were off by this share of its speed.
  double launchDoubt = 0;
  /// Whether drag slows a projectile, and whether nothing can turn one.
  bool hasDrag = false;
  bool keepsDirection = false;

  /// A search among launches flies at most so many, and takes at most so many samples for each
  /// number that it may choose.
  int maxFlights = 0;
  double samplesPerAxis = kUnlimited;
  /// It spends about so much of the budget while a hit seems near, and less otherwise.
  double patientWork = kUnlimited;
  /// A flight can do anything between two samples that lie farther apart in time.
  double longestStride = kUnlimited;
  /// Zero along each axis that no force or known surface uses.
  Vec3 usedAxes;
  /// Whether a flight can meet surfaces that only the game knows.
  bool hasUnknownSurfaces = false;

  /// Whether the rule leaves nothing of the launch to choose.
  bool isLaunchGiven = false;
  /// Whether only a flight tells if a launch keeps the rule.
  bool ruleIsFlown = false;
  /// Where model and rule both fit one.
  KernelPlan kernel;
  UnclampedPlan unclamped;
  /// Whether any limit but `maxSpeed` and `maxTime` can refuse a fixed-speed shot.
  bool limited = false;
  /// Whether it has a limit on an angle, on a part of the launch or on the height.
  bool limitsAim = false;
  /// Whether a limit can change such a launcher's best try.
  bool clampsLaunch = false;
  const char* error = nullptr;
};

}  // namespace leadshot::detail
