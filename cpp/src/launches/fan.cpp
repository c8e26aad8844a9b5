#include "launches/fan.hpp"

namespace leadshot {

bool Fan::widen(std::size_t count) {
  spread_.fitPlane();
  const std::size_t before = size_;
  for (std::size_t left = spread_.isFlat() ? count : 2 * count;
       left > 0 && size_ < rays_.size() && space_.canFly(); --left) {
    // An early pass of a fast target would hide a later one from every flight.
    const bool late = size_ >= 48 && size_ % 3 == 0;
    const Attempt pass = space_.scan(spread_.next(6 * space_.scale.speed), keep_, late ? 0.65 : 0);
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
  return nearer > (spread_.isFlat() ? 2 : 3) || better > 0.25;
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
