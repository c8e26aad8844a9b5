#include "features/shooting/domain.hpp"

#include "core/flight_model.hpp"
#include "core/launch_rule.hpp"
#include "flight/bounds.hpp"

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

/// Roberts' R sequence (2018) steps each axis by a power of these, in one, two and three
/// dimensions.
constexpr std::array<double, VecN::kSize> kGoldenRatios{0.6180339887498949, 0.7548776662466927,
                                                        0.8191725133961645};

class EvenSequence {
 public:
  EvenSequence(int dimensions, int index)
      : ratio_(kGoldenRatios[greater(1, dimensions) - 1]), sum_(index) {}

  /// From 0 to 1, for each axis in turn.
  double next() {
    sum_ *= ratio_;
    return sum_ + 0.5 - floor(sum_ + 0.5);
  }

 private:
  double ratio_;
  double sum_;
};

/// The upward launch speed that reaches the ceiling in a vacuum.
double climbLimit(const Problem& problem) {
  const detail::Setup& setup = problem.setup;
  if (setup.gravity == 0) return kUnlimited;
  return sqrt(2 * setup.gravity * setup.options.ceiling) - dot(problem.inherited, setup.up);
}

}  // namespace

LaunchDomain::LaunchDomain(const Problem& problem, double usualSpeed)
    : ahead_(headingOf(unitOr(problem.start, {}), problem.setup.up)),
      side_(cross(ahead_, problem.setup.up)),
      up_(problem.setup.up) {
  const detail::Setup& setup = problem.setup;
  const LauncherOptions& options = setup.options;
  const bool isLimited = options.maxSpeed < kUnlimited;
  unitSpeed_ = bounded(isLimited ? kUsualShareOfTop * options.maxSpeed : 0, usualSpeed,
                       kMostRescaling * usualSpeed);
  topSpeed_ = lesser(isLimited ? options.maxSpeed : kFastest * usualSpeed,
                     lesser(maxCappedSpeed(options.physics) + length(problem.inherited),
                            kPastClamp * (maxUnclampedSpeed(options.physics) + usualSpeed)));
  const PitchSpan span = setup.rule->pitchSpan(setup, topSpeed_);
  minPitch_ = bounded(options.minPitch, span.low, span.high);
  maxPitch_ = bounded(options.maxPitch, span.low, span.high);
  if (setup.rule->speedAlong(setup, ahead_) == 0) {
    box.high[kSpeedAxis] = log(1 + topSpeed_ / unitSpeed_);
    box.low[kSpeedAxis] = kSlowest * lesser(1.0, box.high[kSpeedAxis]);
  }
  fitPlane({1, 1, 1});
}

void LaunchDomain::fitPlane(const Vec3& used) {
  const Vec3 normal = used.z == 0 ? Vec3{0, 0, 1} : used.y == 0 ? Vec3{0, 1, 0} : Vec3{};
  const bool fromAbove = abs(dot(normal, up_)) == 1 && minPitch_ <= 0 && maxPitch_ >= 0;
  const bool fromSide = normal != Vec3{} && dot(normal, up_) == 0 && dot(normal, ahead_) == 0;
  isFlat_ = fromSide || fromAbove;
  // A pitch may go on through straight up or down, where those are allowed.
  const bool passesDown = minPitch_ == -kStraightUp && minPitch_ < maxPitch_;
  const bool passesUp = maxPitch_ == kStraightUp && minPitch_ < maxPitch_;
  box.low[kPitchAxis] = fromAbove ? 0 : passesDown ? -kPi - maxPitch_ : minPitch_;
  box.high[kPitchAxis] = fromAbove ? 0 : passesUp ? kPi - minPitch_ : maxPitch_;
  box.low[kHeadingAxis] = -2 * kPi;
  box.high[kHeadingAxis] = 2 * kPi;
  box.isHeld[kHeadingAxis] = fromSide;
}

LaunchDomain LaunchDomain::opened() const {
  LaunchDomain wide = *this;
  wide.fitPlane({1, 1, 1});
  return wide;
}

