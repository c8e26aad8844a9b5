#include "features/shooting/outcome.hpp"

#include <algorithm>

#include "core/flight_model.hpp"
#include "core/hooks.hpp"
#include "core/launch_rule.hpp"
#include "features/shooting/target_shape.hpp"
#include "time_search/limits.hpp"

namespace leadshot {
namespace {

/// Newton's method gets no nearer to a rule whose slopes come from nudged flights.
constexpr double kLeastRuleError = 5e-9;
/// A pass's size is the target's distance and this share of the way flown, since a longer way
/// moves farther with its launch. More would favour late routes, which are hard to refine.
constexpr double kTravelShare = 0.15;
/// They place a wall to a thousandth of the piece that meets it. Each is a ray test in the game.
constexpr int kWallHalvings = 10;
/// In hit errors: twice the end of a flight that the test of a Level leaves out.
constexpr double kPastEntry = 16;

/// When there is no more room, the costliest goes, and a hit last.
void add(Outcome& outcome, const Pass& pass) {
  Pass* place = outcome.end();
  if (outcome.count == outcome.passes.size()) {
    const auto isBetter = [](const Pass& a, const Pass& b) {
      const bool hits = a.grade >= Grade::withinRadius;
      return hits == (b.grade >= Grade::withinRadius) ? a.cost() < b.cost() : hits;
    };
    place = std::max_element(outcome.begin(), outcome.end(), isBetter);
    if (!isBetter(pass, *place)) return;
  } else {
    ++outcome.count;
  }
  *place = pass;
}

}  // namespace

Problem turnedTo(const Problem& problem, const Aim& aim) {
  return problem.after(problem.request.turns() ? waitFor(problem, aim.direction) : 0);
}

TrialFlight::TrialFlight(const Problem& problem, const Aim& aim, const Controls& controls)
    : turned(turnedTo(problem, aim)),
      aim_(aim),
      flight_(problem.setup, turned.plan(0, aim), problem.request.work.budget) {
  flight_.fliesOnce = true;
  flight_.controls = controls;
}

Outcome TrialFlight::fly(double end, Survey& survey) {
  Outcome outcome;
  if (turned.isTooClose()) return outcome;
  const double flown = forEachPass(turned, flight_, end, turned.setup.fixedTime > 0, survey,
                                   [&](const NearPass& near) {
                                     if (const Pass pass = graded(near); pass.cost() < kUnlimited)
                                       add(outcome, pass);
                                   });
  const double later = excessOver(flight_, turned.plan(flown, aim_), Breach::ceiling);
  for (Pass& pass : outcome) pass.laterExcess = later;
  return outcome;
}

Pass TrialFlight::graded(const NearPass& near) {
  const detail::Setup& setup = turned.setup;
  Pass pass{.time = near.time,
            .shotTime = lesser(near.touchTime, near.time),
            .shotMiss = near.touchTime < near.time ? near.touchMiss : length(near.offset),
            .travel = near.travel,
            .size = turned.distance + kTravelShare * near.travel,
            .route = near.route,
            .bounces = near.bounces};
  const Shot shot = turned.plan(near.time, aim_);
  // Other limits count only once they are broken: at the box's edge they would hide these three.
  const double broken = greater(judge(flight_, shot).excess, lateness(turned.request, shot));
  const auto excessOf = [&](Breach limit) { return excessOver(flight_, shot, limit); };
  const double limit =
      broken <= 0 ? greater(excessOf(Breach::ceiling),
                            greater(excessOf(Breach::groundSpeed), excessOf(Breach::upSpeed)))
                  : broken;
  const double off = setup.rule->excessOf(flight_, near.time);
  pass.residuals = {near.offset.x, near.offset.y, near.offset.z, off, limit};
  pass.isWithinSlack = setup.rule->nearlyKeeps(flight_, near.time);
  const bool keepsRule =
      abs(off) <= greater(setup.model->traits.hitError, kLeastRuleError) || pass.isWithinSlack;
  pass.grade = !(limit <= 0) ? Grade::pastLimit : !keepsRule ? Grade::offRule : gradeOfMiss(near);
  // Once it is a hit, the centre is what is left to seek.
  if (near.isByBox && pass.grade < Grade::withinRadius) {
    const Vec3 offset = TargetShape(turned.request.options).offsetFromInside(near.offset);
    pass.residuals = {offset.x, offset.y, offset.z, off, limit};
    pass.route ^= kBoxRoute;
    pass.missesShape = true;
  }
  return pass;
}

Grade TrialFlight::gradeOfMiss(const NearPass& near) {
  // A clamp makes any launch slow, so a great speed must not loosen the tolerance.
  const double tolerance = turned.tolerance(lesser(near.travel, aim_.speed * near.time));
  const TargetShape shape(turned.request.options);
  const bool isOnCentre = length(near.offset) <= tolerance;
  const double distance = near.touchTime < kUnlimited ? 0 : shape.distanceTo(near.offset);
  const bool touches = near.touchTime < kUnlimited || shape.holds(near.offset, tolerance);
  if (!touches && !(near.isEnd && distance <= shape.blast)) return Grade::allowed;
  const double doubt = doubtAt(near.time);
  if (isOnCentre && doubt <= tolerance) return Grade::centre;
  const bool hits = touches ? distance + doubt <= tolerance && shape.reach() > 0
                            : distance + doubt <= shape.blast &&
                                  isExposed(turned, near.time, near.offset, near.normal);
  return hits ? Grade::withinRadius : Grade::allowed;
}

/// A rocket that nearly stands on its tail turns the least error into any amount.
double TrialFlight::doubtAt(double time) {
  const detail::Setup& setup = turned.setup;
  if (setup.launchDoubt == 0) return 0;
  Shot tilted = turned.plan(time, aim_);
  tilted.velocity = tilted.velocity + headingOf(tilted.velocity, setup.down) *
                                          (setup.launchDoubt * length(tilted.velocity));
  return length(Trajectory(setup, tilted, turned.request.work.budget).at(time) - flight_.at(time));
}

bool TrialFlight::canReplay() {
  return isFinite(flight_.at(1e-9 * lesser(turned.setup.lastTime, 1.0)));
}

void TrialFlight::testWalls(const Pass& last, Outcome& outcome) {
  const Request& request = turned.request;
  Shot shot = turned.plan(last.shotTime, aim_);
  const auto offsetAt = [&](double time) {
    return shot.origin - turned.from + flight_.at(time) - turned.targetAt(time);
  };
  // A shot that enters the target's box is followed on into it, since a wall may lie on its side.
  const TargetShape shape(request.options);
  const double deeper = shot.time * (1 + kPastEntry * turned.setup.model->traits.hitError);
  if (!request.options.blockedBy.empty() && last.grade != Grade::centre &&
      turned.setup.fixedTime == 0 && shape.distanceTo(offsetAt(deeper)) <= 0)
    shot.time = deeper;
  const std::optional<Piece> piece = firstBlockedPiece(request, flight_, shot, last.travel);
  if (!piece) return;
  // A fuse does its harm only when it ends, and a blast has had its touch.
  const bool mayEndShort =
      turned.setup.fixedTime == 0 && !request.options.blast &&
      distanceToSegment(offsetAt(piece->from), offsetAt(piece->to)) < shape.reach();
  Piece edge = *piece;
  for (int round = 0; mayEndShort && edge.from < edge.to && round < kWallHalvings; ++round) {
    const double middle = (edge.from + edge.to) / 2;
    (isBlocked(request, flight_, shot, {piece->from, middle}) ? edge.to : edge.from) = middle;
  }
  for (Pass& pass : outcome) pass.isRefused = pass.shotTime > edge.from;
  if (!mayEndShort || edge.from == 0) return;
  flight_.summedUntil = 0;
  Pass cut = graded({edge.from, offsetAt(edge.from), last.travel, last.route, last.bounces});
  cut.point = last.point;
  cut.place = last.place;
  cut.rank = last.rank;
  if (cut.grade >= Grade::withinRadius) add(outcome, cut);
}

}  // namespace leadshot
