// Blames the fewest options that, once they are fitted, reproduce the recording.
#include "leadshot/explain.hpp"

#include <bit>

#include "features/contacts/tracer.hpp"
#include "features/contacts/track.hpp"
#include "features/explain/disturbance.hpp"
#include "features/explain/options_fit.hpp"
#include "flight/step_order.hpp"

namespace leadshot {
namespace {

using Verdict = Explanation::Verdict;

constexpr unsigned kAllCauses = 2 * bitOf(Cause::keepByAxis) - 1;
/// Wind and the like can stand in for a pair of the usual causes, so each counts as three.
constexpr unsigned kRareCauses = kAllCauses - (bitOf(Cause::thrust) - 1);
constexpr int kRareCount = 3;
/// So many causes are tried before a contact is looked for, and so many in all.
constexpr int kFewCauses = 2;
constexpr int kMostCauses = 5;
/// Misfits under the tolerance over this are alike: they are what a fit leaves of exact numbers.
constexpr double kFinestShare = 1000;

/// A continuous physics has no step, so this is the one that puts its flight on the positions.
double stepOnCurve(const detail::Setup& setup, const Positions& flight, const Vec3& velocity) {
  int budget = kFlightBudget;
  Trajectory path{setup, velocity, budget};
  path.origin = flight.points[0];
  const double speed = length(velocity);
  double dt = 2 * length(flight.moveOf(0)) /
              (speed + sqrt(speed * speed + 2 * setup.gravity * length(flight.moveOf(0))));
  // Newton's method, on ever later positions.
  constexpr int kRounds = 24;
  std::size_t step = 1;
  for (int round = 0; round < kRounds; ++round, step = lesser(2 * step, flight.steps())) {
    const auto steps = static_cast<double>(step);
    const Vec3 off = flight.points[step] - path.origin - path.at(steps * dt);
    const Vec3 rate = path.arrivalAt(steps * dt) * steps;
    const double change = dot(off, rate) / dot(rate, rate);
    if (abs(change) < dt / 2) dt += change;
  }
  return dt;
}

/// Flies the physics beside the recording, until either ends.
void compare(const detail::Setup& setup, const Positions& flight, const Vec3& velocity, double dt,
             Explanation& found) {
  int budget = kFlightBudget;
  Tracer tracer(setup, {flight.points[0], velocity});
  FlightLeg leg;
  for (std::size_t step = 1; step <= flight.steps(); ++step) {
    const double time = static_cast<double>(step) * dt;
    const auto isShort = [&] { return tracer.ahead.time < time - kOnStep * dt; };
    while (isShort() && !tracer.end && budget > 0)
      leg = tracer.next(static_cast<double>(flight.steps()) * dt, budget);
    const bool isLost = !isFinite(tracer.ahead.position) || budget <= 0;
    if (isShort() && !isLost) return;
    const Vec3 flown = LegPath(setup, leg, budget).at(time - leg.time);
    const double off = isLost ? kMaxMagnitude : length(flown - flight.points[step]);
    found.misfit = greater(found.misfit, off);
    if (found.step == 0 && !(off <= flight.tolerance)) found.step = step;
  }
}

SteppedOptions optionsOf(const detail::Setup& setup, double dt) {
  const Physics& physics = setup.options.physics;
  const double keep = physics.dt > 0 ? physics.step.keep : exp(-physics.drag * dt);
  return {dt,
          physics.gravity,
          keep,
          setup.order,
          physics.quadraticDrag,
          physics.wind,
          physics.acceleration,
          physics.fallGravity,
          physics.maxFallSpeed,
          physics.thrust,
          physics.topSpeed,
          physics.keepByAxis};
}

/// Whether a smaller or a larger force than was described is none at all. A fit only gets near
/// that.
void dropIdleForces(const OptionsFit& fit, double tolerance, Explanation& found) {
  const SteppedOptions none{.gravity = {}};
  const auto tryWithout = [&](Cause cause, auto SteppedOptions::* option) {
    SteppedOptions without = found.seen;
    without.*option = none.*option;
    if (found.blames(cause) && fit.misfitOf(without) <= tolerance) found.seen = without;
  };
  using enum Cause;
  tryWithout(gravity, &SteppedOptions::gravity);
  tryWithout(keep, &SteppedOptions::keep);
  tryWithout(quadraticDrag, &SteppedOptions::quadraticDrag);
  tryWithout(acceleration, &SteppedOptions::acceleration);
  tryWithout(fallGravity, &SteppedOptions::fallGravity);
  tryWithout(maxFallSpeed, &SteppedOptions::maxFallSpeed);
  tryWithout(thrust, &SteppedOptions::thrust);
  tryWithout(topSpeed, &SteppedOptions::topSpeed);
  tryWithout(wind, &SteppedOptions::wind);
  // A gravity that has gone and a push that has come are one gravity along another axis.
  if (found.blames(gravity) && found.blames(acceleration) && found.seen.gravity == Vec3{}) {
    found.seen.gravity = found.seen.acceleration - found.described.acceleration;
    found.seen.acceleration = found.described.acceleration;
    found.causes -= bitOf(acceleration);
  }
}

/// Tries each set of `count` causes among the `possible`, beside the `certain` ones.
bool blame(const Positions& flight, const Vec3& velocity, unsigned certain, unsigned possible,
           int count, Explanation& found) {
  double best = kUnlimited;
  for (unsigned causes = 0; causes <= kAllCauses; ++causes) {
    const int weight =
        std::popcount(causes) + (kRareCount - 1) * std::popcount(causes & kRareCauses);
    if (weight != count || (causes & (certain | ~possible)) != 0) continue;
    const bool reorders = ((causes | certain) & bitOf(Cause::order)) != 0;
    for (int order = 0; order < (reorders ? kStepOrders : 1); ++order) {
      SteppedOptions options = found.described;
      if (reorders) options.order = static_cast<StepOrder>(order);
      OptionsFit fit(flight, velocity);
      const double misfit = fit.fit(options, causes | certain);
      // Another order can do just what another gravity does, and has no number to be fitted.
      const double cost = (misfit + flight.tolerance / kFinestShare) * (reorders ? 1 : 4);
      // Of fits that only rounding tells apart, the first stays.
      if (!(misfit <= flight.tolerance && cost < best / 2)) continue;
      best = cost;
      found.seen = options;
      found.causes = causes | certain;
      found.isReproduced = true;
      dropIdleForces(fit, flight.tolerance, found);
    }
  }
  return found.isReproduced;
}

/// An engine's substeps are none of the six orders, but are still a linear step.
bool blameLinearStep(const Positions& flight, const Vec3& velocity, Explanation& found) {
  using enum Calibration::Verdict;
  const SteppedOptions& described = found.described;
  const Vec3 pull = described.gravity + described.acceleration;
  const Calibration linear = calibrate({pull, described.dt, velocity, flight.points});
  if (linear.verdict != learned && linear.verdict != wrongDt && linear.verdict != wrongGravity)
    return false;
  found.seen.dt = linear.dt;
  found.seen.gravity = linear.gravity - described.acceleration;
  found.seen.keep = linear.physics.step.keep;
  // Another dt brings another keep with it.
  const double expected = pow(described.keep, linear.dt / described.dt);
  const double drift =
      abs(found.seen.keep - expected) * static_cast<double>(flight.steps()) * flight.travel / 2;
  // The drift counts if it is clear of rounding, or accounts for most of a small misfit.
  const double leastDrift = lesser(4 * flight.tolerance, found.misfit / 2);
  found.causes = (linear.dt != described.dt ? bitOf(Cause::dt) : 0) |
                 (linear.gravity != pull ? bitOf(Cause::gravity) : 0) |
                 (drift > leastDrift ? bitOf(Cause::keep) : 0);
  return true;
}

}  // namespace

Explanation explain(const Physics& physics, const Vec3& velocity, std::span<const Vec3> positions) {
  const Positions flight(positions.first(lesser(positions.size(), kMostExplainedPositions)),
                         velocity);
  const detail::Setup setup = setupToFly(physics);
  bool isValid = setup.error == nullptr && inBounds(velocity) &&
                 flight.points.size() >= kMinRecordedPositions && flight.travel > 0;
  for (const Vec3& point : flight.points) isValid = isValid && inBounds(point);
  Explanation found;
  if (!isValid) return found;

  double dt = physics.dt > 0 ? physics.dt : stepOnCurve(setup, flight, velocity);
  if (!(dt > 0 && dt <= kMaxMagnitude)) dt = 1;
  compare(setup, flight, velocity, dt, found);
  found.verdict = found.step == 0 ? Verdict::matches : Verdict::differs;
  found.seen = found.described = optionsOf(setup, dt);

  // What `described` cannot hold of the physics.
  unsigned certain = orderOf(physics) && physics.dt > 0 ? 0 : bitOf(Cause::order);
  if (physics.dt == 0) certain |= bitOf(Cause::dt) | (physics.drag > 0 ? bitOf(Cause::keep) : 0);
  int count = 0;
  while (count <= kFewCauses && !blame(flight, velocity, certain, kAllCauses, count, found))
    ++count;
  // With the right options, only the game's rounding can have begun the fall in another step.
  if (count == 0 && physics.fallGravity != 1 && setup.hasStages && !physics.collisions.any())
    found.verdict = Verdict::matches;
  if (found.verdict == Verdict::matches) found.causes = 0;
  if (found.verdict == Verdict::matches || found.isReproduced) return found;

  if (const auto disturbance = firstDisturbance(flight, physics.pull() * (dt * dt))) {
    if (disturbance->isContact) {
      // A contact at the very end of a step shows only in the next.
      const Explanation before =
          explain(physics, velocity, flight.points.first(disturbance->position - 1));
      found.seen = before.seen;
      found.causes = before.causes;
    }
    found.verdict = disturbance->isContact ? Verdict::metSomething : Verdict::unevenSteps;
    found.step = disturbance->position;
    return found;
  }
  const bool isLinear = blameLinearStep(flight, velocity, found);
  const bool hasOwnOrder = physics.dt > 0 && certain != 0;
  if (isLinear && hasOwnOrder && found.causes != 0) return found;
  if (isLinear) found.causes |= certain | bitOf(Cause::order);
  // Wind can pass for an engine's substeps.
  const unsigned possible = isLinear ? ~kRareCauses : kAllCauses;
  while (count <= kMostCauses && !blame(flight, velocity, certain, possible, count, found)) ++count;
  return found;
}

}  // namespace leadshot
