#include "features/contacts/level_contacts.hpp"

#include <limits>

namespace leadshot {

Vec3 LevelContacts::start(const Launch& launch) {
  const Collisions& collisions = setup_.options.physics.collisions;
  const Level& level = *collisions.level;
  delay_ = launch.delay;
  hull_ = {collisions.extent, collisions.radius, skinIn(level, launch.origin)};
  const Vec3 up = setup_.down * (setup_.gravity > 0 ? -1 : 0);
  const auto [position, shape] = startIn(level, hull_, launch.origin, launch.velocity, up, delay_);
  inside_ = shape;
  hull_.radius = 0;
  return position;
}

double LevelContacts::fitTo(const FlightLeg& leg) {
  const Collisions& collisions = setup_.options.physics.collisions;
  const double radius = collisions.radius;
  if (hull_.radius == radius) return kUnlimited;
  hull_.radius = radius;
  hull_.radius = roomAt(*collisions.level, hull_, leg.position, delay_ + leg.time);
  if (hull_.radius == radius) return kUnlimited;
  // In steps that is one step, and otherwise about the time in which it goes its radius.
  return setup_.flight.dt > 0 ? setup_.flight.dt
                              : radius / (length(leg.velocity) + sqrt(setup_.gravity * radius));
}

std::optional<Touch> LevelContacts::firstHit(LegPath& path, const FlightLeg& leg, double span,
                                             double straightFor, double tolerance,
                                             double firstPiece) const {
  const Collisions& collisions = setup_.options.physics.collisions;
  const auto planes = static_cast<int>(collisions.surfaces.size());
  if (inside_ >= 0)
    return Touch{
        0, 0, path.start, {path.start, unitOr(Vec3{} - leg.velocity, setup_.up)}, planes + inside_};
  const auto at = [&](double time) { return time > 0 ? path.at(time) : path.start; };
  const std::optional<LevelTouch> touch = firstTouch(
      *collisions.level, hull_,
      {at, 0, span, delay_ + leg.time, greater(path.dt, straightFor), tolerance, firstPiece},
      path.freeFlight.budget);
  if (!touch) return std::nullopt;
  return Touch{touch->time, greater(touch->since + path.dt / 2, path.arrivalTo(touch->time)),
               touch->surface.point, touch->surface, planes + touch->shape};
}

double LevelContacts::roomToHop(const FlightLeg& leg, const Surface& face, bool isOwn, double most,
                                double span, int& budget) const {
  const Collisions& collisions = setup_.options.physics.collisions;
  if (hull_.radius < collisions.radius) return 0;
  return leadshot::roomToHop(*collisions.level, hull_, leg.position, face, isOwn, most,
                             delay_ + leg.time, span, budget);
}

bool LevelContacts::supports(const FlightLeg& leg, const Vec3& normal, double depth) const {
  const auto at = [&](double /*time*/) { return leg.position; };
  int budget = std::numeric_limits<int>::max();
  return endOfSupport(*setup_.options.physics.collisions.level, hull_,
                      {at, 0, 1, delay_ + leg.time, 0, 0, 1}, normal, depth, budget) == 1;
}

double LevelContacts::supportedFor(LegPath& path, const FlightLeg& leg, double span, double piece,
                                   const Vec3& normal, double depth) const {
  const auto at = [&](double time) { return path.at(time); };
  return endOfSupport(*setup_.options.physics.collisions.level, hull_,
                      {at, 0, span, delay_ + leg.time, 0, 0, piece}, normal, depth,
                      path.freeFlight.budget);
}

}  // namespace leadshot
