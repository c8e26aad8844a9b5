// All that the pipeline knows of what a launcher holds fixed. features/list.cpp has the rules.
#pragma once

#include <optional>

#include "core/gap.hpp"
#include "core/trajectory.hpp"

namespace leadshot {

/// Returns whether it wants another hit.
using HitVisitor = FunctionRef<bool(const Shot&)>;

/// What a search learned, besides its hits.
struct SearchReport {
  /// False if it gave up on some stretch of time.
  bool complete = true;
  /// The launch that a best try is made from, if the search came by it.
  std::optional<TimedAim> nearest{};
};

/// The launches of a rule toward one heading, as one number from 0 to 1 runs through them.
struct Sweep {
  const Problem& problem;
  Vec3 heading;
  /// Where they are to land, above the shooter.
  double height;
  /// A speed that is typical of the launcher, and the greatest that it allows.
  double usualSpeed;
  double topSpeed;

  /// From the least allowed pitch to the greatest.
  Vec3 directionAt(double share) const;
  /// From far below the usual speed to far above it, in equal factors.
  double speedAt(double share) const;
  /// Skips launches above 16 times the top speed.
  bool isWorthFlying(const Aim& aim) const { return aim.speed <= 16 * topSpeed; }
  /// What may be left of an excess after a search for its root to this precision.
  double slackAfter(double precision) const {
    return greater(16 * precision, problem.setup.jumpRate > 0 ? 1e-2 : 0);
  }
};

struct SweptLaunch {
  Aim aim;
  /// When it must land. With 0, it lands wherever it passes the height.
  double time = 0;
  bool mustDescend = false;
  /// Whether the rule also allows each slower launch in this direction.
  bool maySlow = false;
};

struct PitchSpan {
  double low = -kStraightUp;
  double high = kStraightUp;
};

/// A rule has no state: its number, and what follows from that, are in the Setup.
class LaunchRule {
 public:
  virtual bool accepts(double value) const { return value > 0 && value <= kMaxMagnitude; }
  /// Works out what all shots share. Returns null, or what is wrong with the options.
  virtual const char* prepare(detail::Setup& /*setup*/) const { return nullptr; }
  /// The launch speed that the rule suggests for a target this far away, or 0.
  virtual double typicalSpeed(const detail::Setup& /*setup*/, double /*distance*/) const {
    return 0;
  }
  /// Its quick route in a closed form, once it is prepared.
  virtual detail::KernelPlan kernel(const detail::Setup& /*setup*/) const { return {}; }
  /// Whether it fixes the speed and nothing else.
  virtual bool fixesSpeed() const { return false; }
  virtual bool fixesTime() const { return false; }
  /// Whether only a flight tells if a launch keeps it.
  virtual bool isFlown(const detail::Setup& /*setup*/) const { return false; }
  /// Whether only the first hit that the limits allow counts, whatever the arc.
  virtual bool hasOneHit() const { return false; }

  // What it leaves for a search among launches to choose.

  /// The launch speed in this direction, or 0 if that is free.
  virtual double speedAlong(const detail::Setup& /*setup*/, const Vec3& /*direction*/) const {
    return 0;
  }
  /// The pitches that it allows within a top speed.
  virtual PitchSpan pitchSpan(const detail::Setup& /*setup*/, double /*topSpeed*/) const {
    return {};
  }
  /// Whether those two leave a part of it to excessOf().
  virtual bool needsFlight() const { return false; }
  /// Zero if `flight`, ended at `time`, keeps that part. It is about an angle or a share of the
  /// rule's number.
  virtual double excessOf(Trajectory& /*flight*/, double /*time*/) const { return 0; }
  /// Whether it is kept as well as it promises, though that is not zero.
  virtual bool nearlyKeeps(Trajectory& /*flight*/, double /*time*/) const { return false; }
  /// Besides the nearest passes, each moment counts at which this changes its sign.
  virtual double cueAt(Trajectory& /*flight*/, double /*time*/) const { return 0; }
  /// A launch like this one that is likelier to keep that part. It flies nothing, and is exact
  /// unless the rule isFlown().
  virtual Aim guess(const Problem& /*problem*/, const Aim& aim) const { return aim; }

  /// Above 0 if the game has taken the projectile away by `time`.
  virtual double overreach(Trajectory& /*flight*/, double /*time*/) const { return -kUnlimited; }
  /// The aim, with the part that the rule fixes put right.
  virtual Aim obey(const Problem& problem, const Aim& aim) const {
    const double held = speedAlong(problem.setup, aim.direction);
    return {aim.direction, held > 0 ? held : aim.speed};
  }
  /// The launch at a lower `speed` that keeps the rule's quantity where it can, and gives up reach.
  /// `aim` meets the target at `time`.
  virtual Aim slowedTo(const Problem& /*problem*/, double /*time*/, const Aim& aim,
                       double speed) const {
    return {aim.direction, speed};
  }
  LEADSHOT_ONLY_WITH(range)
  virtual SweptLaunch sweep(const Sweep& sweep, double share, bool /*rough*/) const {
    return {obey(sweep.problem, {sweep.directionAt(share), 0})};
  }
  /// Fires the launch across a gap that meets the rule. Nothing, if the rule does not mean that
  /// one.
  virtual std::optional<Shot> shotAt(const Problem& problem, const Gap& gap) const;

  /// Offers the hits in the order of `arc`. `problem` is that before any turn.
  virtual SearchReport findHits(const Problem& problem, Arc arc, HitVisitor visit) const = 0;
  /// What a best try is made from. Nothing means the slowest launch.
  virtual std::optional<TimedAim> nearest(const Problem& /*problem*/) const { return std::nullopt; }
  /// The hit to which an earlier one leads, if that is close by.
  virtual std::optional<Shot> hitNear(const Problem& /*problem*/,
                                      const PreviousShot& /*previous*/) const {
    return std::nullopt;
  }

 protected:
  ~LaunchRule() = default;
};

/// Between −1 and 1, and about half the share by which a positive `value` is above `wanted`.
inline double shareOff(double value, double wanted) { return (value - wanted) / (value + wanted); }

/// Whether drag flattens the hit on a far target, so that its direction is no good at a lower
/// speed.
inline bool flattensFarHits(const detail::Setup& setup) {
  return setup.hasDrag && setup.gravity > 0;
}

/// `aim`, moved to keep its rule about as well as `kept` does. It flies nothing.
Aim keepingRule(const Problem& problem, const Aim& kept, const Aim& aim);

/// The launch at `speed`, with the heading of `aim`, for which `excessOf` is zero. The excess must
/// grow with the pitch. Where no pitch is enough, it is `aim`, but no flatter than 45°.
LEADSHOT_ONLY_WITH(limits)
Aim pitchedToZero(const Problem& problem, const Aim& aim, double speed,
                  FunctionRef<double(const Aim&)> excessOf);

}  // namespace leadshot
