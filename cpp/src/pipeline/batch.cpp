// Whole blocks are solved in place. What they leave is packed into new blocks, so that no lane
// idles, and what no kernel can prove goes through aim().
#include "pipeline/batch.hpp"

#include <cstring>

#include "kernels/block.hpp"
#include "kernels/least_speed.hpp"
#include "kernels/runner.hpp"
#include "kernels/single.hpp"
#include "search/limits.hpp"

namespace leadshot {
namespace {

Vec3 read(const Batch& batch, const double* column, std::size_t row) {
  if (column == nullptr) return {};
  const double* parts = column + row * batch.dimensions;
  return {parts[0], parts[1], batch.dimensions == 3 ? parts[2] : 0};
}

void write(double* column, std::size_t dimensions, std::size_t row, const Vec3& value) {
  double* parts = column + row * dimensions;
  parts[0] = value.x;
  parts[1] = value.y;
  if (dimensions == 3) parts[2] = value.z;
}

/// Rows of the batch, copied side by side in three dimensions.
struct Pack {
  using Vectors = std::array<double, 3 * kBlockRows>;
  std::size_t count = 0;
  std::array<std::size_t, kBlockRows> rows{};
  Vectors offset{}, velocity{}, acceleration{}, shooterVelocity{}, launch{};
  std::array<double, kBlockRows> time{}, speed{};
};

class Solver {
 public:
  Solver(const Launcher& launcher, const Batch& batch, const BatchResult& result)
      : launcher_(launcher),
        setup_(launcher.setup()),
        batch_(batch),
        result_(result),
        blocks_(setup_) {}

  void solve() {
    const bool onPath = batch_.path != nullptr;
    const bool direct = setup_.hasKernel && !(onPath && batch_.path->waypoints.empty());
    std::size_t row = 0;
    for (; direct && !onPath && row + kBlockRows <= batch_.rows; row += kBlockRows)
      solveInPlace(row);
    for (std::size_t i = 0; direct && onPath && i < batch_.rows; ++i)
      result_.time[i] = firstGuess(i);
    for (; row < batch_.rows; ++row) {
      if (!direct) {
        solveAlone(row);
      } else if (onPath) {
        tryLeg(row, result_.time[row], 0);
      } else {
        addSteady(hits_, row);
      }
      while (hits_.count == kBlockRows) flushHits();
    }
    while (hits_.count > 0) flushHits();
    if (misses_.count > 0) flushMisses();
  }

 private:
  Vec3 fromOf(std::size_t row) const {
    return read(batch_, batch_.from, batch_.sharedFrom ? 0 : row);
  }

  PathTarget runnerOf(std::size_t row) const {
    return {batch_.path, batch_.distance == nullptr ? 0 : batch_.distance[row],
            batch_.speed == nullptr ? 0 : batch_.speed[row]};
  }

  void solveInPlace(std::size_t first) {
    const std::size_t skipped = first * batch_.dimensions;
    const auto onward = [&](const double* column) {
      return column == nullptr ? column : column + skipped;
    };
    const Batch block{.rows = kBlockRows,
                      .dimensions = batch_.dimensions,
                      .from = batch_.sharedFrom ? batch_.from : onward(batch_.from),
                      .sharedFrom = batch_.sharedFrom,
                      .shooterVelocity = onward(batch_.shooterVelocity),
                      .position = onward(batch_.position),
                      .velocity = onward(batch_.velocity),
                      .acceleration = onward(batch_.acceleration)};
    const BatchResult result{result_.velocity + skipped, result_.time + first};
    RowSet left = ~allowed(block, result, blocks_.findHits(block, result));
    std::memset(result_.status + first, static_cast<int>(Status::hit), kBlockRows);
    for (; left != 0; left &= left - 1) addMiss(first + std::countr_zero(left));
  }

  /// The hits of the last block that the launcher's limits allow.
  RowSet allowed(const Batch& block, const BatchResult& result, RowSet hits) {
    for (std::size_t i = 0; setup_.limited && i < block.rows; ++i) {
      trial_.direction = blocks_.directionOf(i);
      trial_.speed = setup_.options.rule.value;
      trial_.velocity = read(block, result.velocity, i);
      trial_.time = result.time[i];
      const RowSet bit = RowSet{1} << i;
      int budget = kReserveBudget;
      if ((hits & bit) != 0 && judge(setup_, trial_, budget).breach != Breach::none) hits &= ~bit;
    }
    return hits;
  }

  /// Returns the row's place in the pack.
  std::size_t add(Pack& pack, std::size_t row, const Vec3& offset, const Vec3& velocity) const {
    const std::size_t i = pack.count++;
    pack.rows[i] = row;
    write(pack.offset.data(), 3, i, offset);
    write(pack.velocity.data(), 3, i, velocity);
    write(pack.acceleration.data(), 3, i, read(batch_, batch_.acceleration, row));
    write(pack.shooterVelocity.data(), 3, i, read(batch_, batch_.shooterVelocity, row));
    return i;
  }

  void addSteady(Pack& pack, std::size_t row) {
    const Vec3 from = fromOf(row);
    const Vec3 position = read(batch_, batch_.position, row);
    if (!clearlyInBounds(from, position)) return solveAlone(row);
    add(pack, row, position - from, read(batch_, batch_.velocity, row));
  }

