#include "launches/fan.hpp"

namespace leadshot {
namespace {

double fractionOf(double x) { return x - floor(x); }

}  // namespace

/// Multiples of irrational numbers fill each range evenly, however many are drawn.
Aim Fan::nextAim() {
  const LauncherOptions& options = space_.setup.options;
  const Vec3& up = space_.setup.up;
  ++drawn_;
  const double around = fractionOf(drawn_ * 0.6180339887498949);
  const double fast = fractionOf(drawn_ * 0.4142135623730951);
  const double high = fractionOf(drawn_ * 0.7320508075688772);
  const double top = lesser(options.maxSpeed, 6 * space_.scale.speed);
  const double speed = top * exp(-fast * log(greater(8.0, 10 * top / space_.scale.speed)));

  const bool flat = normal_ != Vec3{};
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

bool Fan::widen(std::size_t count) {
  const Vec3& used = space_.extent;
  normal_ = used.z == 0 ? Vec3{0, 0, 1} : used.y == 0 ? Vec3{0, 1, 0} : Vec3{};
  const std::size_t before = size_;
  for (std::size_t left = normal_ == Vec3{} ? 2 * count : count;
       left > 0 && size_ < rays_.size() && space_.canFly(); --left) {
    // An early pass of a fast target would hide a later one from every flight.
    const bool late = size_ >= 48 && size_ % 3 == 0;
    const Attempt pass = space_.scan(nextAim(), keep_, late ? 0.65 : 0);
    const double cost = pass.miss + space_.problem.distance * abs(pass.rows[kRuleRow]);
    // One that only flies away leads nowhere.
    const bool leaves = pass.time < 1e-2 * space_.scale.quick && keep_ == Keep::rule;
    rays_[size_++] = {pass.spot, lesser(kUnlimited, cost), leaves};
  }
  return size_ > before;
}

bool Fan::isBestAround(const Ray& ray) const {
  // It is, if none of its nearest neighbours is better, among those that pass at about its time.
  const auto distanceTo = [&](const Ray& other) {
    Spot way = other.spot - ray.spot;
    way[kTimeAxis] *= 0.5;
    return dot(way, way);
  };
  double better = kUnlimited;
  for (std::size_t i = 0; i < size_; ++i) {
    if (rays_[i].cost < ray.cost) better = lesser(better, distanceTo(rays_[i]));
  }
  int nearer = 0;
  for (std::size_t i = 0; i < size_; ++i) nearer += distanceTo(rays_[i]) < better ? 1 : 0;
  return nearer > (normal_ == Vec3{} ? 3 : 2) || better > 0.25;
}

std::optional<Spot> Fan::nextSeed(double reach, const Spot& known) {
  for (int skipped = 0; skipped < 24; ++skipped) {
    Ray* best = nullptr;
    for (std::size_t i = 0; i < size_; ++i) {
      if (!rays_[i].given && rays_[i].cost < (best != nullptr ? best->cost : reach))
        best = &rays_[i];
    }
    if (best == nullptr) break;
    best->given = true;
    if (length(best->spot - known) > 0.3 && isBestAround(*best)) return best->spot;
  }
  return std::nullopt;
}

}  // namespace leadshot
