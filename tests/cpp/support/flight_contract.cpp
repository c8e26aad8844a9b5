// What fly() promises, and a Flight.
#include <algorithm>
#include <memory>

#include "contract.hpp"
#include "stage.hpp"

namespace leadshot::testing {
namespace {

/// Of a flight's size.
constexpr Real kShare = 1e-6L;

Real heightAbove(const Surface& surface, const Vec3& point, double radius) {
  return dot(exact(point) - exact(surface.point), exact(surface.normal)) / norm(surface.normal) -
         radius;
}

std::string faultInContacts(const Scenario& scenario, const Flight& flight, Real size) {
  const Collisions& collisions = scenario.launcher.physics.collisions;
  if (std::ssize(flight.contacts()) > collisions.maxBounces + 1) return "past maxBounces";
  double last = 0;
  for (const auto& [time, position, normal, velocity, index] : flight.contacts()) {
    if (!(time >= last && time <= flight.time() * (1 + 1e-12))) return "contacts out of order";
    last = time;
    if (!std::isfinite(norm(position) + norm(velocity))) return "a contact is not finite";
    if (!(std::abs(norm(normal) - 1) < 1e-12L)) return "a normal is not a unit vector";
    if (index < 0) continue;
    const Surface& surface = scenario.surfaces.at(index);
    // A ball that starts sunk into a surface meets it where it is.
    const Real height = heightAbove(surface, position, collisions.radius);
    const Real doubt = kShare * (size + norm(surface.point));
    if (height > doubt || height < -collisions.radius - doubt)
      return "a contact is off its surface";
  }
  return "";
}

bool tunnels(const Scenario& scenario, const std::vector<Vec3>& points, Real size) {
  const double radius = scenario.launcher.physics.collisions.radius;
  return std::ranges::any_of(scenario.surfaces, [&](const Surface& surface) {
    const Real doubt = kShare * (size + norm(surface.point));
    bool wasInFront = false;
    for (const Vec3& point : points) {
      const Real height = heightAbove(surface, point, radius);
      if (wasInFront && height < -doubt) return true;
      wasInFront = wasInFront || height > doubt;
    }
    return false;
  });
}

std::string faultInPass(const Stage& stage, const Flight& flight, Real size) {
  const Scenario& scenario = stage.game.scenario;
  const auto [time, distance, offset] = flight.closest(stage.target());
  if (!(time >= 0 && time <= flight.time() && distance >= 0)) return "closest: not a pass";
  const auto gapAt = [&](double at) {
    return norm(targetAt(scenario, at).at - exact(flight.positionAt(at)));
  };
  const Real doubt = kShare * (size + targetAt(scenario, flight.time()).terms);
  if (std::abs(gapAt(time) - distance) > doubt) return "closest: another distance than then";
  // Only a steady target cannot slip between samples.
  if (scenario.form != Form::moving) return "";
  constexpr int kSamples = 16;
  for (int i = 0; i <= kSamples; ++i) {
    if (gapAt(flight.time() * i / kSamples) < distance - doubt) return "closest: a nearer pass";
  }
  return "";
}

}  // namespace

std::string faultInFollowing(const Scenario& scenario, Draw& draw) {
  const Stage stage(scenario);
  const Shot shot = stage.aim();
  if (shot.status == Status::invalid) return "";
  const double maxTime = shot.time * (shot.hit() ? 1 : draw.number(0, 8));
  const auto room = std::make_unique<FlightBuffer<2048>>();
  const Flight flight =
      fly(stage.launcher.options().physics, {shot.origin, shot.velocity}, maxTime, *room);
  if (flight.error() != nullptr) return std::isnan(flight.time()) ? "" : "fly: failed, with a time";
  if (!(flight.time() >= 0 && flight.time() <= maxTime)) return "fly: past maxTime";

  const std::size_t segments = 1 + draw.below(40);
  std::vector<Vec3> points;
  flight.trace(segments, [&](const Vec3& point) { points.push_back(point); });
  if (points.size() != segments + 1) return "trace: wrong points";
  Real size = 1 + norm(shot.velocity) * (maxTime + scenario.launcher.physics.dt);
  // fly() counts a time within 1e-9 steps of a step as that step, whose move may be the first kick.
  const Physics& physics = scenario.launcher.physics;
  size += 1e-9L / kShare * physics.dt * physics.dt * norm(physics.pull());
  for (const Vec3& point : points) size += norm(point);
  if (!std::isfinite(size + norm(flight.velocity()))) return "fly: a number is not finite";

  const Exact origin = exact(shot.origin);
  const auto flown = fly(scenario, exact(shot.velocity), maxTime, origin);
  if (flown && norm(origin + flown->at - exact(flight.position())) > kShare * (size + flown->terms))
    return "fly: off the flight";
  const Real missed = norm(exact(flight.position()) - exact(shot.impact));
  if (shot.hit() && missed > shot.miss + 2 * kShare * size) return "fly: a hit misses";
  if (tunnels(scenario, points, size)) return "fly: through a surface";
  const std::string fault = faultInContacts(scenario, flight, size);
  return fault.empty() ? faultInPass(stage, flight, size) : "fly: " + fault;
}

}  // namespace leadshot::testing
