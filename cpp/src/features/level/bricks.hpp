// A grid is kept as bricks of 64 cells, 8 × 8 or 4 × 4 × 4, with a bit for each. A piece has the
// brick's index in `a`, and its bits in `b` and `c`. Full bricks in a row are one piece, with kRun
// in `a` and their count in `b`.
#pragma once

#include "features/level/layout.hpp"
#include "leadshot/function_ref.hpp"

namespace leadshot::levels {

inline constexpr std::uint32_t kRun = 1U << 31;
inline constexpr std::size_t kCellsInBrick = 64;

/// Along x, y and z.
std::array<std::size_t, 3> bricksOf(const GridShape& grid);
/// Gives a piece for each that is not empty.
void packBricks(const GridShape& grid, std::uint32_t shape, FunctionRef<void(const Piece&)> take);

/// Cuts a piece into a few boxes.
class BrickBoxes {
 public:
  BrickBoxes(const StoredShape& grid, const Piece& piece);

  /// Returns whether there is another, which is then in the two below.
  bool next();

  Vec3 low, high;

 private:
  const StoredShape& grid_;
  /// A side has 2 to the power of this many cells.
  unsigned sideBits_;
  std::uint64_t left_;
  /// In cells: where it starts, and what a run adds to its length.
  std::array<std::uint32_t, 3> first_;
  std::uint32_t extra_;
};

}  // namespace leadshot::levels
