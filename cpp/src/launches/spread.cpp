#include "launches/spread.hpp"

namespace leadshot {

Aim Spread::next(double top, bool favoursFast) {
  const LauncherOptions& options = space_.setup.options;
  const Vec3& up = space_.setup.up;
  ++drawn_;
  const double around = fractionOf(drawn_ * kGoldenShare);
  double slow = fractionOf(drawn_ * kSilverShare);
  if (favoursFast) slow *= 0.3 + 0.7 * slow;
  const double high = fractionOf(drawn_ * 0.7320508075688772);
  top = lesser(options.maxSpeed, top);
  const double speed = top * exp(-slow * log(greater(8.0, 10 * top / space_.scale.speed)));

  const bool flat = isFlat();
  const Vec3 level = unitOr(cross(up, normal_), {});
  if (level != Vec3{} && dot(up, normal_) == 0) {
    const double pitch =
        options.minPitch + (options.maxPitch - options.minPitch) * abs(2 * around - 1);
    return {withPitch(level * (around < 0.5 ? 1 : -1), up, pitch), speed};
  }
  const Vec3& axis = flat ? normal_ : up;
  const double lowest = sineCosine(options.minPitch).sine;
  const double rise = flat ? 0 : lowest + (sineCosine(options.maxPitch).sine - lowest) * high;
  const auto [sine, cosine] = sineCosine(2 * kPi * around);
  const Vec3 first = perpendicular(axis);
  return {(first * cosine + cross(axis, first) * sine) * sqrt(1 - rise * rise) + axis * rise,
          speed};
}

void Spread::fitPlane() {
  const Vec3& used = space_.extent;
  normal_ = used.z == 0 ? Vec3{0, 0, 1} : used.y == 0 ? Vec3{0, 1, 0} : Vec3{};
}

}  // namespace leadshot
