// The low arc at a fixed speed, for shooters that stand still and targets that do not accelerate:
// with no pull, or in a vacuum. These are the shots that games paste a formula for.
#include "features/batches/columns.hpp"
#include "kernels/fixed_speed.hpp"

namespace leadshot {
namespace {

/// A vector with no z to spend work on.
struct Flat {
  Wide x, y;

  LEADSHOT_INLINE friend Flat operator+(const Flat& a, const Flat& b) {
    return {a.x + b.x, a.y + b.y};
  }
  LEADSHOT_INLINE friend Flat operator-(const Flat& a, const Flat& b) {
    return {a.x - b.x, a.y - b.y};
  }
  LEADSHOT_INLINE friend Flat operator*(const Flat& a, const Wide& scale) {
    return {a.x * scale, a.y * scale};
  }
  LEADSHOT_INLINE friend Wide dot(const Flat& a, const Flat& b) { return a.x * b.x + a.y * b.y; }
};

template <std::size_t Width>
LEADSHOT_INLINE auto read(const double* first) {
  const Vector3<Wide> whole = readVectors<Width>(first);
  if constexpr (Width == 2) {
    return Flat{whole.x, whole.y};
  } else {
    return whole;
  }
}

LEADSHOT_INLINE void write(double* first, const Flat& v) { writeVectors<2>(first, {v.x, v.y}); }
LEADSHOT_INLINE void write(double* first, const Vector3<Wide>& v) { writeVectors<3>(first, v); }

template <std::size_t Width>
RowSet solveStraight(const detail::Setup& setup, const Batch& block, const BatchResult& result) {
  const FixedSpeedKernel kernel(setup, setup.flight, Arc::low);
  GroupReader froms(block.from, Width, block.sharedFrom);
  GroupReader positions(block.position, Width, false);
  GroupReader velocities(block.velocity, Width, false);
  using Vector = decltype(read<Width>(nullptr));
  struct Group {
    Vector start, velocity;
    Wide time;
    MaskOf<Wide> proven;
  };
  // Two short chains of arithmetic overlap better than one long one.
  Uninitialised<std::array<Group, kBlockRows / kLanes>> room;
  for (Group& group : room.value) {
    const Vector from = read<Width>(froms.next());
    const Vector position = read<Width>(positions.next());
    group.start = position - from;
    group.velocity = read<Width>(velocities.next());
    group.proven = clearlyInBounds(from, position, group.velocity) &&
                   kernel.timeStraight(group.start, group.velocity, group.time);
  }
  double* launches = result.velocity;
  double* times = result.time;
  RowSet proven = 0;
  for (std::size_t row = 0; row < kBlockRows; row += kLanes) {
    const Group& group = room.value[row / kLanes];
    Vector aim;
    proven |=
        bitsOf(group.proven && kernel.aimStraight(group.start, group.velocity, group.time, aim))
        << row;
    write(launches + row * Width, aim * kernel.speed + Vector{});
    writeLanes<1>(times + row, group.time);
  }
  return proven;
}

RowSet solveInVacuum(const detail::Setup& setup, const Batch& block, const BatchResult& result) {
  const FixedSpeedKernel kernel(setup, kVacuum, Arc::low);
  const std::size_t width = block.dimensions;
  GroupReader froms(block.from, width, block.sharedFrom);
  GroupReader positions(block.position, width, false);
  GroupReader velocities(block.velocity, width, false);
  const Vector3<Wide> perFall = spread<Wide>(Vec3{} - setup.flight.pull);
  Uninitialised<std::array<Pursuit<Wide>, kBlockRows / kLanes>> room;
  MaskOf<Wide> busy{};
  for (Pursuit<Wide>& group : room.value) {
    Vector3<Wide> from;
    Vector3<Wide> position;
    Vector3<Wide> velocity;
    // Written out, since g++ -O1 cannot inline a reader that is passed as an argument.
    if (width == 2) {
      from = readVectors<2>(froms.next());
      position = readVectors<2>(positions.next());
      velocity = readVectors<2>(velocities.next());
    } else {
      from = readVectors<3>(froms.next());
      position = readVectors<3>(positions.next());
      velocity = readVectors<3>(velocities.next());
    }
    group.chase = {position - from, velocity, perFall};
    kernel.guess(group);
    group.time = select(clearlyInBounds(from, position, velocity), group.time, Wide{});
    group.active = group.time > 0.0;
    busy = busy || group.active;
  }
  if (!any(busy)) return 0;
  refine(kernel, room.value);
  RowSet proven = 0;
  for (std::size_t row = 0; row < kBlockRows; row += kLanes) {
    Pursuit<Wide>& group = room.value[row / kLanes];
    group.turnSpeed = 0.0;
    const Solution<Wide> found = kernel.prove(group);
    proven |= bitsOf(found.proven) << row;
    writeGroup(block, result, row, found.direction * found.speed + Vector3<Wide>{}, found.time);
  }
  return proven;
}

}  // namespace

bool isBare(const detail::Setup& setup, const Batch& batch) {
  const LinearFlight& flight = setup.flight;
  return setup.kernel.kind == detail::Kernel::fixedSpeed && setup.options.arc == Arc::low &&
         setup.options.rule.value <= setup.options.maxSpeed &&
         (flight.isStraight || fallsInVacuum(flight)) && flight.drift == Vec3{} &&
         batch.acceleration == nullptr && batch.shooterVelocity == nullptr;
}

RowSet findBareHits(const detail::Setup& setup, const Batch& block, const BatchResult& result) {
  if (!setup.flight.isStraight) return solveInVacuum(setup, block, result);
  return block.dimensions == 2 ? solveStraight<2>(setup, block, result)
                               : solveStraight<3>(setup, block, result);
}

}  // namespace leadshot
