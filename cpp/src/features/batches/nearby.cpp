#include "features/batches/nearby.hpp"

#include "core/motion.hpp"
#include "features/batches/columns.hpp"
#include "features/batches/rows.hpp"
#include "features/targets/legs.hpp"

namespace leadshot {
namespace {

/// Not finite for a target that cannot be chosen.
Vec3 positionOf(const Crowd& crowd, std::size_t row) {
  const Batch& batch = crowd.batch;
  const Target target = targetIn(batch, row);
  if (std::isnan(numberIn(crowd.priority, row)) || !isValid(target) || goneAfter(target) == 0)
    return {NAN, NAN, NAN};
  return batch.path != nullptr ? batch.path->at(numberIn(batch.distance, row))
                               : vectorIn(batch, batch.position, row);
}

}  // namespace

Nearby::Nearby(const Crowd& crowd) {
  std::array<Vec3, kMostPickTargets> positions;
  std::size_t count = 0;
  Vec3 low{kUnlimited, kUnlimited, kUnlimited};
  Vec3 high = Vec3{} - low;
  for (std::size_t row = 0; row < crowd.targetRows; ++row) {
    const Vec3 p = positions[count] = positionOf(crowd, row);
    if (std::isnan(p.x)) continue;
    found_[count++] = static_cast<Place>(row);
    low = {lesser(low.x, p.x), lesser(low.y, p.y), lesser(low.z, p.z)};
    high = {greater(high.x, p.x), greater(high.y, p.y), greater(high.z, p.z)};
  }
  const Vec3 extent = high - low;
  if (extent.y > extent.x) axis_ = &Vec3::y;
  if (extent.z > extent.*axis_) axis_ = &Vec3::z;
  lowest_ = low.*axis_;
  slabsPerLength_ = kSlabs / greater(extent.*axis_, 1e-100);

  // A counting sort, which fills each slab from its end.
  for (std::size_t i = 0; i < count; ++i) ++starts_[slabOf(positions[i].*axis_)];
  for (int slab = 0; slab < kSlabs; ++slab) starts_[slab + 1] += starts_[slab];
  for (std::size_t i = 0; i < count; ++i) {
    const Place place = --starts_[slabOf(positions[i].*axis_)];
    x_[place] = positions[i].x;
    y_[place] = positions[i].y;
    z_[place] = positions[i].z;
    rows_[place] = found_[i];
  }
  for (std::size_t i = count; i < count + kLanes; ++i) x_[i] = y_[i] = z_[i] = NAN;
}

int Nearby::slabOf(double along) const {
  return static_cast<int>(lesser(kSlabs - 1.0, greater(0.0, (along - lowest_) * slabsPerLength_)));
}

std::span<const Nearby::Place> Nearby::within(const Vec3& centre, double range) {
  const double along = centre.*axis_;
  const double margin = range + 2e-15 * (range + abs(along));
  const std::size_t end = starts_[slabOf(along + margin) + 1];
  const Vector3<Wide> from = spread<Wide>(centre);
  // A range that is a rounded distance must hold that distance.
  const Wide most = range * range * (1 + 1e-15);
  std::size_t count = 0;
  for (std::size_t place = starts_[slabOf(along - margin)]; place < end; place += kLanes) {
    const Vector3<Wide> offset = Vector3<Wide>{readLanes<1>(&x_[place]), readLanes<1>(&y_[place]),
                                               readLanes<1>(&z_[place])} -
                                 from;
    const unsigned near = bitsOf(dot(offset, offset) <= most);
    // Without a branch, which would be hard to predict.
    for (std::size_t lane = 0; lane < kLanes; ++lane) {
      found_[count] = static_cast<Place>(place + lane);
      count += near >> lane & 1;
    }
  }
  return std::span(found_).first(count);
}

}  // namespace leadshot
