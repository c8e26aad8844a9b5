#include "features/batches/rows.hpp"

#include "features/batches/block.hpp"

namespace leadshot {

MovingTarget runnerIn(const Batch& batch, std::size_t row) {
  return {vectorIn(batch, batch.position, row), vectorIn(batch, batch.velocity, row),
          vectorIn(batch, batch.acceleration, row)};
}

Target targetIn(const Batch& batch, std::size_t row) {
  return batch.path != nullptr ? Target{creepIn(batch, row)} : runnerIn(batch, row);
}

AimOptions optionsIn(const Batch& batch, std::size_t row) {
  AimOptions options{.shooterVelocity = vectorIn(batch, batch.shooterVelocity, row),
                     .delay = numberIn(batch.delay, row)};
  if (batch.facing != nullptr) options.facing = vectorIn(batch, batch.facing, row);
  return options;
}

void putShot(const Batch& batch, const BatchResult& result, std::size_t row, const Shot& shot) {
  putVector(result.velocity, batch.dimensions, row, shot.velocity);
  result.time[row] = shot.time;
  result.status[row] = shot.status;
  if (batch.facing != nullptr && result.delay != nullptr) result.delay[row] = shot.delay;
}

}  // namespace leadshot
