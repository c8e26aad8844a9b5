// Phaser Arcade's drag and clamps. Each axis moves by itself, in closed pieces, and ends the
// farther the faster it starts. So the launch for a time is three inversions in one dimension, with
// no stepping.
#include <array>

#include "core/scale.hpp"
#include "features/arcade/axis.hpp"
#include "features/gaps/lever.hpp"
#include "features/gaps/search_horizon.hpp"
#include "features/gaps/summit.hpp"

namespace leadshot {
namespace {

/// Arcade stops a damped axis when the whole body is slower than this.
constexpr double kRestSpeed = 0.001;
/// A first step can stop a range of launches alike. This much slope tells them apart, and moves the
/// end of a flight by as small a share.
constexpr double kLeastLever = 1e-9;

using Parts = std::array<double, 3>;
Parts partsOf(const Vec3& v) { return {v.x, v.y, v.z}; }
Vec3 vectorOf(const Parts& parts) { return {parts[0], parts[1], parts[2]}; }

/// The length of a step in the engine's own time, in which its velocities count.
double ownStepOf(const Physics& physics) {
  const double step = physics.step.move / physics.step.keep;
  return abs(step - physics.dt) <= 1e-9 * physics.dt ? physics.dt : step;
}

struct Axes {
  explicit Axes(const Physics& physics) : each{of(physics, 0), of(physics, 1), of(physics, 2)} {}

  static Axis of(const Physics& physics, std::size_t i) {
    const double step = ownStepOf(physics);
    const double most = physics.maxVelocity ? partsOf(*physics.maxVelocity)[i] : kUnlimited;
    return {partsOf(physics.pull())[i] * step,
            partsOf(physics.axisDrag.keep)[i] * physics.step.keep,
            partsOf(physics.axisDrag.slowdown)[i] * step, most < kMaxMagnitude ? most : kUnlimited};
  }

  std::array<Axis, 3> each;
  /// The last launch found. The next inversion starts there, and so stays on the same piece.
  Vec3 lastLaunch{};
};

/// All axes together, in the frame of the wind.
class AxesInFlight {
 public:
  AxesInFlight(const Axes& axes, const Vec3& airspeed, int& budget)
      : axes_(axes.each), budget_(budget) {
    for (std::size_t i = 0; i < 3; ++i) states_[i].velocity = partsOf(airspeed)[i];
  }

  Vec3 travel() const { return {states_[0].travel, states_[1].travel, states_[2].travel}; }
  Vec3 airspeed() const { return {states_[0].velocity, states_[1].velocity, states_[2].velocity}; }

  /// Only coming to rest ties the axes together, so it strides over all steps where that cannot be.
  void advance(double steps) {
    const bool mayRest = axes_[0].isDamped() || axes_[1].isDamped() || axes_[2].isDamped();
    for (double stride = steps; steps > 0;) {
      stride = lesser(stride, steps);
      std::array<Axis::State, 3> next;
      bool moving = !mayRest;
      for (std::size_t i = 0; i < 3; ++i) {
        next[i] = axes_[i].after(states_[i], stride, budget_);
        const auto [start, end] = std::pair(states_[i].velocity, next[i].velocity);
        moving = moving || lesser(start, end) > kRestSpeed || greater(start, end) < -kRestSpeed;
      }
      budget_ -= mayRest ? 12 : 4;
      if (budget_ < 0) {
        states_.fill({NAN, NAN});
        return;
      }
      if (!moving && stride > 1) {
        stride = floor(stride / 2);
        continue;
      }
      if (!moving && rest(next)) {
        // Nothing changes any more.
        for (Axis::State& state : states_) state.travel += state.velocity * steps;
        return;
      }
      states_ = next;
      steps -= stride;
      stride *= 2;
    }
  }

 private:
  /// Applies Arcade's test to one step, x before y before z. Returns whether the step changes no
  /// velocity.
  bool rest(std::array<Axis::State, 3>& next) const {
    Parts seen;
    for (std::size_t i = 0; i < 3; ++i) seen[i] = states_[i].velocity + axes_[i].kick();
    bool same = true;
    for (std::size_t i = 0; i < 3; ++i) {
      seen[i] = next[i].velocity;
      if (axes_[i].isDamped() && length(vectorOf(seen)) < kRestSpeed) {
        next[i].travel = states_[i].travel;
        seen[i] = next[i].velocity = 0;
      }
      same = same && next[i].velocity == states_[i].velocity;
    }
    return same;
  }

  const std::array<Axis, 3>& axes_;
  std::array<Axis::State, 3> states_;
  int& budget_;
};

struct Place {
  Vec3 position;
  /// Of the segment.
  Vec3 velocity;
};

Place placeAt(Trajectory& flight, double time) {
  const Physics& physics = flight.setup.options.physics;
  const double steps = floor(time / physics.dt);
  AxesInFlight body(flight.scratch.get<Axes>(physics), flight.velocity - physics.wind,
                    flight.budget);
  body.advance(steps);
  const double step = ownStepOf(physics);
  const Vec3 before = body.travel() * step;
  body.advance(1);
  const Vec3 airspeed = body.airspeed() * (step / physics.dt);
  return {before + airspeed * (time - steps * physics.dt) + physics.wind * time,
          airspeed + physics.wind};
}

constexpr ModelTraits traitsWith(GapKind gap) {
  return {.hitError = 5e-7,
          .touchOfDistance = 5e-9,
          .touchOfGap = 5e-9,
          .minimumPrecision = 1e-7,
          .edgePrecision = 1e-10,
          .sameSpeed = 1e-5,
          .sameTime = 1e-6,
          .rangePrecision = 1e-5,
          .rangeMargin = 1e-4,
          .provesBounds = false,
          .fitsKernels = false,
          .gap = gap};
}

class ArcadeModel final : public FlightModel {
 public:
  using FlightModel::FlightModel;

