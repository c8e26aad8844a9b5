// The launches that a search can try, each with a flight time, and what comes of flying them.
#pragma once

#include <cstdint>

#include "core/launch_rule.hpp"
#include "core/scale.hpp"
#include "math/least_squares.hpp"

namespace leadshot {

/// The fractions of the multiples of these fill a range evenly, however many are drawn.
inline constexpr double kGoldenShare = 0.6180339887498949;
inline constexpr double kSilverShare = 0.4142135623730951;
inline double fractionOf(double x) { return x - floor(x); }

/// A launch and a time, in units in which a step of 1 is a long one in any game: the direction
/// times a length that grows with the logarithm of the speed, and then the logarithm of the time.
using Spot = Vec4;
inline constexpr std::size_t kTimeAxis = 3;
/// That length at no speed, so that a slow launch still has a direction, and at the least speed
/// that is flown, which is a 200th of the problem's own.
inline constexpr double kAtRest = 0.4;
inline constexpr double kSlowest = kAtRest + 0.02;

inline Vec3 launchOf(const Spot& spot) { return {spot[0], spot[1], spot[2]}; }

/// What a launch is made to keep before it is flown.
enum class Keep : std::uint8_t { nothing, rule, ruleAndLimits };

/// The offset from target to projectile, the rule's excess, and that of each limit.
inline constexpr std::size_t kRuleRow = 3;
inline constexpr std::size_t kFirstLimitRow = 4;
using Rows = std::array<double, 9>;

struct Attempt {
  Spot spot{};
  Aim aim{};
  /// For the turn to its aim.
  double wait = 0;
  double time = 0;
  Rows rows{};
  /// Infinite for a flight that was lost.
  double miss = kUnlimited;
  /// How near it must come to be a hit.
  double tolerance = 0;
  /// It tells apart flights that have met other surfaces by then, and is 0 if they have met none.
  double route = 0;
  bool nearlyKeepsRule = false;
  bool rough = false;
};

/// Whether a jump of the flight can account for a miss at this time.
bool isInJump(const detail::Setup& setup, double time, double miss);

class LaunchSpace {
 public:
  /// `problem` is that before any turn. The search ends when `spared` is left of the budget.
  LaunchSpace(const Problem& problem, int spared);

  Spot spotOf(const TimedAim& launch) const;
  bool canFly() const { return problem.request.work.budget > spared; }

  Attempt fly(const Spot& spot, Keep keep, bool rough);
  /// Flies a spot as it is. `sooner` also gets the rows for a time that is less by this `share`.
  Attempt probe(const Spot& spot, Keep keep, bool rough, double share, Rows* sooner);
  /// Flies a launch to its end. The time is that of its nearest pass, after the share `skipped` of
  /// it.
  Attempt scan(const Aim& aim, Keep keep, double skipped = 0);

  /// Flies a launch through so many bounces, and gives each of its near passes. Only `spot`,
  /// `aim`, `time`, `miss`, `route` and the rule's row are set.
  void scanAll(const Aim& aim, int mostBounces, FunctionRef<void(const Attempt&)> visit);

  void noteExtent(const Vec3& used) { widen(extent, used); }
  /// Without flying it.
  Attempt movedBy(Attempt attempt, const Spot& step) const;

  bool keepsRule(const Attempt& attempt) const;
  /// Whether it is exact, keeps the rule and comes near enough.
  bool isHit(const Attempt& attempt) const;

  /// The length with which its miss is compared.
  double sizeOf(const Attempt& attempt) const;
  /// All zeros unless it is a hit.
  Shot shotOf(const Attempt& attempt) const;
  /// Whether the target is too slow and too steady to be hit in more ways than a still one.
  bool isCalm(double speed) const;

  const Problem& problem;
  const detail::Setup& setup;
  const Scale scale;
  /// No later time is tried.
  const double lastTime;
  int spared;
  /// Zero along each axis that no launch, flight or target has used.
  Vec3 extent;
  /// Of all that were made to keep the rule.
  Attempt nearest;

 private:
  Aim aimOf(const Spot& spot, double slowest) const;
  Aim kept(Aim aim, Keep keep) const;
  Attempt follow(const Aim& aim, double time, Keep keep, bool rough, double share, Rows* sooner);
  void notePass(const Attempt& attempt);
  double nearestTime(const Problem& turned, Trajectory& flight, double skipped) const;
  Rows rowsAt(const Problem& turned, Trajectory& flight, const Aim& aim, double time,
              Keep keep) const;

  /// Speeds count evenly below this, and in equal factors above it.
  double evenSpeed_;
  /// Where a faster launch would always pass a little nearer, this is the fastest.
  double topSpeed_;
};

}  // namespace leadshot
