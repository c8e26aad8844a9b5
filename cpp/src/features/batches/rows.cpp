#include "features/batches/rows.hpp"

#include "core/hooks.hpp"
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
                     .delay = numberIn(batch.delay, row),
                     .blockedBy = batch.blockedBy,
                     .clearance = batch.clearance};
  if (batch.facing != nullptr) options.facing = vectorIn(batch, batch.facing, row);
  if (batch.mount != nullptr) options.mount = batch.mount[batch.sharedMount ? 0 : row];
  return options;
}

void putShot(const Batch& batch, const BatchResult& result, std::size_t row, const Shot& shot) {
  putVector(result.velocity, batch.dimensions, row, shot.velocity);
  result.time[row] = shot.time;
  result.status[row] = shot.status;
  if (batch.facing != nullptr && result.delay != nullptr) result.delay[row] = shot.delay;
}

void aimRow(const Launcher& launcher, const Batch& batch, const BatchResult& result,
            std::size_t row) {
  if (!fitsBatches(launcher.setup())) return putShot(batch, result, row, {});
  const Shot shot =
      launcher.aim(shooterIn(batch, row), targetIn(batch, row), optionsIn(batch, row));
  putShot(batch, result, row, leavesPlane(launcher, batch, shot) ? Shot{} : shot);
}

void checkClamps(const Launcher& launcher, const Batch& batch, const BatchResult& result,
                 std::size_t row) {
  const Shot found{.status = result.status[row],
                   .velocity = vectorIn(batch, result.velocity, row),
                   .time = result.time[row]};
  if (!holdsUnderClamps(launcher.setup(), found, shooterIn(batch, row), targetIn(batch, row),
                        optionsIn(batch, row)))
    aimRow(launcher, batch, result, row);
}

}  // namespace leadshot