  Vec3 positionAt(Trajectory& flight, double time) const override {
    return placeAt(flight, time).position;
  }
  Vec3 velocityAt(Trajectory& flight, double time) const override {
    return placeAt(flight, time).velocity;
  }

  double straightFor(Trajectory& flight, double time, double tolerance) const override {
    const Physics& physics = flight.setup.options.physics;
    const double pace = greater(1.0, ownStepOf(physics) / physics.dt);
    const double damping =
        largestPart(Vec3{1, 1, 1} - physics.axisDrag.keep * physics.step.keep) / physics.dt;
    return straightUnder((flight.setup.gravity + length(physics.axisDrag.slowdown)) * pace * pace +
                             damping * length(velocityAt(flight, time) - physics.wind),
                         tolerance);
  }

  Summit summit(Trajectory& flight, double until) const override {
    const Vec3& up = flight.setup.up;
    const Physics& physics = flight.setup.options.physics;
    const Axes& axes = flight.scratch.get<Axes>(physics);
    const Parts launch = partsOf(flight.velocity - physics.wind);
    const auto riseAt = [&](double steps) {
      flight.budget -= 4;
      Vec3 velocity = physics.wind;
      for (std::size_t i = 0; i < 3; ++i) {
        Parts part{};
        if (partsOf(up)[i] != 0)
          part[i] = axes.each[i].after({.velocity = launch[i]}, steps + 1, flight.budget).velocity;
        velocity = velocity + vectorOf(part);
      }
      return dot(velocity, up);
    };
    return summitByRise(flight, until, physics.dt, riseAt);
  }

  bool climbIgnoresHeading(const detail::Setup& setup) const override {
    return largestPart(setup.up) == 1 && setup.options.physics.wind == Vec3{};
  }

  Gap gapTo(const Problem& problem, const Vec3& point, double time,
            double /*accuracy*/) const override {
    const Physics& physics = problem.setup.options.physics;
    Work& work = problem.request.work;
    auto& axes = work.scratch.get<Axes>(physics);
    const double steps = time / physics.dt;
    const double step = ownStepOf(physics);
    const double carry = time * (step / physics.dt) /
                         (1 + steps * greater(axes.each[0].decay(), axes.each[1].decay()));
    const auto invert = [&](const Vec3& goal, double lever, const Vec3& guess) {
      // An axis counts in steps, and in the frame of the wind.
      const Parts travel = partsOf((goal - physics.wind * (time + lever)) * (1 / step));
      Inversion found;
      Parts airspeed;
      for (std::size_t i = 0; i < 3; ++i) {
        const Axis::State launch = axes.each[i].launchFor(
            travel[i], steps, lever / step, partsOf(guess - physics.wind)[i], work.budget);
        airspeed[i] = launch.velocity;
        found.addSlope(launch.velocity - partsOf(problem.inherited - physics.wind)[i],
                       launch.travelSlope * step);
      }
      found.velocity = vectorOf(airspeed) + physics.wind;
      return found;
    };
    return leveredGap(problem, point, time, carry, kLeastLever * carry, axes.lastLaunch, invert);
  }

  bool findsEveryLaunch(const Problem& problem) const override {
    // The inversions leave out coming to rest.
    const Physics& physics = problem.setup.options.physics;
    return physics.axisDrag.keep * physics.step.keep == Vec3{1, 1, 1} ||
           scaleOf(problem).speed > 100 * kRestSpeed;
  }

  ConeBend bendBetween(const Problem& problem, const Cone& cone, const Sample& a,
                       const Sample& b) const override {
    const Physics& physics = problem.setup.options.physics;
    const double span = b.time() - a.time();
    if (span < physics.dt / 4) return {};
    // Dead zones make a staircase of the launch, which can cross a cone several times in a row.
    double stair = 0;
    for (const Axis& axis : problem.request.work.scratch.get<Axes>(physics).each)
      stair += axis.deadZone();
    const double kick =
        2 * physics.dt * (problem.setup.gravity + length(physics.axisDrag.slowdown));
    return cone.bendOf(
        {stair * b.gap.carry + kick * physics.dt / 4, stair > 0 ? kMaxMagnitude * kick : kick});
  }

  bool endsBy(const Problem& problem, const Cone& cone, double time) const override {
    return cone.sideVertical > 0 && hasSunkBelowTarget(problem, cone.speed, time);
  }
};

}  // namespace

const FlightModel& arcadeModel() {
  static constexpr ArcadeModel kModel(traitsWith(GapKind::whole));
  return kModel;
}

/// A launch past the clamp is no root of the gap.
const FlightModel& clampedArcadeModel() {
  static constexpr ArcadeModel kModel(traitsWith(GapKind::partial));
  return kModel;
}

}  // namespace leadshot
