// The kernels for a block of rows that lie side by side.
#pragma once

#include <array>
#include <cstdint>
#include <span>

#include "kernels/pursuit.hpp"
#include "leadshot/batch.hpp"

namespace leadshot {

inline constexpr std::size_t kBlockRows = 32;
/// One bit for each row of a block.
using RowSet = std::uint32_t;

/// One register. More would spill and add code, and the stages already overlap groups.
inline constexpr std::size_t kLanes = machine::kWidth;
using Wide = Lanes<kLanes>;

inline void putVector(double* column, std::size_t dimensions, std::size_t row, const Vec3& value) {
  double* parts = column + row * dimensions;
  parts[0] = value.x;
  parts[1] = value.y;
  if (dimensions == 3) parts[2] = value.z;
}

/// Its buffers are read and written in whole groups of kLanes rows. Of a path batch, it takes only
/// `speed`, as the turn speed.
class BlockSolver {
 public:
  explicit BlockSolver(const detail::Setup& setup) : setup_(setup) {}

  /// findHits() does this itself.
  std::span<Pursuit<Wide>> load(const Batch& block);
  /// Writes velocities and times, and returns the rows for which they are proven hits.
  RowSet findHits(const Batch& block, const BatchResult& result);
  /// Of those rows of the last block, if hasPlainMisses(): writes the best tries of the ones that
  /// are proven out of range, and returns them.
  RowSet findMisses(const Batch& block, const BatchResult& result, RowSet rows);

  /// Of a hit in the last block, if the launcher is limited.
  Vec3 directionOf(std::size_t row) const {
    return laneOf(directions_[row / kLanes], row % kLanes);
  }

 private:
  static constexpr std::size_t kGroups = kBlockRows / kLanes;

  template <class Prove>
  RowSet storeAll(const Batch& block, const BatchResult& result, const Prove& prove);

  RowSet neverMet() const;

  const detail::Setup& setup_;
  std::array<Pursuit<Wide>, kGroups> groups_;
  std::array<Vector3<Wide>, kGroups> directions_;
  /// The others have to go through aim(), which also checks them.
  RowSet usable_ = 0;
};

/// Whether a kernel can prove a miss, and no limit changes the best try.
bool hasPlainMisses(const detail::Setup& setup);
/// Whether findBareHits() serves this batch.
bool isBare(const detail::Setup& setup, const Batch& batch);
/// As BlockSolver::findHits(), for a whole block, and faster.
RowSet findBareHits(const detail::Setup& setup, const Batch& block, const BatchResult& result);

}  // namespace leadshot
