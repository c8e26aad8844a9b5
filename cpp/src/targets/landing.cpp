#include "targets/landing.hpp"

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

}  // namespace leadshot
