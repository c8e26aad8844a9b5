#include "features/level/bricks.hpp"

#include <bit>
#include <cstring>

#include "math/lanes.hpp"

namespace leadshot::levels {
namespace {

constexpr std::uint64_t kFull = ~std::uint64_t{0};

constexpr unsigned sideBitsOf(bool isFlat) { return isFlat ? 3 : 2; }

/// A bit for each of up to eight cells from `first` on.
LEADSHOT_INLINE std::uint64_t bitsOfRow(std::span<const std::uint8_t> cells, std::size_t first,
                                        std::size_t count) {
  std::uint64_t bytes = 0;
  if (std::endian::native == std::endian::little && first + sizeof(bytes) <= cells.size()) {
    std::memcpy(&bytes, cells.data() + first, sizeof(bytes));
  } else {
    for (std::size_t i = 0; i < count; ++i) bytes |= std::uint64_t{cells[first + i]} << (8 * i);
  }
  // The top bit of each byte that is not 0, and then a product that gathers those.
  constexpr std::uint64_t kLowBits = 0x7f7f7f7f7f7f7f7f;
  const std::uint64_t tops = (((bytes & kLowBits) + kLowBits) | bytes) & ~kLowBits;
  return (tops * 0x0002040810204081 >> 56) & ((1U << count) - 1);
}

std::uint64_t bitsOfBrick(const GridShape& grid, std::size_t x, std::size_t y, std::size_t z) {
  const unsigned bits = sideBitsOf(grid.nz == 0);
  const std::size_t side = std::size_t{1} << bits;
  const std::size_t width = lesser(side, grid.nx - x);
  const std::size_t rows = lesser(side, grid.ny - y);
  const std::size_t layers = grid.nz == 0 ? 1 : lesser(side, grid.nz - z);
  std::uint64_t brick = 0;
  for (std::size_t layer = 0; layer < layers; ++layer) {
    for (std::size_t row = 0; row < rows; ++row) {
      const std::size_t first = x + grid.nx * (y + row + grid.ny * (z + layer));
      brick |= bitsOfRow(grid.cells, first, width) << ((row + (layer << bits)) << bits);
    }
  }
  return brick;
}

}  // namespace

std::array<std::size_t, 3> bricksOf(const GridShape& grid) {
  const unsigned bits = sideBitsOf(grid.nz == 0);
  const auto along = [&](std::size_t cells) { return ((cells - 1) >> bits) + 1; };
  return {along(grid.nx), along(grid.ny), grid.nz == 0 ? 1 : along(grid.nz)};
}

void packBricks(const GridShape& grid, std::uint32_t shape, FunctionRef<void(const Piece&)> take) {
  const unsigned bits = sideBitsOf(grid.nz == 0);
  const auto [columns, rows, layers] = bricksOf(grid);
  std::uint32_t index = 0;
  for (std::size_t row = 0; row < rows * layers; ++row) {
    std::uint32_t run = 0;
    for (std::size_t column = 0; column < columns; ++column, ++index) {
      const std::uint64_t brick =
          bitsOfBrick(grid, column << bits, row % rows << bits, row / rows << bits);
      if (brick == kFull) {
        ++run;
        continue;
      }
      if (run > 0) take({shape, (index - run) | kRun, std::exchange(run, 0), 0});
      if (brick != 0)
        take({shape, index, static_cast<std::uint32_t>(brick),
              static_cast<std::uint32_t>(brick >> 32)});
    }
    if (run > 0) take({shape, (index - run) | kRun, run, 0});
  }
}

BrickBoxes::BrickBoxes(const StoredShape& grid, const Piece& piece)
    : grid_(grid), sideBits_(sideBitsOf(grid.isFlat)) {
  const bool isRun = (piece.a & kRun) != 0;
  const std::uint32_t index = piece.a & ~kRun;
  const std::uint32_t row = index / grid.columns;
  left_ = isRun ? kFull : piece.b | std::uint64_t{piece.c} << 32;
  first_ = {index % grid.columns << sideBits_, row % grid.rows << sideBits_,
            row / grid.rows << sideBits_};
  extra_ = isRun ? (piece.b - 1) << sideBits_ : 0;
}

/// From the first cell that is left, the box grows along each axis in turn.
bool BrickBoxes::next() {
  if (left_ == 0) return false;
  const unsigned cell = std::countr_zero(left_);
  const unsigned side = 1U << sideBits_;
  std::uint64_t box = std::uint64_t{1} << cell;
  const auto grow = [&](unsigned axis, double origin, double& from, double& to) {
    const unsigned stride = axis * sideBits_;
    const unsigned start = (cell >> stride) & (side - 1);
    unsigned end = start + 1;
    for (std::uint64_t slice = box; end < side; ++end) {
      slice <<= 1U << stride;
      if ((left_ & slice) != slice) break;
      box |= slice;
    }
    from = origin + (first_[axis] + start) * grid_.size.x;
    to = origin + (first_[axis] + end + (axis == 0 ? extra_ : 0)) * grid_.size.x;
  };
  grow(0, grid_.centre.x, low.x, high.x);
  grow(1, grid_.centre.y, low.y, high.y);
  low.z = -kEndless;
  high.z = kEndless;
  if (!grid_.isFlat) grow(2, grid_.centre.z, low.z, high.z);
  left_ &= ~box;
  return true;
}

}  // namespace leadshot::levels