Aim LaunchDomain::aimAt(const Problem& problem, const VecN& point) const {
  const detail::Setup& setup = problem.setup;
  const auto [aside, ahead] = sineCosine(point[kHeadingAxis]);
  const auto [rise, level] = sineCosine(point[kPitchAxis]);
  // Rounding must not take a launch that points backward out of its plane, or tilt an upright one.
  const Vec3 heading = point[kHeadingAxis] == kPi ? ahead_ * -1 : ahead_ * ahead + side_ * aside;
  const Vec3 direction =
      heading * (abs(point[kPitchAxis]) == kStraightUp ? 0 : level) + up_ * rise + Vec3{};
  const double held = setup.rule->speedAlong(setup, direction);
  const Aim aim{direction,
                held > 0 ? held : lesser(topSpeed_, unitSpeed_ * (exp(point[kSpeedAxis]) - 1))};
  return setup.ruleIsFlown ? aim : setup.rule->guess(problem, aim);
}

VecN LaunchDomain::pointOf(const Aim& aim) const {
  const double ahead = dot(aim.direction, ahead_);
  const double heading =
      box.isHeld[kHeadingAxis] ? (ahead < 0 ? kPi : 0) : atan2(dot(aim.direction, side_), ahead);
  return box.clamped({heading, pitchOf(aim.direction, up_), log(1 + aim.speed / unitSpeed_)});
}

VecN LaunchDomain::placeOf(const VecN& point, const Aim& aim) {
  const Vec3 place = aim.direction * (1 + point[kSpeedAxis]);
  return {place.x, place.y, place.z};
}

VecN LaunchDomain::sampleAt(const Problem& problem, int index) const {
  const detail::Setup& setup = problem.setup;
  EvenSequence shares(box.dimensions(), index);
  // With a fixed pitch in 2D, only the side is left of the way round.
  const double around =
      box.isFree(kHeadingAxis) || box.isFree(kPitchAxis) ? shares.next() : index % 2;
  const double fastest = setup.options.maxSpeed < kUnlimited ? kUnlimited : log(1 + kFastestSample);
  VecN point;
  if (box.isFree(kSpeedAxis))
    point[kSpeedAxis] = lesser(fastest, box.high[kSpeedAxis]) * shares.next();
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
    point[kHeadingAxis] = kPi * even * (kSpacingAhead + (1 - kSpacingAhead) * even * even);
    share = shares.next();
  }
  point[kPitchAxis] = minPitch_ + (steepest - minPitch_) * share;
  point = box.clamped(point);
  // The rule's guess knows nothing of bounces, so every second sample goes without it.
  if (index % 2 == 1 || !setup.rule->needsFlight()) return point;
  return pointOf(setup.rule->guess(problem, aimAt(problem, point)));
}

VecN LaunchDomain::sampleNear(const Problem& problem, const VecN& centre, double width,
                              int index) const {
  VecN point = centre;
  EvenSequence shares(box.dimensions(), index);
  for (std::size_t axis = 0; axis < VecN::kSize; ++axis) {
    if (box.isFree(axis)) point[axis] += width * (2 * shares.next() - 1);
  }
  return pointOf(keepingRule(problem, aimAt(problem, centre), aimAt(problem, box.clamped(point))));
}

Aim LaunchDomain::safeAimNear(const Problem& problem, const VecN& point) const {
  const double limit = climbLimit(problem);
  Aim aim = aimAt(problem, point);
  if (dot(aim.direction, up_) * aim.speed > limit) {
    const double rise = bounded(limit / aim.speed, -1.0, 1.0);
    aim.direction = headingOf(aim.direction, up_) * sqrt(1 - rise * rise) + up_ * rise;
    aim = aimAt(problem, pointOf(aim));
  }
  const double rise = dot(aim.direction, up_);
  const double fastest = lesser(topSpeed_, speedCapAlong(problem.setup, aim.direction));
  return {aim.direction,
          bounded(rise > 0 ? limit / rise : kUnlimited, 0.0, lesser(aim.speed, fastest))};
}

}  // namespace leadshot
