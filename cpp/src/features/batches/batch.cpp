// Whole blocks are solved in place. Other rows are packed into blocks, so that no lane idles, and
// what no kernel can prove goes through aim().
#include "features/batches/batch.hpp"

#include <cstring>

#include "core/hooks.hpp"
#include "features/batches/block.hpp"
#include "features/batches/rows.hpp"
#include "features/targets/runner.hpp"
#include "kernels/least_speed.hpp"
#include "kernels/single.hpp"
#include "time_search/limits.hpp"

namespace leadshot {
namespace {

/// Whether the kernels know of all that its rows ask for.
bool isPlain(const detail::Setup& setup, const Batch& batch) {
  return batch.facing == nullptr && batch.mount == nullptr && !setup.options.needsMount() &&
         batch.blockedBy.empty() && batch.clearance == 0;
}

/// Rows of the batch as they are at launch, copied side by side in three dimensions.
struct Pack {
  using Vectors = std::array<double, 3 * kBlockRows>;
  /// On a path.
  struct LegTry {
    Runner::Span span;
    int attempt;
  };

  std::size_t count = 0;
  std::array<std::size_t, kBlockRows> rows{};
  std::array<LegTry, kBlockRows> legs{};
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
        blocks_(setup_),
        isBare_(isBare(setup_, batch)),
        hasPlainMisses_(hasPlainMisses(setup_)) {}

  void solve() {
    const bool onPath = batch_.path != nullptr;
    const bool direct = hasKernelFor(setup_, setup_.options.arc) && isPlain(setup_, batch_) &&
                        !(onPath && (batch_.path->waypoints.empty() ||
                                     setup_.kernel.kind == detail::Kernel::leastSpeed));
    const bool inPlace = direct && !onPath && batch_.delay == nullptr;
    std::size_t row = 0;
    for (; inPlace && row + kBlockRows <= batch_.rows; row += kBlockRows) solveInPlace(row);
    for (std::size_t i = 0; direct && onPath && i < batch_.rows; ++i)
      result_.time[i] = firstGuess(i);
    for (; row < batch_.rows; ++row) {
      if (!direct) {
        solveAlone(row);
      } else if (onPath) {
        tryLeg(row, result_.time[row], 0);
      } else {
        addSteady(row);
      }
      while (pack_.count == kBlockRows) flush();
    }
    while (pack_.count > 0) flush();
  }

 private:
  /// These two are as at launch, with the arithmetic of a Problem.
  Vec3 fromOf(std::size_t row) const {
    const Vec3 from = shooterIn(batch_, row);
    if (batch_.delay == nullptr) return from;
    return from + vectorIn(batch_, batch_.shooterVelocity, row) * batch_.delay[row];
  }

  PathTarget creepOf(std::size_t row) const {
    PathTarget creep = creepIn(batch_, row);
    if (batch_.delay != nullptr) creep.distance += creep.speed * batch_.delay[row];
    return creep;
  }

  /// Whether the numbers that those are made of are clearly in bounds.
  LEADSHOT_OUTLINE bool isUsable(std::size_t row, const Vec3& target) const {
    const double delay = numberIn(batch_.delay, row);
    return delay >= 0 && clearlyInBounds(shooterIn(batch_, row), target, Vec3{delay, 0, 0});
  }

