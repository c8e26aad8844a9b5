// Reads the rows of a batch, and writes those of its result.
#pragma once

#include "core/message.hpp"
#include "flight/bounds.hpp"
#include "leadshot/launcher.hpp"

namespace leadshot {

/// A null column stays null.
template <class T>
T* onward(T* column, std::size_t skipped) {
  return column == nullptr ? column : column + skipped;
}

inline double numberIn(const double* column, std::size_t row) {
  return column == nullptr ? 0 : column[row];
}

inline Vec3 vectorIn(const Batch& batch, const double* column, std::size_t row) {
  if (column == nullptr) return {};
  const double* parts = column + row * batch.dimensions;
  return {parts[0], parts[1], batch.dimensions == 3 ? parts[2] : 0};
}

inline Vec3 shooterIn(const Batch& batch, std::size_t row) {
  return vectorIn(batch, batch.from, batch.sharedFrom ? 0 : row);
}

inline PathTarget creepIn(const Batch& batch, std::size_t row) {
  return {batch.path, numberIn(batch.distance, row), numberIn(batch.speed, row)};
}

MovingTarget runnerIn(const Batch& batch, std::size_t row);
Target targetIn(const Batch& batch, std::size_t row);
AimOptions optionsIn(const Batch& batch, std::size_t row);

/// A row's result has no place for controls.
inline bool fitsBatches(const detail::Setup& setup) { return kIsBehindJs || !hasControls(setup); }

/// A game's own step can call for a launch that two numbers cannot hold.
inline bool leavesPlane(const Launcher& launcher, const Batch& batch, const Shot& shot) {
  return batch.dimensions == 2 && shot.velocity.z != 0 &&
         launcher.setup().solver == detail::Solver::amongLaunches;
}

void putShot(const Batch& batch, const BatchResult& result, std::size_t row, const Shot& shot);

/// Solves a row by aim().
void aimRow(const Launcher& launcher, const Batch& batch, const BatchResult& result,
            std::size_t row);
/// Solves a row of the unclamped launcher again, unless its shot holds.
void checkClamps(const Launcher& launcher, const Batch& batch, const BatchResult& result,
                 std::size_t row);

}  // namespace leadshot
