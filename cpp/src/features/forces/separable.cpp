// fallGravity, maxFallSpeed, firstKeep and `keep` by axis. Each axis moves by itself, and ends the
// farther the faster it starts. So the launch for a time is three inversions in one dimension.
#include "core/scale.hpp"
#include "features/forces/ramps.hpp"
#include "features/gaps/search_horizon.hpp"
#include "features/simulation/mixture.hpp"

namespace leadshot {
namespace {

bool isAlong(const Vec3& a, const Vec3& b) { return length(cross(a, b)) <= 1e-15 * length(a); }

class SeparableModel final : public RampModel {
 public:
  const char* prepare(detail::Setup& setup) const override {
    const Physics& physics = setup.options.physics;
    const Vec3 down = physics.changesFall() ? setup.down : Vec3{0, -1, 0};
    const Vec3 side = perpendicular(down);
    const std::array<Vec3, 3> axes{down, side, cross(down, side)};
    for (std::size_t i = 0; i < 3; ++i) setup.ramps[i] = rampAlong(axes[i], setup);
    setup.ramps[0].forwardPull += (physics.fallGravity - 1) * length(physics.gravity);
    setup.ramps[0].most = physics.maxFallSpeed;
    return nullptr;
  }

  bool climbIgnoresHeading(const detail::Setup& setup) const override {
    return isAlong(setup.up, setup.ramps[0].axis) || isAlong(setup.up, setup.ramps[1].axis) ||
           isAlong(setup.up, setup.ramps[2].axis);
  }

  ConeBend bendBetween(const Problem& problem, const Cone& cone, const Sample& a,
                       const Sample& b) const override {
    const Ramp& fall = problem.setup.ramps[0];
    const double dt = fall.flight.dt;
    if (b.time() - a.time() < dt / 4) return {};
    // The jumps make a staircase of the launch, which can cross a cone several times in a row.
    const double stair =
        lesser(abs(fall.forwardPull - fall.backwardPull), abs(fall.backwardPull)) * dt;
    const double kick = 2 * dt * (problem.setup.gravity + abs(fall.forwardPull));
    return cone.bendOf(
        {stair * b.gap.carry + kick * dt / 4, stair > 0 ? kMaxMagnitude * kick : kick});
  }

  bool mayHideHits(const Problem& problem) const override {
    const detail::Setup& setup = problem.setup;
    // A turret's search can lose its way on the stairs that jumps make of the gap.
    if (setup.jumpRate > 0 && problem.request.turns()) return true;
    // A launch that `maxFallSpeed` cuts falls at that speed from the start.
    const Scale scale = scaleOf(problem);
    for (double time = scale.quick / 16; time < 2 * scale.patience; time *= 2) {
      if (dot(problem.targetAt(time), setup.down) > setup.ramps[0].most * time / 2) return true;
    }
    return false;
  }

  bool endsBy(const Problem& problem, const Cone& cone, double time) const override {
    return cone.sideVertical > 0 && hasSunkBelowTarget(problem, cone.speed, time);
  }

 private:
  Vec3 follow(Trajectory& flight, double time, double RampState::* part) const override {
    Vec3 sum;
    for (const Ramp& ramp : flight.setup.ramps) {
      const RampState state =
          rampAt(ramp, dot(flight.velocity, ramp.axis), time, flight.budget, flight.isUnderWay);
      if (state.isTied) {
        // Only the game's own arithmetic can tell on which side the tie falls.
        Mixture loop(flight.setup, flight.velocity, /*rough=*/false, /*knowsTop=*/false,
                     flight.isUnderWay);
        loop.advance(time, flight.budget);
        return part == &RampState::position ? loop.at(time).position : loop.at(time).velocity;
      }
      sum = sum + ramp.axis * (state.*part);
    }
    return sum;
  }

  Inversion invert(const Problem& problem, const Vec3& goal, double time, double lever,
                   const Vec3& guess) const override {
    Inversion found;
    for (const Ramp& ramp : problem.setup.ramps) {
      const auto [velocity, slope] =
          rampLaunchFor(ramp, dot(goal, ramp.axis), time, lever, dot(guess, ramp.axis),
                        problem.request.work.budget);
      found.velocity = found.velocity + ramp.axis * velocity;
      found.addSlope(velocity - dot(problem.inherited, ramp.axis), slope);
    }
    return found;
  }
};

}  // namespace

const FlightModel& separableModel() {
  static constexpr SeparableModel kModel;
  return kModel;
}

}  // namespace leadshot
