// What aimMany() and pick() promise: the bits of aim().
#include <bit>

#include "contract.hpp"
#include "stage.hpp"

namespace leadshot::testing {
namespace {

bool sameBits(double a, double b) {
  return std::bit_cast<std::uint64_t>(a) == std::bit_cast<std::uint64_t>(b);
}

/// A vector column, kept both interleaved and split. Each array is exactly as long as it must be,
/// so that the sanitizer sees a read past its end.
class Column {
 public:
  void add(const Vec3& v, std::size_t dimensions) {
    const std::array numbers{v.x, v.y, v.z};
    for (std::size_t axis = 0; axis < dimensions; ++axis) {
      append(interleaved_, numbers.at(axis));
      append(parts_.at(axis), numbers.at(axis));
    }
  }

  void lend(const double*& whole, SplitColumn& split, Draw& draw) const {
    if (draw.oneIn(3))
      split = {parts_[0].data(), parts_[1].data(), parts_[2].empty() ? nullptr : parts_[2].data()};
    else
      whole = interleaved_.data();
  }

  static void append(std::vector<double>& column, double value) {
    column.reserve(column.size() + 1);
    column.push_back(value);
  }

 private:
  std::vector<double> interleaved_;
  std::array<std::vector<double>, 3> parts_;
};

/// Rows that vary a scenario, in all that a batch can say.
class Table {
 public:
  Table(Scenario scenario, Draw& draw) : plain_(std::move(scenario)), draw_(draw) {
    if (plain_.form != Form::path) plain_.form = Form::moving;
    const AimOptions given = plain_.options;
    plain_.options = {
        .shooterVelocity = given.shooterVelocity, .delay = given.delay, .facing = given.facing};
    plain_.wall.reset();
  }

  /// Adds a shooter, and returns the scenario that it makes.
  Scenario addShooter() {
    Scenario row = plain_;
    row.from = sharedFrom_ ? flattened(row.from) : varied(row.from);
    AimOptions& options = row.options;
    options.shooterVelocity = flattened(options.shooterVelocity);
    if (options.facing) options.facing = varied(*options.facing);
    if (!sharedFrom_ || delay_.empty()) from_.add(row.from, dimensions);
    shooterVelocity_.add(options.shooterVelocity, dimensions);
    facing_.add(options.facing.value_or(Vec3{}), dimensions);
    Column::append(delay_, options.delay);
    return row;
  }

  Scenario addTarget() {
    Scenario row = plain_;
    position_.add(row.position = varied(row.position), dimensions);
    velocity_.add(row.velocity = varied(row.velocity), dimensions);
    acceleration_.add(row.acceleration = flattened(row.acceleration), dimensions);
    Column::append(distance_, row.distance *= draw_.number(-1, 2));
    Column::append(speed_, row.speed);
    return row;
  }

  /// Of the shooters and targets so far.
  Batch batch(const Path& path) {
    Batch batch{.rows = delay_.size(), .dimensions = dimensions, .sharedFrom = sharedFrom_};
    from_.lend(batch.from, split_.from, draw_);
    position_.lend(batch.position, split_.position, draw_);
    velocity_.lend(batch.velocity, split_.velocity, draw_);
    const AimOptions& options = plain_.options;
    if (options.shooterVelocity != Vec3{})
      shooterVelocity_.lend(batch.shooterVelocity, split_.shooterVelocity, draw_);
    if (plain_.acceleration != Vec3{})
      acceleration_.lend(batch.acceleration, split_.acceleration, draw_);
    if (options.facing) facing_.lend(batch.facing, split_.facing, draw_);
    if (options.delay != 0) batch.delay = delay_.data();
    if (plain_.form == Form::path) batch.path = &path;
    batch.distance = distance_.data();
    batch.speed = speed_.data();
    batch.split = &split_;
    return batch;
  }

 private:
  Vec3 flattened(const Vec3& v) const { return {v.x, v.y, draw_.flat ? 0 : v.z}; }
  Vec3 varied(const Vec3& v) { return flattened(v * draw_.number(-1, 2)); }

  Scenario plain_;
  Draw& draw_;
  bool sharedFrom_ = draw_.oneIn(2);
  Column from_, shooterVelocity_, facing_, position_, velocity_, acceleration_;
  std::vector<double> delay_, distance_, speed_;
  SplitColumns split_;

 public:
  std::size_t dimensions = draw_.flat ? 2 : 3;
};

Shot aimAcross(const Scenario& shooter, Scenario target) {
  target.from = shooter.from;
  target.options = shooter.options;
  return Stage(target).aim();
}

struct Results {
  Results(std::size_t rows, std::size_t parts)
      : dimensions(parts), velocity(rows * parts), time(rows), delay(rows), status(rows) {}

