#include "features/shooting/domain.hpp"

#include "core/flight_model.hpp"
#include "core/hooks.hpp"
#include "core/launch_rule.hpp"
#include "core/mounting.hpp"
#include "features/shooting/outcome.hpp"
#include "flight/bounds.hpp"
#include "time_search/limits.hpp"

namespace leadshot {
namespace {

/// Without `maxSpeed`, the fastest launch and the fastest sample, in usual speeds.
constexpr double kFastest = 64;
constexpr double kFastestSample = 3;
/// A launch must keep a direction, so the slowest has this share of the usual speed.
constexpr double kSlowest = 1e-3;
/// `maxSpeed` tells the scale where the scene does not, as for a putt. This share of it is taken as
/// usual, up to so many times what the scene suggests.
constexpr double kUsualShareOfTop = 0.25;
constexpr double kMostRescaling = 8;
/// Launches past a clamp fly nearly alike, so the box ends at this many times the clamp.
constexpr double kPastClamp = 1.5;
/// Headings toward the target are this far apart, as a share of an even spread.
constexpr double kSpacingAhead = 0.4;
/// In 2D, the share of the samples on the target's side.
constexpr double kShareAhead = 0.6;
/// Drag or a roof may keep a steep launch under the ceiling, so one in so many is not made flatter.
constexpr int kSamplesPerSteepOne = 8;

/// The upward launch speed that reaches the ceiling in a vacuum.
double climbLimit(const Problem& problem) {
  const detail::Setup& setup = problem.setup;
  if (setup.gravity == 0) return kUnlimited;
  return sqrt(2 * setup.gravity * setup.options.ceiling) - dot(problem.inherited, setup.up);
}

}  // namespace

LaunchDomain::LaunchDomain(const Problem& problem, double usualSpeed, Arc arc)
    : delays_(problem, arc), isLaunchGiven_(problem.setup.isLaunchGiven) {
  for (std::size_t i = 0; i < kMostControls; ++i) {
    const auto& [min, max] = controlRangesOf(problem.setup)[i];
    if (min == max) continue;
    box.high[kControlAxis + i] = 1;
    box.axes = kControlAxis + i + 1;
  }
  if (isLaunchGiven_) {
    box.high[kDelayAxis] = delays_.length();
  } else {
    fitLaunches(problem, usualSpeed);
  }
}

void LaunchDomain::fitLaunches(const Problem& problem, double usualSpeed) {
  const detail::Setup& setup = problem.setup;
  const LauncherOptions& options = setup.options;
  const bool isLimited = options.maxSpeed < kUnlimited;
  unitSpeed_ = bounded(isLimited ? kUsualShareOfTop * options.maxSpeed : 0, usualSpeed,
                       kMostRescaling * usualSpeed);
  topSpeed_ = lesser(isLimited ? options.maxSpeed : kFastest * usualSpeed,
                     lesser(maxCappedSpeed(options.physics) + length(problem.inherited),
                            kPastClamp * (maxUnclampedSpeed(options.physics) + usualSpeed)));
  ruleSpan_ = setup.rule->pitchSpan(setup, topSpeed_);
  AimFrame frame{headingOf(unitOr(problem.start, {}), setup.up), setup.up, ruleSpan_};
  if (setup.mounting != nullptr) frame = frameOnMount(problem, ruleSpan_);
  ahead_ = frame.ahead;
  up_ = frame.up;
  side_ = cross(ahead_, up_);
  minHeading_ = frame.minHeading;
  maxHeading_ = frame.maxHeading;
  minPitch_ = bounded(options.minPitch, frame.pitches.low, frame.pitches.high);
  maxPitch_ = bounded(options.maxPitch, frame.pitches.low, frame.pitches.high);
  if (setup.rule->speedAlong(setup, perpendicular(setup.up)) == 0) {
    box.high[kSpeedAxis] = log(1 + topSpeed_ / unitSpeed_);
    box.low[kSpeedAxis] = kSlowest * lesser(1.0, box.high[kSpeedAxis]);
  }
  fitPlane({1, 1, 1});
}

void LaunchDomain::fitPlane(const Vec3& used) {
  if (isLaunchGiven_) return;
  const Vec3 normal = used.z == 0 ? Vec3{0, 0, 1} : used.y == 0 ? Vec3{0, 1, 0} : Vec3{};
  const bool fromAbove = abs(dot(normal, up_)) == 1 && minPitch_ <= 0 && maxPitch_ >= 0;
  const bool fromSide = normal != Vec3{} && dot(normal, up_) == 0 && dot(normal, ahead_) == 0;
  isFlat_ = fromSide || fromAbove;
  // From the side, the box cannot hold a yaw range. It counts as any other limit then.
  const bool goesRound = fromSide || maxHeading_ == kUnlimited;
  // A pitch may go on through straight up or down, where those are allowed.
  const bool passesDown = minPitch_ == -kStraightUp && minPitch_ < maxPitch_ && goesRound;
  const bool passesUp = maxPitch_ == kStraightUp && minPitch_ < maxPitch_ && goesRound;
  box.low[kPitchAxis] = fromAbove ? 0 : passesDown ? -kPi - maxPitch_ : minPitch_;
  box.high[kPitchAxis] = fromAbove ? 0 : passesUp ? kPi - minPitch_ : maxPitch_;
  box.low[kHeadingAxis] = goesRound ? -2 * kPi : minHeading_;
  box.high[kHeadingAxis] = goesRound ? 2 * kPi : maxHeading_;
  box.isHeld[kHeadingAxis] = fromSide;
}

LaunchDomain LaunchDomain::opened() const {
  LaunchDomain wide = *this;
  wide.fitPlane({1, 1, 1});
  return wide;
}

Aim LaunchDomain::aimAt(const Problem& problem, const VecN& point) const {
  const detail::Setup& setup = problem.setup;
  if (isLaunchGiven_) return setup.rule->obey(problem, {});
  const auto [aside, ahead] = sineCosine(point[kHeadingAxis]);
  const auto [rise, level] = sineCosine(point[kPitchAxis]);
  // Rounding must not take a launch that points backward out of its plane, or tilt an upright one.
  const Vec3 heading = point[kHeadingAxis] == kPi ? ahead_ * -1 : ahead_ * ahead + side_ * aside;
  Vec3 direction =
      heading * (abs(point[kPitchAxis]) == kStraightUp ? 0 : level) + up_ * rise + Vec3{};
  if (setup.mounting != nullptr) direction = launchedOnMount(problem, direction, ruleSpan_);
  const double held = setup.rule->speedAlong(setup, direction);
  const Aim aim{direction,
                held > 0 ? held : lesser(topSpeed_, unitSpeed_ * (exp(point[kSpeedAxis]) - 1))};
  return setup.ruleIsFlown ? aim : setup.rule->guess(problem, aim);
}

Controls LaunchDomain::controlsAt(const Problem& problem, const VecN& point) {
  Controls controls;
  for (std::size_t i = 0; i < kMostControls; ++i) {
    const auto& [min, max] = controlRangesOf(problem.setup)[i];
    controls[i] = lesser(min + (max - min) * point[kControlAxis + i], max);
  }
  return controls;
}

VecN LaunchDomain::pointOf(const Problem& problem, const Aim& aim, VecN rest) const {
  if (isLaunchGiven_) return box.clamped(rest);
  const bool isMounted = problem.setup.mounting != nullptr;
  const Vec3 bearing = isMounted ? bearingOfLaunch(problem, aim.direction) : aim.direction;
  const double ahead = dot(bearing, ahead_);
  double heading =
      box.isHeld[kHeadingAxis] ? (ahead < 0 ? kPi : 0) : atan2(dot(bearing, side_), ahead);
  const double middle = (box.low[kHeadingAxis] + box.high[kHeadingAxis]) / 2;
  if (abs(heading - middle) > kPi) heading += heading < middle ? 2 * kPi : -2 * kPi;
  rest[kHeadingAxis] = heading;
  rest[kPitchAxis] = pitchOf(bearing, up_);
  rest[kSpeedAxis] = log(1 + aim.speed / unitSpeed_);
  return box.clamped(rest);
}

VecN LaunchDomain::pointOf(const Problem& problem, const PreviousShot& shot) const {
  VecN rest;
  for (std::size_t i = 0; i < kMostControls; ++i) {
    const auto& [min, max] = controlRangesOf(problem.setup)[i];
    if (min < max) rest[kControlAxis + i] = (shot.controls[i] - min) / (max - min);
  }
  rest[kDelayAxis] = delays_.placeOf(shot.delay - problem.delay);
  return pointOf(problem, {shot.direction, shot.speed}, rest);
}

VecN LaunchDomain::middle() const {
  VecN point;
  for (std::size_t axis = kControlAxis; axis < box.axes; ++axis) point[axis] = box.high[axis] / 2;
  return point;
}

VecN LaunchDomain::placeOf(VecN point, const Aim& aim) {
  const Vec3 place = aim.direction * (1 + point[kSpeedAxis]);
  point[0] = place.x;
  point[1] = place.y;
  point[2] = place.z;
  return point;
}

VecN LaunchDomain::sampleAt(const Problem& problem, int index) const {
  EvenSequence shares(box.dimensions(), index);
  VecN point;
  for (std::size_t axis = kControlAxis; axis < box.axes; ++axis) {
    if (box.isFree(axis)) point[axis] = shares.next();
  }
  if (!isLaunchGiven_) return withLaunchSample(problem, point, index, shares);
  // The preferred delay comes first.
  if (index > 0) point[kDelayAxis] = box.high[kDelayAxis] * shares.next();
  return point;
}

VecN LaunchDomain::withLaunchSample(const Problem& problem, VecN point, int index,
                                    EvenSequence& shares) const {
  const detail::Setup& setup = problem.setup;
  // With a fixed pitch in 2D, only the side is left of the way round.
  const double around =
      box.isFree(kHeadingAxis) || box.isFree(kPitchAxis) ? shares.next() : index % 2;
  const double fastest = setup.options.maxSpeed < kUnlimited ? kUnlimited : log(1 + kFastestSample);
  const double speedShare = box.isFree(kSpeedAxis) ? shares.next() : 0;
  point[kSpeedAxis] = lesser(fastest, box.high[kSpeedAxis]) * speedShare;
  point = box.clamped(point);

  double steepest = maxPitch_;
  if ((index + 1) % kSamplesPerSteepOne != 0) {
    const double rise = bounded(climbLimit(problem) / aimAt(problem, point).speed, -1.0, 1.0);
    steepest = bounded(atan2(rise, sqrt(1 - rise * rise)), minPitch_, maxPitch_);
  }
  double share = 0;
  if (box.isHeld[kHeadingAxis]) {
    const bool isAhead = around < kShareAhead;
    point[kHeadingAxis] = isAhead ? 0 : kPi;
    share = isAhead ? around / kShareAhead : (1 - around) / (1 - kShareAhead);
  } else {
    const double even = 2 * around - 1;
    const bool goesRound = maxHeading_ == kUnlimited;
    const double nearest = bounded(0.0, minHeading_, maxHeading_);
    const double room = goesRound ? kPi : even < 0 ? nearest - minHeading_ : maxHeading_ - nearest;
    point[kHeadingAxis] =
        nearest + room * even * (kSpacingAhead + (1 - kSpacingAhead) * even * even);
    share = shares.next();
  }
  point[kPitchAxis] = minPitch_ + (steepest - minPitch_) * share;
  if (setup.options.hasLegs()) {
    const double top = legSpeedAlong(setup, aimAt(problem, box.clamped(point)).direction);
    point[kSpeedAxis] =
        lesser(point[kSpeedAxis], log(1 + lesser(top, topSpeed_) / unitSpeed_) * speedShare);
  }
  point = box.clamped(point);
  // The rule's guess knows nothing of bounces, so every second sample goes without it.
  if (index % 2 == 1 || !setup.rule->needsFlight()) return point;
  return pointOf(problem, setup.rule->guess(problem, aimAt(problem, point)), point);
}

VecN LaunchDomain::sampleNear(const Problem& problem, const VecN& centre, double width,
                              int index) const {
  VecN point = centre;
  EvenSequence shares(box.dimensions(), index);
  for (std::size_t axis = 0; axis < VecN::kSize; ++axis) {
    if (box.isFree(axis)) point[axis] += width * (2 * shares.next() - 1);
  }
  const Aim aim = keepingRule(problem, aimAt(problem, centre), aimAt(problem, box.clamped(point)));
  return pointOf(problem, aim, point);
}

Aim LaunchDomain::safeAimNear(const Problem& problem, const VecN& point) const {
  const detail::Setup& setup = problem.setup;
  const double limit = climbLimit(problem);
  Aim aim = aimAt(problem, point);
  if (isLaunchGiven_) return aim;
  if (dot(aim.direction, setup.up) * aim.speed > limit) {
    const double rise = bounded(limit / aim.speed, -1.0, 1.0);
    aim.direction = headingOf(aim.direction, setup.up) * sqrt(1 - rise * rise) + setup.up * rise;
    aim = aimAt(problem, pointOf(problem, aim, point));
  }
  const double rise = dot(aim.direction, setup.up);
  const double fastest = lesser(topSpeed_, speedCapAlong(setup, aim.direction));
  aim.speed = bounded(rise > 0 ? limit / rise : kUnlimited, 0.0, lesser(aim.speed, fastest));
  // These limits can lie within the box.
  return setup.options.hasLegs() ? keptWithinLimits(turnedTo(problem, aim), 0, aim) : aim;
}

}  // namespace leadshot
