#include "kernels/block.hpp"

#include "kernels/least_speed.hpp"

namespace leadshot {
namespace {

template <std::size_t Stride>
LEADSHOT_INLINE Wide readLanes(const double* first) {
  return Wide::gather([&](std::size_t lane) { return first[lane * Stride]; });
}

LEADSHOT_INLINE Vector3<Wide> readGroup(const double* column, std::size_t index, bool flat) {
  if (column == nullptr) return {};
  const double* first = column + index * kLanes * (flat ? 2 : 3);
  if (flat) return {readLanes<2>(first), readLanes<2>(first + 1), 0.0};
  return {readLanes<3>(first), readLanes<3>(first + 1), readLanes<3>(first + 2)};
}

template <std::size_t Stride>
LEADSHOT_INLINE void writeLanes(double* first, const Wide& values) {
  values.scatter([&](std::size_t lane, double value) { first[lane * Stride] = value; });
}

}  // namespace

std::size_t BlockSolver::load(const Batch& block) {
  usable_ = 0;
  const bool flat = block.dimensions == 2;
  const Muzzle muzzle = muzzleOf(setup_);
  const std::size_t count = (block.rows + kLanes - 1) / kLanes;
  for (std::size_t i = 0; i < count; ++i) {
    Group& group = groups_[i];
    const Vector3<Wide> from =
        block.sharedFrom && block.from != nullptr
            ? spread<Wide>({block.from[0], block.from[1], flat ? 0 : block.from[2]})
            : readGroup(block.from, i, flat);
    const Vector3<Wide> position = readGroup(block.position, i, flat);
    const Vector3<Wide> velocity = readGroup(block.velocity, i, flat);
    RowSet usable = bitsOf(clearlyInBounds(from, position, velocity));
    Vector3<Wide> acceleration;
    Vector3<Wide> inherited;
    if (block.acceleration != nullptr) {
      acceleration = readGroup(block.acceleration, i, flat);
      const Wide size = abs(acceleration.x) + abs(acceleration.y) + abs(acceleration.z);
      usable &= bitsOf(size <= (foldsAcceleration(setup_.flight) ? kMaxMagnitude : 0));
    }
    if (block.shooterVelocity != nullptr) {
      const Vector3<Wide> shooterVelocity = readGroup(block.shooterVelocity, i, flat);
      inherited = inheritedFrom(shooterVelocity, setup_.options.inherit);
      usable &= bitsOf(clearlyInBounds(shooterVelocity));
      group.inherited = inherited;
    }
    if (block.speed != nullptr) group.velocity = velocity;
    usable_ |= usable << (i * kLanes);
    group.kernel.start(muzzle,
                       chaseOf(setup_.flight, position - from, velocity, acceleration, inherited));
  }
  return count;
}

LEADSHOT_INLINE RowSet BlockSolver::store(const Batch& block, const BatchResult& result,
                                          std::size_t index, const Solution<Wide>& found) {
  Group& group = groups_[index];
  if (setup_.limited) group.direction = found.direction;
  const Vector3<Wide> launch = found.direction * setup_.options.rule.value + group.inherited;
  double* first = result.velocity + index * kLanes * block.dimensions;
  if (block.dimensions == 2) {
    writeLanes<2>(first, launch.x);
    writeLanes<2>(first + 1, launch.y);
  } else {
    writeLanes<3>(first, launch.x);
    writeLanes<3>(first + 1, launch.y);
    writeLanes<3>(first + 2, launch.z);
  }
  writeLanes<1>(result.time + index * kLanes, found.time);
  return bitsOf(found.proven) << (index * kLanes) & usable_;
}

// This takes the steps of solveFixedSpeed(), each for all groups before the next.
RowSet BlockSolver::findHits(const Batch& block, const BatchResult& result) {
  using Kernel = FixedSpeedKernel<Wide>;
  const std::size_t count = load(block);
  const Muzzle muzzle = muzzleOf(setup_);
  const Arc arc = setup_.options.arc;
  const auto repeat = [&](int rounds, const auto& stage) {
    bool busy = true;
    for (int round = 0; round < rounds && std::exchange(busy, false); ++round) {
      for (Group& group : std::span(groups_).first(count)) {
        if (round > 0 && !group.kernel.isActive()) continue;
        stage(group.kernel, round == 0);
        busy = busy || group.kernel.isActive();
      }
    }
  };
  for (Group& group : std::span(groups_).first(count)) group.kernel.guess(muzzle.flight, arc);
  repeat(Kernel::kCurveRounds,
         [&](Kernel& kernel, bool /*first*/) { kernel.followCurve(muzzle.flight); });
  repeat(muzzle.flight.dt > 0 ? Kernel::kSegmentRounds : 0,
         [&](Kernel& kernel, bool first) { kernel.followSegment(muzzle.flight, arc, first); });

  RowSet proven = 0;
  for (std::size_t i = 0; i < count; ++i) {
    const Group& group = groups_[i];
    const Wide turnSpeed =
        block.speed == nullptr ? 0.0 : abs(readLanes<1>(block.speed + i * kLanes));
    proven |= store(block, result, i, group.kernel.prove(muzzle, arc, group.velocity, turnSpeed));
  }
  return proven;
}

RowSet BlockSolver::findMisses(const Batch& block, const BatchResult& result) {
  const LauncherOptions& options = setup_.options;
  const std::size_t count = load(block);
  RowSet proven = 0;
  for (std::size_t i = 0; i < count; ++i) {
    Solution<Wide> least =
        solveLeastSpeed(setup_.flight, groups_[i].kernel.chase(), options.barrel, options.maxTime);
    least.proven = isOutOfRange(setup_, least);
    proven |= store(block, result, i, least);
  }
  return proven;
}

}  // namespace leadshot
