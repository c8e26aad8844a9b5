#include "core/mounting.hpp"

namespace leadshot {
namespace {

/// A unit bearing with a shorter level part is upright, and any yaw serves it.
constexpr double kUpright = 1e-9;
/// The yaw's gain grows without bound toward upright. An aim is taken to get so many times nearer.
constexpr double kMostNearing = 8;

/// The same angle, within half a turn of 0.
double wrapped(double angle) { return angle - 2 * kPi * floor(angle / (2 * kPi) + 0.5); }

}  // namespace

bool isValid(const Mount& mount) {
  return inBounds(mount.forward) && inBounds(mount.up) && inBounds(mount.turn) &&
         length(cross(unitOr(mount.forward, {}), unitOr(mount.up, {}))) > kUpright / 2;
}

void withMounting(const detail::Setup& setup, const AimOptions& options,
                  FunctionRef<void(const detail::Setup&)> call) {
  const Mounting mounting(setup, options.mount.value_or(Mount{}), options.facing);
  detail::Setup mounted = setup;
  mounted.mounting = &mounting;
  call(mounted);
}

Mounting::Mounting(const detail::Setup& setup, const Mount& mount,
                   const std::optional<Vec3>& facing)
    : up(unitOr(mount.up, {})),
      turn(mount.turn),
      spin(length(turn)),
      middleYaw(setup.options.hasYawRange() ? (setup.options.minYaw + setup.options.maxYaw) / 2
                                            : 0),
      forward_(headingOf(unitOr(mount.forward, {}), up)),
      left_(cross(up, forward_)),
      halfWidth_(setup.options.maxYaw - middleYaw),
      yawShare_(setup.options.hasTwoMotors() ? setup.turnRate / setup.options.yawRate : 0),
      pitchShare_(setup.options.hasTwoMotors() ? setup.turnRate / setup.options.pitchRate : 0),
      facing_(facing ? unitOr(*facing, {}) : headingAt(middleYaw)),
      facingYaw_(middleYaw),
      facingPitch_(pitchOf(facing_, up)) {
  facingYaw_ = yawOf(facing_);
}

/// Rodrigues' rotation.
Vec3 Mounting::directionAt(const Vec3& bearing, double time) const {
  if (spin * time == 0) return bearing;
  const Vec3 axis = turn * (1 / spin);
  const Vec3 along = axis * dot(bearing, axis);
  const auto [sine, cosine] = sineCosine(wrapped(spin * time));
  return along + (bearing - along) * cosine + cross(axis, bearing) * sine;
}

double Mounting::yawOf(const Vec3& bearing) const {
  const double ahead = dot(bearing, forward_);
  const double aside = dot(bearing, left_);
  if (abs(ahead) + abs(aside) <= kUpright * abs(dot(bearing, up)))
    return bounded(facingYaw_, middleYaw - halfWidth_, middleYaw + halfWidth_);
  const double yaw = atan2(aside, ahead);
  const double offset = abs(yaw - middleYaw) <= kPi ? yaw - middleYaw : wrapped(yaw - middleYaw);
  // Straight behind the middle, as in a side view, rounding must not choose the long way.
  const bool takesOtherEnd = abs(offset) > kPi - kSameYaw && offset * (facingYaw_ - middleYaw) < 0;
  return middleYaw + (takesOtherEnd ? -offset : offset);
}

Vec3 Mounting::headingAt(double yaw) const {
  const auto [sine, cosine] = sineCosine(yaw);
  // Rounding must not take a launch that points backward out of its plane.
  return forward_ * cosine + left_ * (abs(yaw) == kPi ? 0 : sine);
}

bool Mounting::isInYawRange(double yaw) const {
  return abs(wrapped(yaw - middleYaw)) <= halfWidth_ + kSameYaw;
}

bool Mounting::isInRanges(const LauncherOptions& options, const Vec3& bearing) const {
  const double pitch = pitchOf(bearing, up);
  return isInYawRange(yawOf(bearing)) &&
         abs(pitch - bounded(pitch, options.minPitch, options.maxPitch)) <= kSameYaw;
}

bool Mounting::isSideOn() const {
  return up.z == 0 && forward_.z == 0 && (isInYawRange(0) || isInYawRange(kPi));
}

Vec3 Mounting::withinRanges(const LauncherOptions& options, const Vec3& bearing) const {
  const double yaw = yawOf(bearing);
  const double pitch = pitchOf(bearing, up);
  const double allowedYaw = bounded(yaw, options.minYaw, options.maxYaw);
  const double allowedPitch = bounded(pitch, options.minPitch, options.maxPitch);
  if (allowedYaw == yaw && allowedPitch == pitch) return bearing;
  // A stop can lie outside the game's plane.
  const double yawInPlane =
      isInYawRange(kPi) && (abs(wrapped(yaw)) > kPi / 2 || !isInYawRange(0)) ? kPi : 0;
  return withPitch(headingAt(bearing.z == 0 && isSideOn() ? yawInPlane : allowedYaw), up,
                   allowedPitch);
}

std::array<double, 2> Mounting::sweepsTo(const Vec3& bearing) const {
  const double yaw = abs(yawOf(bearing) - facingYaw_);
  return {halfWidth_ < kUnlimited ? yaw : lesser(yaw, 2 * kPi - yaw),
          abs(pitchOf(bearing, up) - facingPitch_)};
}

double Mounting::angleTo(const Vec3& bearing) const {
  if (yawShare_ > 0) {
    const auto [yaw, pitch] = sweepsTo(bearing);
    return greater(yaw * yawShare_, pitch * pitchShare_);
  }
  // One motor takes the short way, unless that leads through the gap. Then it shares its rate
  // between yaw and pitch.
  if (halfWidth_ == kUnlimited || abs(yawOf(bearing) - facingYaw_) <= kPi)
    return angleBetween(facing_, bearing);
  const auto [yaw, pitch] = sweepsTo(bearing);
  return sqrt(yaw * yaw + pitch * pitch);
}

double Mounting::widestAngle() const {
  const double yaw = kPi + (halfWidth_ < kUnlimited ? abs(facingYaw_ - middleYaw) : 0);
  const double pitch = kStraightUp + abs(facingPitch_);
  if (yawShare_ > 0) return greater(yaw * yawShare_, pitch * pitchShare_);
  return yaw > kPi ? sqrt(yaw * yaw + pitch * pitch) : kPi;
}

TurnShape Mounting::shapeAround(const Vec3& bearing, double reach) const {
  const double level = length(across(bearing, up));
  const double yawGain = level > kUpright ? 1 / greater(level - reach, level / kMostNearing) : 0;
  const auto [yaw, pitch] = sweepsTo(bearing);
  const double toHalfTurn = abs(kPi - yaw) * level;
  const bool mayJump =
      halfWidth_ < kUnlimited && (kPi - abs(yawOf(bearing) - middleYaw)) * level < reach;
  if (yawShare_ > 0) {
    const double gain = greater(yawGain * yawShare_, pitchShare_);
    const double toOtherMotor = abs(yaw * yawShare_ - pitch * pitchShare_) / (2 * gain);
    return {gain, lesser(lesser(level, toOtherMotor), halfWidth_ < kUnlimited ? kPi : toHalfTurn),
            mayJump};
  }
  const double angle = angleBetween(facing_, bearing);
  const double toFacing = lesser(angle, kPi - angle);
  if (halfWidth_ == kUnlimited || (yaw < kPi && toHalfTurn > reach)) return {1, toFacing, mayJump};
  return {greater(yawGain, 1.0), lesser(level, toHalfTurn), mayJump};
}

}  // namespace leadshot