  void solveInPlace(std::size_t first) {
    const std::size_t skipped = first * batch_.dimensions;
    const Batch block{.rows = kBlockRows,
                      .dimensions = batch_.dimensions,
                      .from = onward(batch_.from, batch_.sharedFrom ? 0 : skipped),
                      .sharedFrom = batch_.sharedFrom,
                      .shooterVelocity = onward(batch_.shooterVelocity, skipped),
                      .position = onward(batch_.position, skipped),
                      .velocity = onward(batch_.velocity, skipped),
                      .acceleration = onward(batch_.acceleration, skipped)};
    const BatchResult result{result_.velocity + skipped, result_.time + first};
    std::memset(result_.status + first, static_cast<int>(Status::hit), kBlockRows);
    const RowSet hits =
        isBare_ ? findBareHits(setup_, block, result) : blocks_.findHits(block, result);
    RowSet left = ~(setup_.limited ? allowed(block, result, hits) : hits);
    if (left == 0) return;
    const bool mayMiss = hasPlainMisses_ && !setup_.flight.isStraight;
    if (mayMiss && isBare_) blocks_.load(block);
    const RowSet missed = mayMiss ? blocks_.findMisses(block, result, ~hits) : 0;
    if (missed == ~RowSet{0}) {
      std::memset(result_.status + first, static_cast<int>(Status::outOfRange), kBlockRows);
      return;
    }
    for (; left != 0; left &= left - 1) {
      const int i = std::countr_zero(left);
      if ((missed >> i & 1) != 0) {
        result_.status[first + i] = Status::outOfRange;
      } else {
        solveAlone(first + i);
      }
    }
  }

  /// The hits of the last block that the launcher's limits allow.
  LEADSHOT_OUTLINE RowSet allowed(const Batch& block, const BatchResult& result,
                                  RowSet hits) const {
    for (RowSet left = hits; left != 0; left &= left - 1) {
      const int i = std::countr_zero(left);
      const Vec3 velocity = vectorIn(block, result.velocity, i);
      if (isClearlyAllowed(setup_, velocity, result.time[i])) continue;
      // aim() has the last word on what is refused here.
      const Vec3 launch = velocity - inheritedFrom(vectorIn(block, block.shooterVelocity, i),
                                                   setup_.options.inherit);
      const Shot trial{.velocity = velocity,
                       .direction = isBare_ ? unitOr(velocity, {}) : blocks_.directionOf(i),
                       .speed = lesser(length(launch), setup_.options.maxSpeed),
                       .time = result.time[i]};
      int budget = kReserveBudget;
      if (judge(setup_, trial, budget).breach != Breach::none) hits &= ~(RowSet{1} << i);
    }
    return hits;
  }

  /// Returns the row's place in the pack.
  std::size_t add(std::size_t row, const Vec3& offset, const Vec3& velocity) {
    const std::size_t i = pack_.count++;
    pack_.rows[i] = row;
    putVector(pack_.offset.data(), 3, i, offset);
    putVector(pack_.velocity.data(), 3, i, velocity);
    putVector(pack_.shooterVelocity.data(), 3, i, vectorIn(batch_, batch_.shooterVelocity, row));
    return i;
  }

  void addSteady(std::size_t row) {
    MovingTarget target = runnerIn(batch_, row);
    if (!isUsable(row, target.position) || !clearlyInBounds(target.velocity))
      return solveAlone(row);
    target.position = target.position - fromOf(row);
    if (batch_.delay != nullptr) target = advanced(target, batch_.delay[row]);
    putVector(pack_.acceleration.data(), 3, add(row, target.position, target.velocity),
              target.acceleration);
  }

  /// With tryLeg(), this takes the steps of hitOnPath().
  double firstGuess(std::size_t row) const {
    const PathTarget given = creepIn(batch_, row);
    if (!isUsable(row, {given.distance, given.speed, 0})) return NAN;
    const double distance = length(runnerAt(creepOf(row), fromOf(row), 0).offset);
    if (!(distance > setup_.options.barrel + kLeastDistance)) return NAN;
    return roughTime(setup_, distance, setup_.options.arc);
  }

  void tryLeg(std::size_t row, double time, int attempt) {
    if (attempt == kLegAttempts || !inBounds(time)) return missCreep(row);
    const PathTarget target = creepOf(row);
    const Runner runner = runnerAt(target, fromOf(row), time);
    const std::size_t i = add(row, runner.offset, runner.velocity);
    pack_.speed[i] = target.speed;
    pack_.legs[i] = {runner.span, attempt};
  }

