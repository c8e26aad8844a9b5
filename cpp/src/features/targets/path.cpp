#include "leadshot/path.hpp"

#include "features/targets/legs.hpp"
#include "leadshot/physics.hpp"

namespace leadshot {

Path measurePath(std::span<Waypoint> storage, std::size_t count, bool loop) {
  if (count == 0 || count + (loop ? 1 : 0) > storage.size()) return {};
  if (loop) storage[count++] = storage[0];
  storage[0].distance = 0;
  Vec3 low = storage[0].position;
  Vec3 high = low;
  std::size_t kept = 1;
  for (const Waypoint& next : storage.first(count)) {
    const Vec3 p = next.position;
    if (!inBounds(p)) return {};
    const Waypoint& last = storage[kept - 1];
    const double distance = last.distance + length(p - last.position);
    if (distance == last.distance) continue;
    storage[kept++] = {p, distance};
    low = {lesser(low.x, p.x), lesser(low.y, p.y), lesser(low.z, p.z)};
    high = {greater(high.x, p.x), greater(high.y, p.y), greater(high.z, p.z)};
  }
  const double part = storage[kept - 1].distance / static_cast<double>(kept - 1);
  for (std::size_t i = 0, leg = 0; i < kept; ++i) {
    while (leg + 2 < kept && storage[leg + 1].distance <= static_cast<double>(i) * part) ++leg;
    storage[i].legOfPart = leg;
  }
  return {storage.first(kept), loop && kept > 1, (low + high) * 0.5, length(high - low) / 2};
}

Leg legAt(const Path& path, double distance) {
  const double total = path.waypoints.back().distance;
  double lapStart = 0;
  if (path.loop) {
    lapStart = floor(distance / total) * total;
  } else if (distance >= total) {
    return {path.waypoints.back().position, total, {}, total, kUnlimited};
  } else if (!(distance >= 0)) {
    return {path.waypoints.front().position, 0, {}, -kUnlimited, 0};
  }

  // A binary search among the legs of one part, which are mostly one or two. Rounding can pick the
  // next part at their border, which errs by no more than it does itself.
  const double along = distance - lapStart;
  const auto parts = static_cast<double>(static_cast<int>(path.waypoints.size()) - 1);
  const double place = lesser(parts - 1, greater(0.0, along * (parts / total)));
  const Waypoint* part = path.waypoints.data() + static_cast<int>(place);
  const Waypoint* start = &path.waypoints[part->legOfPart];
  // The first round is made even for one leg, which spares a branch that is hard to predict.
  std::size_t legs = part[1].legOfPart - part->legOfPart + 1;
  do {
    start += (legs / 2) & -static_cast<std::size_t>(start[legs / 2].distance <= along);
    legs -= legs / 2;
  } while (legs > 1);
  const Waypoint& end = start[1];
  const double first = lapStart + start->distance;
  const Vec3 heading = (end.position - start->position) * (1 / (end.distance - start->distance));
  return {start->position, first, heading, first, lapStart + end.distance};
}

Vec3 Path::at(double distance) const {
  return waypoints.empty() ? Vec3{} : legAt(*this, distance).offsetAt(distance, {});
}

}  // namespace leadshot
