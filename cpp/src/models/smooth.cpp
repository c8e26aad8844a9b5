// Flights with no closed form, flown step by step.
#include "core/flight_model.hpp"
#include "core/launch_rule.hpp"
#include "models/shooting.hpp"

namespace leadshot {
namespace {

Simulation launch(const Trajectory& t) { return {t.setup.options.physics, t.velocity, t.budget}; }

Simulation& simulationAt(Trajectory& t, double time) {
  if (!t.simulation || time < t.simulation->time()) t.simulation = launch(t);
  t.simulation->flyTo(time);
  return *t.simulation;
}

/// Whether even a faster shot, straight up, has sunk below the target for good.
bool simulatedEndsBy(const Problem& problem, const Scale& scale, const Cone& cone, double time) {
  const detail::Setup& setup = problem.setup;
  const Physics& physics = setup.options.physics;
  const MovingTarget centre = advanced(problem.trend.centre, time);
  if (setup.gravity == 0 || dot(centre.acceleration, setup.up) < 0) return false;

  const double fastest = cone.sideVertical > 0 ? cone.speed : simulatedSpeedLimit(problem, scale);
  // The margin is for slanted shots, which sink a little slower under quadratic drag.
  const double speed = 1.25 * (fastest + length(problem.inherited) + length(physics.wind));
  const double limit = 0.5 / (physics.quadraticDrag * physics.dt);
  Simulation flight(physics, physics.wind + setup.up * lesser(speed, limit), problem.request.budget,
                    1e-4);
  const double height = dot(flight.flyTo(0.8 * time), setup.up) + setup.options.barrel;
  const double sinking = dot(flight.velocity(), setup.up);
  return sinking < 0 && height < dot(centre.position, setup.up) - problem.trend.wobble &&
         0.8 * sinking < dot(centre.velocity, setup.up);
}

class SmoothModel final : public FlightModel {
 public:
  using FlightModel::FlightModel;

  bool covers(const Physics& /*physics*/) const override { return true; }
  Vec3 positionAt(Trajectory& t, double time) const override {
    return simulationAt(t, time).flyTo(time);
  }
  Vec3 velocityAt(Trajectory& t, double time) const override {
    return simulationAt(t, time).velocity();
  }
  double accelerationFrom(Trajectory& t, double time) const override {
    const Physics& physics = t.setup.options.physics;
    const Simulation& simulation = simulationAt(t, time);
    const double airspeed = length(simulation.velocity() - physics.wind);
    const Vec3& keep = physics.axisDrag.keep;
    const double axisRate = physics.dt > 0 ? largestPart(Vec3{1, 1, 1} - keep) / physics.dt : 0;
    return physics.dt == 0
               ? length(simulation.acceleration())
               : t.setup.gravity + length(physics.axisDrag.slowdown) +
                     (t.setup.flight.drag + axisRate + physics.quadraticDrag * airspeed) * airspeed;
  }
  Summit summit(Trajectory& t, double until) const override {
    const Vec3& up = t.setup.up;
    const Physics& physics = t.setup.options.physics;
    const double end = lesser(until, 1e30);
    // Without an updraft, a flight that sinks never rises again.
    const bool mayRecover = dot(physics.wind, up) > 0;
    Simulation flight = launch(t);
    Summit best;
    const auto consider = [&](double time, const Vec3& position) {
      if (dot(position, up) > best.height) best = {time, dot(position, up)};
    };

    for (bool flying = true; flying;) {
      const Simulation before = flight;
      const double rise = dot(flight.velocity(), up);
      if (rise <= 0 && !mayRecover) return best;
      flying = flight.stepToward(end);
      consider(flight.time(), flight.position());
      if (physics.dt > 0 || rise <= 0 || dot(flight.velocity(), up) > 0) continue;

      // The top is inside this step: Newton's method on the upward velocity.
      Simulation near = before;
      for (int round = 0; round < 4; ++round) {
        const double top = near.time() - dot(near.velocity(), up) / dot(near.acceleration(), up);
        near = before;
        const Vec3 position = near.flyTo(bounded(top, before.time(), flight.time()));
        consider(near.time(), position);
      }
      return best;
    }
    consider(end, flight.flyTo(end));
    return best;
  }

  bool climbIgnoresHeading(const detail::Setup& /*setup*/) const override { return false; }
  Gap gapAt(const Problem& problem, const Scale& scale, double time,
            const Vec3* near) const override {
    return simulatedGap(problem, scale, time, near);
  }
  double fastestLaunch(const Problem& problem, const Scale& scale) const override {
    return simulatedSpeedLimit(problem, scale);
  }
  bool fasterGoesFarther(const Problem& problem, double speed) const override {
    const Physics& physics = problem.setup.options.physics;
    return !((speed + length(problem.inherited - physics.wind)) * physics.quadraticDrag *
                 physics.dt >
             0.5);
  }
  ConeBend bendBetween(const Problem& problem, const Cone& /*cone*/, const Sample& a,
                       const Sample& b) const override {
    // The corners between an engine's steps are too small for samples to show.
    const Physics& physics = problem.setup.options.physics;
    const double kick =
        2 * physics.dt * (problem.setup.gravity + length(physics.axisDrag.slowdown));
    return {.radius = {kick * lesser(b.time() - a.time(), physics.dt) / 4, kick}};
  }
  bool endsBy(const Problem& problem, const Scale& scale, const Cone& cone,
              double time) const override {
    return simulatedEndsBy(problem, scale, cone, time);
  }
  std::optional<Shot> outermostHit(const Problem& problem, const Cone& /*cone*/,
                                   Arc arc) const override {
    return arc == Arc::low && problem.setup.rule->fixesSpeed() ? quickSimulatedHit(problem)
                                                               : std::nullopt;
  }
  std::optional<Shot> slowestShot(const Problem& /*problem*/) const override {
    return std::nullopt;
  }
};

}  // namespace

const FlightModel& smoothModel() {
  static constexpr SmoothModel kModel({5e-7, 1e-8, 1e-8, 1e-5, 1e-3, 1e-4, false, false});
  return kModel;
}

}  // namespace leadshot