  LEADSHOT_OUTLINE void missCreep(std::size_t row) const {
    const Vec3 shooterVelocity = vectorIn(batch_, batch_.shooterVelocity, row);
    const PathTarget given = creepIn(batch_, row);
    if (!hasPlainMisses_ || !setup_.rule->fixesSpeed() || batch_.path->exit ||
        !clearlyInBounds(shooterVelocity) || !isUsable(row, {given.distance, given.speed, 0}))
      return solveAlone(row);
    const Vec3 inherited = inheritedFrom(shooterVelocity, setup_.options.inherit);
    const Solution<double> least = leastSpeedOnPath(setup_, fromOf(row), creepOf(row), inherited);
    if (!isOutOfRange(setup_, least)) return solveAlone(row);
    finish(row, least.direction * setup_.options.rule.value + inherited, least.time,
           Status::outOfRange);
  }

  /// A row that has to try another leg goes back into the pack.
  void flush() {
    const bool onPath = batch_.path != nullptr;
    const Batch block{
        .rows = pack_.count,
        .shooterVelocity =
            batch_.shooterVelocity != nullptr ? pack_.shooterVelocity.data() : nullptr,
        .position = pack_.offset.data(),
        .velocity = pack_.velocity.data(),
        .acceleration =
            batch_.acceleration != nullptr && !onPath ? pack_.acceleration.data() : nullptr,
        .speed = onPath ? pack_.speed.data() : nullptr};
    const BatchResult result{pack_.launch.data(), pack_.time.data()};
    const RowSet rows = ~RowSet{0} >> (kBlockRows - block.rows);
    const RowSet hits = blocks_.findHits(block, result) & rows;
    const RowSet done = setup_.limited ? allowed(block, result, hits) : hits;
    const RowSet missed = hasPlainMisses_ && !onPath && hits != rows
                              ? blocks_.findMisses(block, result, rows & ~hits)
                              : 0;
    pack_.count = 0;
    for (std::size_t i = 0; i < block.rows; ++i) {
      const std::size_t row = pack_.rows[i];
      const double time = pack_.time[i];
      const Vec3 launch = vectorIn(block, result.velocity, i);
      if (onPath && !pack_.legs[i].span.holds(pack_.speed[i] * time)) {
        tryLeg(row, time, pack_.legs[i].attempt + 1);
      } else if ((done >> i & 1) != 0 && !(onPath && isGoneBy(row, time))) {
        finish(row, launch, time, Status::hit);
      } else if ((missed >> i & 1) != 0) {
        finish(row, launch, time, Status::outOfRange);
      } else if (onPath) {
        missCreep(row);
      } else {
        solveAlone(row);
      }
    }
  }

  bool isGoneBy(std::size_t row, double time) const {
    return time > exitTime(creepIn(batch_, row)) - numberIn(batch_.delay, row);
  }

  void solveAlone(std::size_t row) const { aimRow(launcher_, batch_, result_, row); }

  void finish(std::size_t row, const Vec3& velocity, double time, Status status) const {
    putVector(result_.velocity, batch_.dimensions, row, velocity);
    result_.time[row] = time;
    result_.status[row] = status;
  }

  const Launcher& launcher_;
  const detail::Setup& setup_;
  const Batch batch_;
  const BatchResult result_;
  BlockSolver blocks_;
  Pack pack_;
  bool isBare_;
  bool hasPlainMisses_;
};

/// As aim() does: a row whose shot could meet a clamp is solved again, with it.
LEADSHOT_OUTLINE void solveUnclamped(const Launcher& launcher, const Batch& batch,
                                     const BatchResult& result) {
  const detail::Setup& setup = launcher.setup();
  const bool isFirstKept = keepsFirstHit(setup, setup.options.arc);
  solveBatch(unclamped(launcher), batch, result);
  for (std::size_t row = 0; row < batch.rows; ++row) {
    const Vec3 velocity = vectorIn(batch, result.velocity, row);
    if (result.status[row] != Status::hit || !isFirstKept ||
        !staysUnderClamps(setup, velocity, result.time[row]))
      checkClamps(launcher, batch, result, row);
  }
}

}  // namespace

void solveBatch(const Launcher& launcher, const Batch& batch, const BatchResult& result) {
  if (launcher.setup().unclamped.exists && isPlain(launcher.setup(), batch))
    return solveUnclamped(launcher, batch, result);
  Solver(launcher, batch, result).solve();
}

}  // namespace leadshot