  BatchResult room() { return {velocity.data(), time.data(), status.data(), delay.data()}; }

  bool holds(std::size_t row, const Shot& shot, bool hasDelay) const {
    const auto [x, y, z] = shot.velocity;
    // A row of two numbers cannot hold a launch that leaves the plane.
    if (dimensions == 2 && z != 0) return status[row] == Status::invalid;
    const double* parts = &velocity[row * dimensions];
    return status[row] == shot.status && sameBits(time[row], shot.time) && sameBits(parts[0], x) &&
           sameBits(parts[1], y) && (dimensions == 2 || sameBits(parts[2], z)) &&
           (!hasDelay || sameBits(delay[row], shot.delay));
  }

  std::size_t dimensions;
  std::vector<double> velocity, time, delay;
  std::vector<Status> status;
};

/// Whether a target is now within range. Empty if rounding could decide that.
std::optional<bool> isWithin(double range, const Scenario& shooter, const Scenario& target) {
  const Place place = targetAt(target, 0);
  const Real distance = norm(place.at - exact(shooter.from));
  const Real doubt = 1e-12L * (place.terms + norm(shooter.from)) + 1e-150L;
  return std::abs(distance - range) <= doubt ? std::nullopt : std::optional(distance < range);
}

}  // namespace

std::string faultInBatch(const Scenario& scenario, Draw& draw) {
  const Stage stage(scenario);
  Table table(scenario, draw);
  // Enough for a whole block of the kernels and a part of another.
  const std::size_t wanted = draw.below(scenario.hasClosedForm() ? 48 : 3);
  std::vector<Shot> shots;
  // An unresolved row has used up a whole budget, and more of them would only stall the run.
  while (shots.size() < wanted && (shots.empty() || shots.back().status != Status::unresolved)) {
    const Scenario shooter = table.addShooter();
    shots.push_back(aimAcross(shooter, table.addTarget()));
  }
  Results results(shots.size(), table.dimensions);
  stage.launcher.aimMany(table.batch(stage.path), results.room());
  for (std::size_t i = 0; i < shots.size(); ++i) {
    if (!results.holds(i, shots[i], scenario.options.facing.has_value()))
      return "aimMany: a row differs from aim";
  }
  return "";
}

std::string faultInCrowd(const Scenario& scenario, Draw& draw) {
  const Stage stage(scenario);
  Table table(scenario, draw);
  const bool isCheap = scenario.hasClosedForm() && !scenario.options.facing;
  std::vector<Scenario> shooters(1 + draw.below(isCheap ? 5 : 2));
  std::vector<Scenario> targets(draw.below(isCheap ? 10 : 3));
  std::vector<double> priority(draw.oneIn(2) ? targets.size() : 0);
  for (Scenario& shooter : shooters) shooter = table.addShooter();
  for (Scenario& target : targets) target = table.addTarget();
  for (double& rank : priority) rank = draw.oneIn(8) ? std::nan("") : draw.below(4);
  const double reach = 2 * static_cast<double>(norm(targetAt(scenario, 0).at));
  const double range = draw.oneIn(2) && reach < 1e12 ? draw.between(0, reach) : kUnlimited;

  Results results(shooters.size(), table.dimensions);
  std::vector<std::int32_t> chosen(shooters.size());
  stage.launcher.pick({table.batch(stage.path), targets.size(), range, nullptr,
                       priority.empty() ? nullptr : priority.data()},
                      {chosen.data(), results.room()});

  for (std::size_t row = 0; row < shooters.size(); ++row) {
    std::int32_t best = -1;
    Shot bestShot;
    double bestRank = -kUnlimited;
    for (std::size_t i = 0; i < targets.size(); ++i) {
      const std::optional<bool> near = isWithin(range, shooters[row], targets[i]);
      const Shot shot = aimAcross(shooters[row], targets[i]);
      if (!near || shot.status == Status::unresolved) return "";
      const double rank = priority.empty() ? -(shot.delay + shot.time) : priority[i];
      const bool fits = table.dimensions == 3 || shot.velocity.z == 0;
      if (!*near || !shot.hit() || !fits || !(rank > bestRank)) continue;
      best = static_cast<std::int32_t>(i);
      bestShot = shot;
      bestRank = rank;
    }
    if (chosen[row] != best) return "pick: another target than aim finds best";
    if (best < 0 ? results.status[row] == Status::hit || results.time[row] != 0
                 : !results.holds(row, bestShot, scenario.options.facing.has_value()))
      return "pick: a row differs from aim";
  }
  return "";
}

}  // namespace leadshot::testing
