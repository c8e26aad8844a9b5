// Cuts batches and crowds into tiles with interleaved columns. JavaScript does that for itself.
#include <algorithm>
#include <array>

#include "features/batches/batch.hpp"
#include "features/batches/pick.hpp"
#include "features/batches/rows.hpp"

namespace leadshot {
namespace {

constexpr std::size_t kTileRows = 256;
static_assert(kTileRows <= kMostPickTargets);

/// Holds a stretch of the shooters' columns, and one of the targets'.
class Tile {
 public:
  explicit Tile(const Batch& whole)
      : batch(whole),
        whole_(whole),
        split_(whole.split != nullptr ? *whole.split : SplitColumns{}) {}

  void takeShooters(std::size_t first, std::size_t count) {
    const bool shared = whole_.sharedFrom;
    batch.rows = count;
    batch.from = vectors(0, whole_.from, split_.from, shared ? 0 : first, shared ? 1 : count);
    batch.shooterVelocity =
        vectors(1, whole_.shooterVelocity, split_.shooterVelocity, first, count);
    batch.facing = vectors(2, whole_.facing, split_.facing, first, count);
    batch.mount = onward(whole_.mount, whole_.sharedMount ? 0 : first);
    batch.delay = onward(whole_.delay, first);
  }

  void takeTargets(std::size_t first, std::size_t count) {
    batch.position = vectors(3, whole_.position, split_.position, first, count);
    batch.velocity = vectors(4, whole_.velocity, split_.velocity, first, count);
    batch.acceleration = vectors(5, whole_.acceleration, split_.acceleration, first, count);
    batch.distance = onward(whole_.distance, first);
    batch.speed = onward(whole_.speed, first);
  }

  BatchResult resultFrom(const BatchResult& result, std::size_t first) const {
    return {result.velocity + first * whole_.dimensions, result.time + first, result.status + first,
            onward(result.delay, first)};
  }

  Batch batch;

 private:
  const double* vectors(std::size_t room, const double* column, const SplitColumn& split,
                        std::size_t first, std::size_t count) {
    const std::size_t width = whole_.dimensions;
    const std::array parts{split.x, split.y, split.z};
    if (parts == decltype(parts){}) return onward(column, first * width);
    for (std::size_t i = 0; i < count * width; ++i)
      rooms_[room][i] = parts[i % width] != nullptr ? parts[i % width][first + i / width] : 0;
    return rooms_[room].data();
  }

  const Batch& whole_;
  SplitColumns split_;
  std::array<std::array<double, 3 * kTileRows>, 6> rooms_;
};

/// Returns whether it did.
bool refuseBadDimensions(const Batch& batch, const BatchResult& result) {
  if (batch.dimensions == 2 || batch.dimensions == 3) return false;
  std::fill_n(result.status, batch.rows, Status::invalid);
  return true;
}

}  // namespace

void Launcher::aimMany(const Batch& batch, const BatchResult& result) const {
  if (refuseBadDimensions(batch, result)) return;
  if (batch.split == nullptr) return solveBatch(*this, batch, result);
  Tile tile(batch);
  for (std::size_t first = 0; first < batch.rows; first += kTileRows) {
    const std::size_t count = std::min(kTileRows, batch.rows - first);
    tile.takeShooters(first, count);
    tile.takeTargets(first, count);
    solveBatch(*this, tile.batch, tile.resultFrom(result, first));
  }
}

void Launcher::pick(const Crowd& crowd, const PickResult& result) const {
  const Batch& batch = crowd.batch;
  std::fill_n(result.target, batch.rows, -1);
  if (refuseBadDimensions(batch, result.shots)) return;
  Tile tile(batch);
  std::array<double, kTileRows> costs;
  for (std::size_t first = 0; first < batch.rows; first += kTileRows) {
    tile.takeShooters(first, std::min(kTileRows, batch.rows - first));
    for (std::size_t target = 0; target == 0 || target < crowd.targetRows; target += kTileRows) {
      const std::size_t count = std::min(kTileRows, crowd.targetRows - target);
      tile.takeTargets(target, count);
      pickAmong(*this,
                {tile.batch, count, crowd.range, onward(crowd.ranges, first),
                 onward(crowd.priority, target)},
                target, {result.target + first, tile.resultFrom(result.shots, first)},
                costs.data());
    }
  }
}

}  // namespace leadshot
