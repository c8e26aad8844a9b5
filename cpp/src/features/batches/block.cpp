#include "features/batches/block.hpp"

#include "core/launch_rule.hpp"
#include "features/batches/columns.hpp"
#include "kernels/cone.hpp"
#include "kernels/fixed_speed.hpp"
#include "kernels/least_speed.hpp"
#include "time_search/limits.hpp"

namespace leadshot {
namespace {

constexpr RowSet kGroupRows = (RowSet{1} << kLanes) - 1;

LEADSHOT_INLINE Vector3<Wide> readGroup(const double* first, bool flat) {
  return flat ? readVectors<2>(first) : readVectors<3>(first);
}

LEADSHOT_OUTLINE void convergeOnLeast(const detail::Setup& setup, std::span<Pursuit<Wide>> groups) {
  converge(LeastSpeedKernel(setup), groups);
}

LEADSHOT_OUTLINE Solution<Wide> proveLeast(const detail::Setup& setup, const Pursuit<Wide>& group) {
  return LeastSpeedKernel(setup).prove(group);
}

}  // namespace

std::span<Pursuit<Wide>> BlockSolver::load(const Batch& block) {
  const std::size_t width = block.dimensions;
  const bool flat = width == 2;
  const LinearFlight flight = setup_.flight;
  const bool isBare = block.acceleration == nullptr && block.shooterVelocity == nullptr;
  GroupReader froms(block.from, width, block.sharedFrom);
  GroupReader positions(block.position, width, false);
  GroupReader velocities(block.velocity, width, false);
  GroupReader accelerations(block.acceleration, width, false);
  GroupReader shooterVelocities(block.shooterVelocity, width, false);
  const std::size_t count = (block.rows + kLanes - 1) / kLanes;
  RowSet usable = 0;
  for (std::size_t i = 0; i < count; ++i) {
    Pursuit<Wide>& group = groups_[i];
    const Vector3<Wide> from = readGroup(froms.next(), flat);
    const Vector3<Wide> position = readGroup(positions.next(), flat);
    group.velocity = readGroup(velocities.next(), flat);
    auto fits = clearlyInBounds(from, position, group.velocity);
    if (isBare) {
      group.chase = chaseOf<Wide>(flight, position - from, group.velocity, {}, {});
    } else {
      const Vector3<Wide> acceleration = readGroup(accelerations.next(), flat);
      const Vector3<Wide> shooterVelocity = readGroup(shooterVelocities.next(), flat);
      const Wide size = abs(acceleration.x) + abs(acceleration.y) + abs(acceleration.z);
      fits = fits && size <= (foldsAcceleration(flight) ? kMaxMagnitude : 0) &&
             clearlyInBounds(shooterVelocity);
      group.inherited = inheritedFrom(shooterVelocity, setup_.options.inherit);
      group.chase = chaseOf(flight, position - from, group.velocity, acceleration, group.inherited);
    }
    if (block.speed != nullptr) group.turnSpeed = abs(readLanes<1>(block.speed + i * kLanes));
    usable |= bitsOf(fits) << (i * kLanes);
  }
  usable_ = usable;
  return std::span(groups_).first(count);
}

template <class Prove>
LEADSHOT_INLINE RowSet BlockSolver::storeAll(const Batch& block, const BatchResult& result,
                                             const Prove& prove) {
  RowSet proven = 0;
  for (std::size_t i = 0; i * kLanes < block.rows; ++i) {
    const Solution<Wide> found = prove(groups_[i]);
    if (setup_.limited) directions_[i] = found.direction;
    const Vector3<Wide> launch = found.direction * found.speed + groups_[i].inherited;
    writeGroup(block, result, i * kLanes, launch, found.time);
    proven |= bitsOf(found.proven && found.speed <= setup_.options.maxSpeed) << (i * kLanes);
  }
  return proven & usable_;
}

RowSet BlockSolver::findHits(const Batch& block, const BatchResult& result) {
  const std::span<Pursuit<Wide>> groups = load(block);
  const auto solve = [&](const auto& kernel) LEADSHOT_INLINED {
    converge(kernel, groups);
    return storeAll(block, result, [&](const Pursuit<Wide>& group) LEADSHOT_INLINED {
      return kernel.prove(group);
    });
  };
  const detail::Kernel kind = setup_.kernel.kind;
  if (kind == detail::Kernel::fixedSpeed)
    return solve(FixedSpeedKernel(setup_, setup_.flight, setup_.options.arc));
  if (kind < detail::Kernel::fixedTime) {
    return fallsInVacuum(setup_.flight) ? solve(ConeKernel(setup_, kVacuum))
                                        : solve(ConeKernel(setup_, setup_.flight));
  }
  if (kind == detail::Kernel::leastSpeed) convergeOnLeast(setup_, groups);
  return storeAll(block, result, [&](const Pursuit<Wide>& group) {
    return kind == detail::Kernel::leastSpeed ? proveLeast(setup_, group)
                                              : launchOnTime(setup_, group.chase);
  });
}

RowSet BlockSolver::neverMet() const {
  const ConeKernel kernel(setup_, setup_.flight);
  RowSet rows = 0;
  for (std::size_t i = 0; i < kGroups; ++i)
    rows |= bitsOf(kernel.isNeverMet(groups_[i])) << (i * kLanes);
  return rows;
}

RowSet BlockSolver::findMisses(const Batch& block, const BatchResult& result, RowSet rows) {
  const bool fixesSpeed = setup_.kernel.kind == detail::Kernel::fixedSpeed;
  rows &= fixesSpeed ? usable_ : usable_ & neverMet();
  if (rows == 0) return 0;
  std::array<std::size_t, kGroups> firstRows;
  std::size_t count = 0;
  for (std::size_t i = 0; i < kGroups; ++i) {
    if ((rows >> (i * kLanes) & kGroupRows) == 0) continue;
    if (count < i) {
      groups_[count].chase = groups_[i].chase;
      groups_[count].inherited = groups_[i].inherited;
    }
    firstRows[count++] = i * kLanes;
  }
  convergeOnLeast(setup_, std::span(groups_).first(count));
  // In a closed form, the target has no part in how a rule puts an aim right.
  const Target nowhere;
  const AimOptions options;
  Work work(setup_);
  const Request request{setup_, {}, {nowhere}, options, work};
  Problem shooter(request);
  RowSet proven = 0;
  for (std::size_t i = 0; i < count; ++i) {
    const Solution<Wide> least = proveLeast(setup_, groups_[i]);
    const Vector3<Wide>& inherited = groups_[i].inherited;
    const RowSet missed =
        bitsOf(fixesSpeed ? isOutOfRange(setup_, least) : least.proven) << firstRows[i] & rows;
    proven |= missed;
    if (fixesSpeed && missed == kGroupRows << firstRows[i]) {
      const Vector3<Wide> launch = least.direction * setup_.options.rule.value + inherited;
      writeGroup(block, result, firstRows[i], launch, least.time);
      continue;
    }
    for (std::size_t lane = 0; lane < kLanes; ++lane) {
      const std::size_t row = firstRows[i] + lane;
      if ((missed >> row & 1) == 0) continue;
      shooter.inherited = laneOf(inherited, lane);
      const Aim aim =
          setup_.rule->obey(shooter, {laneOf(least.direction, lane), least.speed[lane]});
      putVector(result.velocity, block.dimensions, row,
                aim.direction * aim.speed + shooter.inherited);
      result.time[row] = least.time[lane];
    }
  }
  return proven;
}

bool hasPlainMisses(const detail::Setup& setup) {
  const detail::Kernel kind = setup.kernel.kind;
  if (kind == detail::Kernel::fixedSpeed) return !setup.clampsLaunch;
  return kind < detail::Kernel::fixedTime && !hasLaunchLimits(setup);
}

}  // namespace leadshot
