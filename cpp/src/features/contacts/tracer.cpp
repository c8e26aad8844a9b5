#include "features/contacts/tracer.hpp"

#include <utility>

#include "core/flight_model.hpp"
#include "features/contacts/planes.hpp"
#include "features/contacts/rebound.hpp"

namespace leadshot {
namespace {

/// In a smooth flight, a cast strays from it by at most this share of its size.
constexpr double kCastError = 5e-5;
constexpr double kCastsInLeg = 8;
/// The same for the parabolas that are swept through a level.
constexpr double kLevelError = 1e-8;
/// A simulated leg changes its velocity by at most this share.
constexpr double kLegTurn = 0.25;
/// They place the end of a surface that only a cast knows to a billionth of a leg.
constexpr int kEdgeHalvings = 30;
/// A look at a run of hops takes it again from its start, so it has at most so many steps.
constexpr int kStepsInRun = 32;
/// A level is searched for as far as so many of its first step would go. A slide mostly slows.
constexpr double kStepsInRoom = 12;

double straightFor(LegPath& path, double tolerance) {
  return path.freeFlight.model->straightFor(path.freeFlight, path.dt, tolerance);
}

}  // namespace

Tracer::Tracer(const detail::Setup& setup, const Launch& launch)
    : ahead{0, launch.origin, launch.velocity},
      setup_(setup),
      physics_(setup.options.physics),
      origin_(launch.origin),
      caster_(physics_.collisions.cast, launch.origin),
      level_(setup),
      bounces_(physics_),
      body_{launch.origin, launch.velocity, 0, launch.controls} {
  if (physics_.collisions.level != nullptr) ahead.position = body_.position = level_.start(launch);
}

FlightLeg Tracer::next(double until, int& budget) {
  FlightLeg leg = ahead;
  contact.reset();
  budget -= 40 + 4 * static_cast<int>(physics_.collisions.surfaces.size());
  if (!hopOn(leg, budget)) flyOn(leg, until, budget);
  const double distance = length(ahead.position - origin_);
  size_ = greater(size_, distance);
  // A sweep that the work has cut short may have passed a solid.
  const bool isUnswept = budget < 0 && physics_.collisions.level != nullptr;
  if (isUnswept || caster_.failed() || !(distance + length(ahead.velocity) < 1e50)) lose();
  return leg;
}

/// Takes the hops of a slide on one plane or face as one leg, while nothing else is near. Each run
/// is followed by a hop of its own, which shows whether the slide has stopped.
bool Tracer::hopOn(FlightLeg& leg, int& budget) {
  const Collisions& collisions = physics_.collisions;
  if (leg.finishesStep != 0 || !slides_ || !setup_.hasStages || collisions.cast) return false;
  const Bounces::Side& side = bounces_.sides()[0];
  const Vec3& normal = side.normal;
  const bool isOnLevel = this->isOnLevel(side);
  const Surface& plane = isOnLevel ? met_ : collisions.surfaces[side.index];
  FlightLeg run = leg;
  run.supports.first = normal;
  run.level = dot(plane.point, normal) + (isOnLevel ? 0 : standOff(collisions, normal));
  run.restitution = plane.restitution.value_or(0);
  run.friction = plane.friction;

  StepLoop loop(setup_, run, budget);
  const auto wayOfStep = [&] {
    return mostWay(loop.velocity, physics_.dt) * greater(1.0, run.restitution);
  };
  const double levelRoom = collisions.level == nullptr
                               ? kUnlimited
                               : level_.roomToHop(leg, plane, isOnLevel, kStepsInRoom * wayOfStep(),
                                                  kStepsInRun * physics_.dt, budget);
  Vec3 lastMove;
  double room = collisions.surfaces.empty() ? kUnlimited : 0;
  int steps = 0;
  for (; steps < kStepsInRun; loop.seek(++steps)) {
    const double way = wayOfStep();
    if (room <= way) room = clearanceOf(loop.start, collisions, &plane);
    const double rise = dot(loop.velocity, normal);
    const bool isStill = length(loop.velocity - normal * rise) <= bounces_.stillSpeed();
    if (room <= way || abs(rise) > side.hop || isStill) break;
    if (length(loop.start - leg.position) + way >= levelRoom) break;
    room -= way;
    lastMove = loop.rebound;
  }
  if (steps == 0) return false;
  leg = run;
  slides_ = false;
  steps_ += steps;
  ahead = {steps_ * physics_.dt, loop.start, afterMove(setup_, lastMove, false)};
  bounces_.hopUntil(ahead.time);
  return true;
}

void Tracer::flyOn(FlightLeg& leg, double until, int& budget) {
  const Collisions& collisions = physics_.collisions;
  if (physics_.ownStep && leg.finishesStep == 0) takeOwnStep(leg);
  LegPath path(setup_, leg, budget);
  const bool straight = isStraight(setup_, leg);
  const double castPiece = !collisions.cast || straight ? kUnlimited
                           : path.dt > 0                ? path.dt
                                                        : straightFor(path, kCastError * size_);
  const double left =
      lesser(until - leg.time, collisions.level != nullptr ? level_.fitTo(leg) : kUnlimited);
  const double longest = !straight               ? spanOf(path, left, castPiece)
                         : leg.finishesStep != 0 ? stepLeft_
                                                 : physics_.dt;
  const double span = leg.supports.any() ? spanOnSupports(path, longest) : longest;
  if (!straight && takesEachStep(span)) path.loop.emplace(setup_, leg, budget);

  const std::optional<Touch> touch = firstTouchOn(path, span, castPiece);
  riseTime_ = kUnlimited;
  slides_ = slides_ && straight;
  if (touch) return meet(*touch, path);
  finishLeg(path, span);
  if (span == longest) ahead.supports = leg.supports;
}

void Tracer::takeOwnStep(FlightLeg& leg) {
  const Vec3 before = body_.velocity;
  body_.time = leg.time;
  ownStepEnds_ = !physics_.ownStep(body_);
  ownPush_ = (body_.velocity - before) * setup_.flight.stepsPerTime;
  leg.velocity = (body_.position - leg.position) * setup_.flight.stepsPerTime;
}

double Tracer::spanOf(LegPath& path, double left, double castPiece) const {
  // A slide looks for the ground under it after each piece.
  double span = lesser(left, ahead.supports.any() ? castPiece : kCastsInLeg * castPiece);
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

/// Where a tie can change the flight, and the steps are all alike and few enough to be taken.
bool Tracer::takesEachStep(double span) const {
  const Collisions& collisions = physics_.collisions;
  return setup_.hasStages &&
         (!collisions.surfaces.empty() || collisions.cast || setup_.jumpRate > 0) &&
         ahead.time + span <= kMostOwnSteps * physics_.dt && !(physics_.firstKeep && steps_ == 0);
}

std::optional<Touch> Tracer::firstPlaneOn(LegPath& path, double span) const {
  const Collisions& collisions = physics_.collisions;
  if (collisions.surfaces.empty()) return std::nullopt;
  if (path.loop)
    return firstPlane(*path.loop, floor(span / path.dt + 0.5), path.dt, collisions, origin_);
  if (!isStraight(setup_, ahead)) return firstPlane(path, span, collisions, origin_);
  const Vec3 end = ahead.finishesStep != 0 ? path.at(span) : body_.position;
  return firstPlane(Move{path.start, end, path.curveStart, span}, collisions, origin_);
}

/// In a tie, a plane comes before the level, and a cast before both.
std::optional<Touch> Tracer::firstTouchOn(LegPath& path, double span, double castPiece) {
  const Collisions& collisions = physics_.collisions;
  std::optional<Touch> touch = firstPlaneOn(path, span);
  const auto reach = [&] { return touch ? touch->elapsed : span; };
  if (collisions.level != nullptr) {
    // Most hops of a slide end in their first step.
    const bool hops = physics_.dt > 0 && bounces_.sides()[0].normal != Vec3{};
    const auto hit = level_.firstHit(path, ahead, reach(), isStraight(setup_, ahead) ? span : 0,
                                     kLevelError * size_, hops ? physics_.dt : span);
    if (hit && (!touch || hit->elapsed < touch->elapsed)) touch = hit;
  }
  if (collisions.cast) {
    if (const auto hit = caster_.firstHit(path, reach(), castPiece, riseTime_)) touch = hit;
  }
  return touch;
}

/// A plane has no end, but a shape, or what a cast has found, may end or curve away.
double Tracer::spanOnSupports(LegPath& path, double span) const {
  for (const Bounces::Side& side : bounces_.sides()) {
    if (isOnLevel(side))
      span = level_.supportedFor(path, ahead, span, straightFor(path, kCastError * size_),
                                 side.normal, lowestHop() / kProbeHops);
    if (ahead.supports.second == Vec3{}) break;
  }
  const auto isSupported = [&](double time) {
    bool supported = true;
    for (const Bounces::Side& side : bounces_.sides()) {
      supported = supported && (side.index >= 0 || caster_.canSlideAt(path.at(time), side.normal,
                                                                      kProbeHops * lowestHop()));
    }
    return supported;
  };
  double supported = isSupported(span) ? span : 0;
  for (int round = 0; round < kEdgeHalvings && supported < span; ++round) {
    const double middle = (supported + span) / 2;
    (isSupported(middle) ? supported : span) = middle;
  }
  return span;
}

void Tracer::finishLeg(LegPath& path, double span) {
  const double dt = physics_.dt;
  const Vec3 velocity = path.velocityAt(span - path.dt / 2);
  const Vec3 position =
      physics_.ownStep && ahead.finishesStep == 0 ? body_.position : path.at(span);
  path.loop.reset();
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
  ahead = {dt > 0 ? steps_ * dt : ahead.time + span, position,
           afterMove(setup_, velocity, steps_ == 1)};
  body_.position = position;
  if (ownStepEnds_) stop(FlightEnd::contact, arrival);
}

bool Tracer::isOnLevel(const Bounces::Side& side) const {
  return side.normal != Vec3{} &&
         std::cmp_greater_equal(side.index, physics_.collisions.surfaces.size());
}

Vec3 Tracer::push() const {
  if (physics_.ownStep) return ownPush_;
  const double drag = setup_.flight.drag + physics_.quadraticDrag * length(physics_.wind);
  return physics_.pull() + physics_.wind * drag;
}

double Tracer::lowestHop() const { return greater(1e-6 * size_, caster_.skin() / 4); }

void Tracer::meet(const Touch& touch, LegPath& path) {
  const double dt = physics_.dt;
  const Surface& surface = touch.surface;
  const Vec3& normal = surface.normal;
  const Vec3 arrival = path.velocityAt(touch.arrival);
  if (path.dt > 0) steps_ += floor(touch.arrival / path.dt);
  ahead = {ahead.time + touch.elapsed, touch.position, {}, {}, dt > 0 ? 1.0 : 0.0};
  stepLeft_ = touch.left.value_or(greater(0.0, (steps_ + 1) * dt - ahead.time));

  const Vec3 push =
      fallsAlong(setup_, normal, arrival) ? across(this->push(), setup_.down) : this->push();
  const Impact impact{normal, arrival, reboundOff(surface, arrival), push,
                      greater(lowestHop(), caster_.hiddenHop())};
  const Contact met{ahead.time, touch.position, normal, arrival, touch.index};
  const auto [isListed, slides, ending, inGroove] = bounces_.take(surface, met, impact);
  if (isListed) {
    contact = met;
    ahead.normal = normal;
  }
  if (ending == FlightEnd::contact) return stop(FlightEnd::contact, arrival);
  if (ending || caster_.isJammed()) return stop(FlightEnd::rest, {});
  slides_ = slides;
  met_ = surface;
  dt > 0 ? leaveInSteps(surface, impact) : leaveSmoothly(surface, impact, slides);
  if (inGroove) ahead.velocity = body_.velocity = *inGroove;
}

void Tracer::leaveInSteps(const Surface& surface, const Impact& impact) {
  ahead.velocity = impact.rebound;
  if (physics_.ownStep) body_.velocity = reboundOff(surface, body_.velocity);
}

void Tracer::leaveSmoothly(const Surface& surface, const Impact& impact, bool slides) {
  const auto& [normal, arrival, rebound, push, lowest] = impact;
  ahead.supports = bounces_.supports();
  // Where a groove's other side has fallen away, it slides on this one until it meets that again.
  const Bounces::Side& other = bounces_.sides()[1];
  if (isOnLevel(other) && !level_.supports(ahead, other.normal, lowestHop() / kProbeHops / 2))
    ahead.supports.second = {};
  ahead.velocity =
      freePart(slides ? rebound : leavingWithinFall(setup_, surface, rebound), ahead.supports);
  if (!contact) {
    // A curved surface turns a slide, and takes none of its speed.
    ahead.velocity = unitOr(ahead.velocity, {}) * length(arrival);
    ahead.position = surface.point + across(ahead.position - surface.point, normal);
  }
  if (const double press = -dot(push, normal); press > 0 && !slides)
    riseTime_ = greater(dot(rebound, normal), 1e-9 * length(rebound)) / press;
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
