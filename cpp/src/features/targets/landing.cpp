#include "features/targets/landing.hpp"

#include "core/hooks.hpp"
#include "leadshot/physics.hpp"
#include "math/vectors.hpp"

namespace leadshot {

LandingTarget::LandingTarget(const MovingTarget& target, const Vec3& up, double floor)
    : level{target.position, across(target.velocity, up), across(target.acceleration, up)},
      up(up),
      height(dot(target.position, up) - floor),
      rise(dot(target.velocity, up)),
      lift(dot(target.acceleration, up)) {
  if (height < 0 && !(rise > 0 && rise * rise >= 2 * lift * height)) height = 0;
  shadow = {target.position - up * height, level.velocity, level.acceleration};
  // The root on the way down, in the form that cancels no digits.
  const double landingSpeed = sqrt(rise * rise - 2 * lift * height);
  time = rise < 0 ? 2 * height / (landingSpeed - rise) : (rise + landingSpeed) / -lift;
  if (!(time >= 0) || (rise >= 0 && lift >= 0)) time = kUnlimited;
}

void keepToFloor(const Target& target, const AimOptions& options, const Vec3& up,
                 FunctionRef<void(const Course&)> call) {
  const double floor =
      options.targetFloor.value_or(dot(options.targetFloorPoint.value_or(Vec3{}), up));
  if (const auto* moving = std::get_if<MovingTarget>(&target)) {
    const LandingTarget landing(*moving, up, floor);
    if (landing.time == 0) return call({landing.shadow});
    return call({target, landing.time < kEndOfTime ? &landing : nullptr});
  }
  // Any other form says where it goes, and only cannot go under the floor.
  const auto aboveFloor = [&](double time) {
    const Vec3 position = offsetAt({target}, time, {});
    return position + up * greater(0.0, floor - dot(position, up));
  };
  call({FunctionTarget{aboveFloor, goneAfter(target)}});
}

}  // namespace leadshot
