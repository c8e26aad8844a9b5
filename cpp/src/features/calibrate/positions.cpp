#include "features/calibrate/positions.hpp"

#include "leadshot/calibrate.hpp"

namespace leadshot {
namespace {

/// A first move under this share of the second is only the engine's rounding of the launch point.
constexpr double kRepeatShare = 0.01;

}  // namespace

Positions::Positions(std::span<const Vec3> recorded, const Vec3& velocity) : points(recorded) {
  if (velocity != Vec3{} && points.size() > kMinRecordedPositions &&
      length(moveOf(0)) < kRepeatShare * length(moveOf(1)))
    points = points.subspan(1);
  if (points.empty()) return;
  for (const Vec3& point : points) travel = greater(travel, length(point - points[0]));
  const double largest = largestPart(points.back());
  const bool isSingle = static_cast<float>(largest) == largest;
  rounding = (isSingle ? 0x1p-24 : 0x1p-53) * (length(points[0]) + travel);
  // An engine rounds at each step, and often the same way many times over.
  tolerance = 1e-5 * travel + rounding * (4 + static_cast<double>(points.size()) / 4);
}

}  // namespace leadshot
