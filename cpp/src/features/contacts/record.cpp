// Flies a launch to its end.
#include "features/contacts/tracer.hpp"
#include "features/contacts/track.hpp"
#include "setup/setup.hpp"

namespace leadshot {
namespace {

/// A leg is fastest at one of its ends.
bool isPastCap(const Physics& physics, const Vec3& velocity) {
  return physics.speedCap < kUnlimited &&
         (physics.capPerAxis ? largestPart(velocity) : length(velocity)) >
             physics.speedCap * (1 + 1e-9);
}

}  // namespace

detail::Setup setupToFly(const Physics& physics) {
  return setupOf({.physics = physics, .rule = Rule::time(physics.dt > 0 ? physics.dt : 1)});
}

FlightOutcome recordFlight(const detail::Setup& setup, const Launch& launch, double maxTime,
                           FunctionRef<void(const FlightLeg&)> takeLeg,
                           FunctionRef<void(const Contact&)> takeContact) {
  const Physics& physics = setup.options.physics;
  // Rounding must not call for one more step, or lose a contact at the very end.
  const double slack = lesser(1e-13 * maxTime + kOnStep * physics.dt, maxTime / 2);
  Tracer tracer(setup, launch);
  int budget = kFlightBudget;
  const auto failure = [&] {
    return FlightOutcome{FlightEnd::time, budget < 0 ? FlightFault::tooLong : FlightFault::lost};
  };
  // The first leg of a game's own step has the velocity of the move, and not that of the launch.
  if (physics.ownStep || maxTime == 0) takeLeg(tracer.ahead);
  bool pastCap = isPastCap(physics, launch.velocity);
  for (std::size_t count = 2; !tracer.end && tracer.ahead.time < maxTime - slack; ++count) {
    if (count == kMostLegs || budget < 0) return {FlightEnd::time, FlightFault::tooLong};
    const FlightLeg leg = tracer.next(maxTime, budget);
    if (!isFinite(tracer.ahead.position)) return failure();
    takeLeg(leg);
    if (tracer.ahead.time > maxTime + slack) {
      LegPath path(setup, leg, budget);
      const double elapsed = maxTime - leg.time;
      tracer.ahead = {maxTime, path.at(elapsed), path.velocityAt(path.arrivalTo(elapsed))};
      if (!isFinite(tracer.ahead.position)) return failure();
      tracer.end = FlightEnd::time;
    } else if (tracer.contact) {
      tracer.contact->time = lesser(tracer.contact->time, maxTime);
      takeContact(*tracer.contact);
      pastCap = pastCap || isPastCap(physics, tracer.contact->velocity);
    }
    pastCap = pastCap || isPastCap(physics, tracer.ahead.velocity);
  }
  const FlightEnd end = tracer.end.value_or(FlightEnd::time);
  takeLeg({end == FlightEnd::time ? maxTime : lesser(maxTime, tracer.ahead.time),
           tracer.ahead.position, tracer.ahead.velocity});
  return {end, pastCap ? FlightFault::pastSpeedCap : FlightFault::none};
}

}  // namespace leadshot
