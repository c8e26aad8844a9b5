#include "contacts/tracer.hpp"

#include "contacts/planes.hpp"
#include "contacts/rebound.hpp"
#include "core/flight_model.hpp"

namespace leadshot {
namespace {

/// In a smooth flight, a cast strays from it by at most this share of its size.
constexpr double kCastError = 5e-5;
constexpr double kCastsInLeg = 8;
/// A simulated leg changes its velocity by at most this share.
constexpr double kLegTurn = 0.25;

double straightFor(LegPath& path, double tolerance) {
  return path.freeFlight.model->straightFor(path.freeFlight, path.dt, tolerance);
}

}  // namespace

Tracer::Tracer(const detail::Setup& setup, const Launch& launch, bool rough)
    : ahead{0, launch.origin, launch.velocity},
      setup_(setup),
      physics_(setup.options.physics),
      origin_(launch.origin),
      rough_(rough),
      caster_(physics_.collisions.cast, launch.origin),
      body_{launch.origin, launch.velocity} {}

FlightLeg Tracer::next(double until, int& budget) {
  const Collisions& collisions = physics_.collisions;
  FlightLeg leg = ahead;
  contact.reset();
  if (physics_.ownStep && !leg.bounced()) takeOwnStep(leg);
  LegPath path(setup_, leg, budget);
  const bool straight = isStraight(setup_, leg);
  const double castPiece = !collisions.cast || straight ? kUnlimited
                           : path.dt > 0                ? path.dt
                                                        : straightFor(path, kCastError * size_);
  const double span = straight ? greater(0.0, (steps_ + 1) * physics_.dt - leg.time)
                               : spanOf(path, until - leg.time, castPiece);
  budget -= 40 + 4 * static_cast<int>(collisions.surfaces.size());

  std::optional<Touch> touch = firstPlane(path, span, collisions, origin_);
  if (collisions.cast) {
    const double reach = touch ? touch->elapsed : span;
    if (const auto hit = caster_.firstHit(path, reach, castPiece, riseTime_)) touch = hit;
  }
  riseTime_ = kUnlimited;
  touch ? meet(*touch, path) : finishLeg(path, span);
  const double distance = length(ahead.position - origin_);
  size_ = greater(size_, distance);
  if (caster_.failed() || !(distance + length(ahead.velocity) < 1e50)) lose();
  return leg;
}

void Tracer::takeOwnStep(FlightLeg& leg) {
  const Vec3 before = body_.velocity;
  body_.time = leg.time;
  ownStepEnds_ = !physics_.ownStep(body_);
  ownPush_ = (body_.velocity - before) * setup_.flight.stepsPerTime;
  leg.velocity = (body_.position - leg.position) * setup_.flight.stepsPerTime;
}

double Tracer::spanOf(LegPath& path, double left, double castPiece) const {
  double span = lesser(left, kCastsInLeg * castPiece);
  // A game that moves first cuts the fall of a launch only after one step, which is a corner.
  if (path.dt > 0 && ahead.time == 0 && dot(ahead.velocity, setup_.down) > physics_.maxFallSpeed)
    return path.dt;
  if (path.curve == nullptr) {
    // That time is √(8/acceleration).
    const double unit = straightFor(path, 1);
    const double turning = kLegTurn * length(ahead.velocity) * unit * unit / 8;
    span = lesser(span, greater(greater(unit / 256, turning), ahead.time / 32));
  }
  return path.dt > 0 ? greater(1.0, stepsBegunBy(setup_.flight, span)) * path.dt : span;
}

void Tracer::finishLeg(LegPath& path, double span) {
  const double dt = physics_.dt;
  const Vec3 position = physics_.ownStep && !ahead.bounced() ? body_.position : path.at(span);
  const Vec3 velocity = path.velocityAt(span - path.dt / 2);
  const auto isStill = [&](double time) { return path.velocityAt(time) == Vec3{}; };
  // Friction has stopped it. A velocity that only turns round can be zero for a step too.
  if (path.curve == nullptr && velocity == Vec3{} && isStill(1.01 * span + 2 * dt)) {
    double moving = 0;
    for (int round = 0; round < 48; ++round) {
      const double middle = (moving + span) / 2;
      (isStill(middle) ? span : moving) = middle;
    }
    ahead = {ahead.time + (dt > 0 ? floor(span / dt + 0.5) * dt : moving), position, {}};
    return stop(FlightEnd::rest, {});
  }
  // A step that ends a flight without moving it has not arrived with no speed.
  const Vec3 arrival = velocity == Vec3{} ? ahead.velocity : velocity;
  steps_ += path.dt > 0 ? floor(span / dt + 0.5) : 1;
  ahead = {dt > 0 ? steps_ * dt : ahead.time + span, position, afterMove(setup_, velocity)};
  body_.position = position;
  if (ownStepEnds_) stop(FlightEnd::contact, arrival);
}

Vec3 Tracer::push() const {
  if (physics_.ownStep) return ownPush_;
  const double drag = setup_.flight.drag + physics_.quadraticDrag * length(physics_.wind);
  return physics_.pull() + physics_.wind * drag;
}

void Tracer::meet(const Touch& touch, LegPath& path) {
  const Surface& surface = touch.surface;
  const Vec3& normal = surface.normal;
  const Vec3 arrival = path.velocityAt(touch.arrival);
  if (path.dt > 0) steps_ += floor(touch.arrival / path.dt);
  ahead = {ahead.time + touch.elapsed, touch.position, {}, normal};
  contact = {ahead.time, touch.position, normal, arrival, touch.index};
  if (!surface.restitution || bounces_++ == physics_.collisions.maxBounces)
    return stop(FlightEnd::contact, arrival);

  const auto bounced = [&](const Vec3& v) { return reboundOff(surface, v); };
  const Vec3 push =
      fallsAlong(setup_, normal, arrival) ? across(this->push(), setup_.down) : this->push();
  const Vec3 rebound = bounced(arrival);
  const double lowestHop = greater(1e-6 * size_, caster_.skin() / 4);
  if (caster_.isJammed() ||
      settling_.diesOut({normal, arrival, rebound, push, lowestHop}, physics_.dt))
    return stop(FlightEnd::rest, {});
  const double press = -dot(push, normal);
  if (press > 0) riseTime_ = greater(dot(rebound, normal), 1e-9 * length(rebound)) / press;

  // What the push adds from the middle of the step to the contact.
  const double late = rough_ && physics_.dt > 0 ? ahead.time - (steps_ + 0.5) * physics_.dt : 0;
  const bool evens = late != 0 && -dot(arrival, normal) > abs(press) * physics_.dt;
  ahead.velocity = evens ? bounced(arrival + push * late) - push * late : rebound;
  if (dot(ahead.velocity, normal) < 0) ahead.velocity = rebound;
  if (physics_.dt == 0) ahead.velocity = leavingWithinFall(setup_, surface, ahead.velocity);
  if (physics_.ownStep) body_.velocity = bounced(body_.velocity) + (ahead.velocity - rebound);
}

void Tracer::stop(FlightEnd why, const Vec3& velocity) {
  end = why;
  ahead.velocity = velocity;
}

void Tracer::lose() {
  contact.reset();
  end = FlightEnd::contact;
  ahead.position = {NAN, NAN, NAN};
}

}  // namespace leadshot
