#include "features/contacts/track.hpp"

namespace leadshot {
namespace {

/// The last leg to start before `time`, or else the first.
FlightLeg legBefore(const Track& track, double time) {
  std::size_t low = 0;
  for (std::size_t high = track.count - 1; high - low > 1;) {
    const std::size_t middle = (low + high) / 2;
    (track.legAt(middle).time < time ? low : high) = middle;
  }
  return track.legAt(low);
}

}  // namespace

Vec3 Track::positionAt(double time) const {
  if (const FlightLeg end = last(); time >= end.time) return end.position;
  const FlightLeg leg = legBefore(*this, time);
  int budget = kFlightBudget;
  return LegPath(setup, leg, budget).at(time - leg.time);
}

Vec3 Track::velocityAt(double time) const {
  if (const FlightLeg end = last(); time >= end.time)
    return time == end.time ? end.velocity : Vec3{};
  const LinearFlight& flight = setup.flight;
  const FlightLeg leg = legBefore(*this, time - kOnStep * flight.dt);
  if (time == 0) return leg.velocity;
  int budget = kFlightBudget;
  LegPath path(setup, leg, budget);
  const Vec3 velocity = path.velocityAt(path.arrivalTo(time - leg.time));
  const bool onStep = stepsBegunBy(flight, time) < time * flight.stepsPerTime + kOnStep;
  return onStep ? afterMove(setup, velocity, stepsBegunBy(flight, time) == 1) : velocity;
}

void Track::trace(std::size_t segments, FunctionRef<void(const Vec3&)> visit) const {
  std::size_t corners = 0;
  for (std::size_t index = 1; index < count; ++index) corners += legAt(index).bounced() ? 1 : 0;
  if (corners >= segments) corners = segments / 2;
  const FlightLeg end = last();
  // Each corner takes one point, and the others are shared out by time.
  const auto spare = static_cast<double>(segments - corners - 1);

  FlightLeg corner = legAt(0);
  FlightLeg leg = corner;
  std::size_t drawn = 0;
  std::size_t index = 0;
  std::size_t cornerIndex = 0;
  for (std::size_t passed = 0; passed <= corners; ++passed) {
    visit(corner.position);
    const double since = corner.time;
    do corner = legAt(++cornerIndex);
    while (cornerIndex + 1 < count && !(corner.bounced() && passed < corners));
    const double share = corner.time < end.time ? corner.time / end.time : 1;
    const std::size_t parts =
        passed + 1 + static_cast<std::size_t>(floor(spare * share + 0.5)) - drawn;
    drawn += parts;
    for (std::size_t part = 1; part < parts; ++part) {
      const double time =
          since + (corner.time - since) * (static_cast<double>(part) / static_cast<double>(parts));
      while (index + 2 < count && legAt(index + 1).time <= time) leg = legAt(++index);
      int budget = kFlightBudget;
      visit(LegPath(setup, leg, budget).at(time - leg.time));
    }
  }
  visit(end.position);
}

}  // namespace leadshot