  void addMiss(std::size_t row) {
    if (setup_.clampsLaunch) return solveAlone(row);
    if (batch_.path != nullptr) return missCreep(row);
    addSteady(misses_, row);
    if (misses_.count == kBlockRows) flushMisses();
  }

  LEADSHOT_OUTLINE void missCreep(std::size_t row) const {
    const Vec3 shooterVelocity = read(batch_, batch_.shooterVelocity, row);
    const Vec3 inherited = inheritedFrom(shooterVelocity, setup_.options.inherit);
    const PathTarget target = runnerOf(row);
    const Vec3 from = fromOf(row);
    if (!clearlyInBounds(from, shooterVelocity, Vec3{target.distance, target.speed, 0}))
      return solveAlone(row);
    const Solution<double> least = leastSpeedOnPath(setup_, from, target, inherited);
    if (!isOutOfRange(setup_, least)) return solveAlone(row);
    finish(row, least.direction * setup_.options.rule.value + inherited, least.time,
           Status::outOfRange);
  }

  /// With tryLeg(), this takes the steps of fixedSpeedOnPath().
  double firstGuess(std::size_t row) const {
    const PathTarget target = runnerOf(row);
    const Vec3 from = fromOf(row);
    const double distance = length(runnerAt(target, from, 0).offset);
    const bool usable = clearlyInBounds(from, Vec3{target.distance, target.speed, 0}) &&
                        distance > setup_.options.barrel + kLeastDistance;
    const double time =
        roughTime(distance, setup_.options.rule.value, setup_.gravity, setup_.options.arc);
    return usable ? time : NAN;
  }

  void tryLeg(std::size_t row, double time, int attempt) {
    if (attempt == kLegAttempts || !inBounds(time)) return addMiss(row);
    const PathTarget target = runnerOf(row);
    const Runner runner = runnerAt(target, fromOf(row), time);
    const std::size_t i = add(hits_, row, runner.offset, runner.velocity);
    hits_.speed[i] = target.speed;
    legs_[i] = {runner.span, attempt};
  }

  Batch blockOf(const Pack& pack) const {
    const bool onPath = batch_.path != nullptr;
    return {.rows = pack.count,
            .shooterVelocity =
                batch_.shooterVelocity != nullptr ? pack.shooterVelocity.data() : nullptr,
            .position = pack.offset.data(),
            .velocity = pack.velocity.data(),
            .acceleration =
                batch_.acceleration != nullptr && !onPath ? pack.acceleration.data() : nullptr,
            .speed = onPath ? pack.speed.data() : nullptr};
  }

  /// A row that has to try another leg goes back into the pack.
  void flushHits() {
    const Batch block = blockOf(hits_);
    const BatchResult result{hits_.launch.data(), hits_.time.data()};
    const RowSet done = allowed(block, result, blocks_.findHits(block, result));
    hits_.count = 0;
    for (std::size_t i = 0; i < block.rows; ++i) {
      const std::size_t row = hits_.rows[i];
      const double time = hits_.time[i];
      if (batch_.path != nullptr && !legs_[i].span.holds(hits_.speed[i] * time)) {
        tryLeg(row, time, legs_[i].attempt + 1);
      } else if ((done >> i & 1) != 0) {
        finish(row, read(block, result.velocity, i), time, Status::hit);
      } else {
        addMiss(row);
      }
    }
  }

  void flushMisses() {
    const Batch block = blockOf(misses_);
    const BatchResult result{misses_.launch.data(), misses_.time.data()};
    const RowSet done = blocks_.findMisses(block, result);
    misses_.count = 0;
    for (std::size_t i = 0; i < block.rows; ++i) {
      if ((done >> i & 1) != 0) {
        finish(misses_.rows[i], read(block, result.velocity, i), result.time[i],
               Status::outOfRange);
      } else {
        solveAlone(misses_.rows[i]);
      }
    }
  }

  LEADSHOT_OUTLINE void solveAlone(std::size_t row) const {
    const auto vector = [&](const double* column) { return read(batch_, column, row); };
    const Target target = batch_.path != nullptr
                              ? Target{runnerOf(row)}
                              : MovingTarget{vector(batch_.position), vector(batch_.velocity),
                                             vector(batch_.acceleration)};
    const Shot shot =
        launcher_.aim(fromOf(row), target, {.shooterVelocity = vector(batch_.shooterVelocity)});
    // A game's own step can call for a launch that two numbers cannot hold.
    if (batch_.dimensions == 2 && shot.velocity.z != 0 && setup_.isOpaque)
      return finish(row, {}, 0, Status::invalid);
    finish(row, shot.velocity, shot.time, shot.status);
  }

  void finish(std::size_t row, const Vec3& velocity, double time, Status status) const {
    write(result_.velocity, batch_.dimensions, row, velocity);
    result_.time[row] = time;
    result_.status[row] = status;
  }

  struct LegTry {
    Runner::Span span;
    int attempt;
  };

  const Launcher& launcher_;
  const detail::Setup& setup_;
  const Batch batch_;
  const BatchResult result_;
  BlockSolver blocks_;
  Pack hits_;
  Pack misses_;
  /// Beside hits_, on a path.
  std::array<LegTry, kBlockRows> legs_{};
  Shot trial_;
};

}  // namespace

void solveBatch(const Launcher& launcher, const Batch& batch, const BatchResult& result) {
  Solver(launcher, batch, result).solve();
}

}  // namespace leadshot
