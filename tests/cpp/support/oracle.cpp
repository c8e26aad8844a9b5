#include "oracle.hpp"

#include <algorithm>

#include "step_loop.hpp"

namespace leadshot::testing {
namespace {

/// Some steps of a linear engine:  v' = (1 − loss)·v + kick·g  and  p' = p + move·v + drop·g.
struct Steps {
  Real loss = 0, kick = 0, move = 0, drop = 0;

  Steps then(const Steps& next) const {
    return {loss + next.loss * (1 - loss), kick * (1 - next.loss) + next.kick,
            move + next.move * (1 - loss), drop + next.drop + next.move * kick};
  }
};

Steps oneStep(const Scenario& scenario) {
  const Physics& physics = scenario.launcher.physics;
  const auto [keep, kick, move, drop] = physics.step;
  if (scenario.ownStep) return {1.0L - keep, kick, move, drop};
  Steps step;
  for (const char stage : stagesOf(physics.order)) {
    if (stage == 'g') step = step.then({.kick = physics.dt});
    if (stage == 'd') step = step.then({.loss = 1.0L - keep});
    if (stage == 'm') step = step.then({.move = physics.dt});
  }
  return step;
}

/// By repeated doubling, since a flight can have 1e36 steps.
Steps linearSteps(const Scenario& scenario, Real time) {
  const Steps one = oneStep(scenario);
  const Real count = time / scenario.launcher.physics.dt;
  const Real share = count - std::floor(count);
  Steps all;
  Steps power = one;
  Real left = std::floor(count);
  while (left > 0) {
    const Real half = std::floor(left / 2);
    if (left > 2 * half) all = all.then(power);
    power = power.then(power);
    left = half;
  }
  return all.then({.move = one.move * share, .drop = one.drop * share});
}

Steps linearCurve(Real drag, Real time) {
  const Real x = drag * time;
  if (x > 1e-3L)
    return {.move = -std::expm1(-x) / drag, .drop = (x + std::expm1(-x)) / drag / drag};
  const Real drop = time * time / 2 * (1 - x / 3 * (1 - x / 4 * (1 - x / 5 * (1 - x / 6))));
  return {.move = time - drag * drop, .drop = drop};
}

/// The classic Runge–Kutta method, in the frame of the wind.
std::optional<Exact> integrate(const Physics& physics, Exact u, Real time) {
  const Exact gravity = exact(physics.pull());
  const auto resistance = [&](const Exact& v) {
    return physics.drag + physics.quadraticDrag * norm(v);
  };
  const auto slope = [&](const Exact& v) { return gravity - v * resistance(v); };
  const Real settling = std::sqrt(physics.quadraticDrag * norm(gravity));
  Exact p;
  for (int step = 0; step < kMaxSteps; ++step) {
    const Exact a = slope(u);
    if (time <= 0 || norm(a) < 1e-12L * norm(gravity)) return p + u * time;
    // |u| has a corner at the top of a steep flight, which needs shorter steps.
    const Real corner =
        std::clamp(4 * norm(u) * settling / (norm(gravity) + 1e-4000L), 0.05L, 1.0L);
    const Real h =
        std::min(time, 0.015L / (resistance(u) + (settling > 0 ? settling / corner : 0)));
    const Exact b = slope(u + a * (h / 2));
    const Exact c = slope(u + b * (h / 2));
    const Exact d = slope(u + c * h);
    p = p + (u + (a + b + c) * (h / 6)) * h;
    u = u + (a + (b + c) * 2.0L + d) * (h / 6);
    time -= h;
  }
  return std::nullopt;
}

Place onPath(const Scenario& scenario, Real time) {
  std::vector<Vec3> points = scenario.points;
  if (scenario.loop) points.push_back(points.front());
  const auto legTo = [&](std::size_t i) { return exact(points[i]) - exact(points[i - 1]); };
  Real total = 0;
  for (std::size_t i = 1; i < points.size(); ++i) total += norm(legTo(i));

  const Real terms =
      norm(points.front()) + total + std::abs(scenario.distance) + std::abs(scenario.speed * time);
  Real left = scenario.distance + scenario.speed * time;
  if (scenario.loop && total > 0) left -= total * std::floor(left / total);
  for (std::size_t i = 1; i < points.size(); ++i) {
    const Real leg = norm(legTo(i));
    if (left < leg) return {exact(points[i - 1]) + legTo(i) * (left > 0 ? left / leg : 0), terms};
    left -= leg;
  }
  return {exact(points.back()), terms};
}

}  // namespace

std::optional<Place> fly(const Scenario& scenario, const Exact& velocity, Real time,
                         const std::optional<Exact>& origin) {
  const Physics& physics = scenario.launcher.physics;
  const Exact gravity = exact(physics.pull());
  const Exact blown = exact(physics.wind) * time;
  const Exact airspeed = velocity - exact(physics.wind);
  if (scenario.hasClosedForm()) {
    const Steps steps =
        physics.dt > 0 ? linearSteps(scenario, time) : linearCurve(physics.drag, time);
    return Place{blown + airspeed * steps.move + gravity * steps.drop,
                 norm(blown) + norm(airspeed) * steps.move +
                     norm(gravity) * (steps.drop + physics.dt * time)};
  }
  if (physics.dt > 0) return runSteps(scenario, velocity, time, origin);
  if (!physics.isBallistic() || scenario.collides()) return std::nullopt;
  const auto moved = integrate(physics, airspeed, time);
  if (!moved) return std::nullopt;
  return Place{blown + *moved, norm(blown) + norm(*moved) + norm(velocity) * time};
}

Place targetAt(const Scenario& scenario, Real time) {
  if (scenario.form == Form::path) return onPath(scenario, time);
  const Exact velocity = exact(scenario.velocity);
  // A game with steps gives it speed and moves it in the projectile's order.
  const Physics& physics = scenario.launcher.physics;
  const std::string_view stages = stagesOf(physics.order);
  const Real dt = scenario.form == Form::function ? 0 : physics.dt;
  const Real lead = stages.find('g') < stages.find('m') ? dt : -dt;
  const Exact pushed = exact(scenario.acceleration) * (time * (time + lead) / 2);
  Exact at = exact(scenario.position) + velocity * time + pushed;
  if (const Real rate = norm(scenario.turn); rate > 0) {
    // The integral of Rodrigues' rotation formula.
    const Exact axis = exact(scenario.turn) * (1 / rate);
    const Real half = std::sin(rate * time / 2);
    at = at + cross(axis, velocity) * (2 * half * half / rate) +
         cross(axis, cross(axis, velocity)) * (time - std::sin(rate * time) / rate);
  }
  const Vec3 jump = static_cast<double>(time) > scenario.jumpTime ? scenario.jump : Vec3{};
  return {at + exact(jump), norm(scenario.position) + norm(jump) + norm(velocity) * time +
                                norm(scenario.acceleration) * time * (time + physics.dt)};
}

Exact upOf(const Scenario& scenario) {
  const Vec3& gravity = scenario.launcher.physics.gravity;
  const Vec3& given = scenario.launcher.up;
  const bool leftOut = given == Vec3{0, 1, 0} && std::signbit(given.x) && !std::signbit(given.z);
  const Exact up = leftOut && gravity != Vec3{} ? exact(gravity) * -1.0L : exact(given);
  return up * (1 / norm(up));
}

std::optional<Real> topOf(const Scenario& scenario, const Exact& velocity, Real until) {
  // A flight that curls or bounces has more than one top.
  if (scenario.isOpaque()) return std::nullopt;
  const Exact up = upOf(scenario);
  bool flown = true;
  const auto heightAt = [&](Real time) {
    const auto place = fly(scenario, velocity, time);
    flown = flown && place;
    return place ? dot(place->at, up) : 0;
  };
  // Golden sections. A formula can span any time, and a stepped flight peaks in a corner.
  const Physics& physics = scenario.launcher.physics;
  const int rounds = physics.hasClosedForm() ? 160 : physics.dt > 0 ? 64 : 28;
  constexpr Real kShare = 0.6180339887498948482L;
  Real low = 0;
  Real high = until;
  Real best = kShare * until;
  Real top = heightAt(best);
  for (int round = 0; round < rounds && flown; ++round) {
    const Real far = best - low > high - best ? low : high;
    const Real next = far + (best - far) * kShare;
    const Real height = heightAt(next);
    if (height > top || (height == top && next < best)) {
      (next > best ? low : high) = best;
      best = next;
      top = height;
    } else {
      (next > best ? high : low) = next;
    }
  }
  return flown ? std::optional(std::max({top, heightAt(until), 0.0L})) : std::nullopt;
}

}  // namespace leadshot::testing
