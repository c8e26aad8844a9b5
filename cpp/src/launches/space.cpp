#include "launches/space.hpp"

#include "core/flight_model.hpp"
#include "kernels/chase.hpp"
#include "launches/passes.hpp"
#include "search/limits.hpp"
#include "search/turn.hpp"

namespace leadshot {
namespace {

/// The length of the farthest spot's launch: some 300 times the problem's own speed.
constexpr double kFarthest = 7.5;
/// A limit that no clamp can keep is aimed this far inside.
constexpr double kInside = 1e-6;
/// As a share of the size.
constexpr double kNoise = 1e-4;

}  // namespace

bool isInJump(const detail::Setup& setup, double time, double miss) {
  const Physics& physics = setup.options.physics;
  return miss < abs(physics.fallGravity - 1) * length(physics.gravity) * physics.dt * time / 2;
}

LaunchSpace::LaunchSpace(const Problem& problem, int spared)
    : problem(problem),
      setup(problem.setup),
      scale(scaleOf(problem)),
      lastTime(lesser(setup.lastTime, setup.fixedTime > 0 ? kUnlimited : scale.horizon)),
      spared(spared),
      evenSpeed_(scale.speed / 4),
      topSpeed_(setup.options.maxSpeed < kUnlimited ? setup.options.maxSpeed : 16 * scale.speed) {}

Spot LaunchSpace::spotOf(const TimedAim& launch) const {
  const Vec3 warped = launch.aim.direction * (kAtRest + log(1 + launch.aim.speed / evenSpeed_));
  return {warped.x, warped.y, warped.z, log(greater(1e-9 * scale.quick, launch.time))};
}

Aim LaunchSpace::aimOf(const Spot& spot, double slowest) const {
  const Vec3 warped = launchOf(spot);
  return {unitOr(warped, setup.up),
          evenSpeed_ * (exp(bounded(length(warped), slowest, kFarthest) - kAtRest) - 1)};
}

Aim LaunchSpace::kept(Aim aim, Keep keep) const {
  if (keep != Keep::nothing && !setup.ruleIsFlown) aim = setup.rule->obey(problem, aim);
  if (keep != Keep::ruleAndLimits) return aim;
  const double pitch = pitchOf(aim.direction, setup.up);
  const double allowed = bounded(pitch, setup.options.minPitch, setup.options.maxPitch);
  if (allowed != pitch) aim.direction = withPitch(aim.direction, setup.up, allowed);
  return {aim.direction, lesser(aim.speed, topSpeed_)};
}

Attempt LaunchSpace::fly(const Spot& spot, Keep keep, bool rough) {
  const bool atEnd =
      (keep != Keep::nothing && setup.fixedTime > 0) || spot[kTimeAxis] >= log(lastTime);
  const double time =
      atEnd ? lastTime : bounded(exp(spot[kTimeAxis]), 1e-9 * scale.quick, lastTime);
  const Attempt attempt = follow(kept(aimOf(spot, kSlowest), keep), time, keep, rough, 0, nullptr);
  if (keep != Keep::nothing && attempt.miss < nearest.miss && abs(attempt.rows[kRuleRow]) < 1e-2)
    nearest = attempt;
  return attempt;
}

Attempt LaunchSpace::probe(const Spot& spot, Keep keep, bool rough, double share, Rows* sooner) {
  return follow(aimOf(spot, kAtRest), lesser(lastTime, exp(spot[kTimeAxis])), keep, rough, share,
                sooner);
}

Attempt LaunchSpace::scan(const Aim& aim, Keep keep, double skipped) {
  const Attempt attempt = follow(kept(aim, keep), setup.fixedTime, keep, true, skipped, nullptr);
  notePass(attempt);
  return attempt;
}

void LaunchSpace::notePass(const Attempt& attempt) {
  // A scan does not make a launch keep a rule that has to be flown.
  if (attempt.miss < nearest.miss &&
      (abs(attempt.rows[kRuleRow]) < 0.1 || nearest.miss == kUnlimited) &&
      attempt.miss < 0.999 * problem.distance)
    nearest = attempt;
}

void LaunchSpace::scanAll(const Aim& aim, int mostBounces,
                          FunctionRef<void(const Attempt&)> visit) {
  Attempt pass{.aim = kept(aim, Keep::ruleAndLimits), .rough = true};
  if (problem.request.turns()) pass.wait = Turn(problem).waitFor(pass.aim.direction);
  const Problem turned = problem.after(pass.wait);
  RecordedFlight flight{setup, turned.plan(0, pass.aim), problem.request.work.budget, true};
  forEachPass(turned, flight, lastTime, mostBounces, extent, [&](const RoughPass& found) {
    pass.time = found.time;
    pass.miss = found.miss;
    pass.route = found.route;
    pass.spot = spotOf({pass.time, pass.aim});
    pass.rows[kRuleRow] = setup.ruleIsFlown ? setup.rule->excessOf(flight, pass.aim, pass.time) : 0;
    notePass(pass);
    visit(pass);
  });
}

/// A `time` of 0 stands for that of the nearest pass, and `share` is then what scan() skips.
Attempt LaunchSpace::follow(const Aim& aim, double time, Keep keep, bool rough, double share,
                            Rows* sooner) {
  Attempt attempt{.aim = aim, .rough = rough && setup.model->traits.fliesRoughly};
  if (!canFly() || !(aim.speed < kUnlimited)) return attempt;
  int& budget = problem.request.work.budget;
  // What a search does for each flight. A game's own step pays for all by the flight.
  if (!setup.isOpaque) budget -= 50;
  if (problem.request.turns()) attempt.wait = Turn(problem).waitFor(aim.direction);
  if (attempt.wait >= kEndOfTime) return attempt;
  const Problem turned = problem.after(attempt.wait);
  RecordedFlight flight{setup, turned.plan(time, aim), budget, attempt.rough};
  if (time == 0 && hasSurfaces(setup)) {
    double least = kUnlimited;
    forEachPass(turned, flight, lastTime, kMostBounces, extent, [&](const RoughPass& pass) {
      if (pass.miss < least) time = pass.time;
      least = lesser(least, pass.miss);
    });
  }
  if (time == 0) time = nearestTime(turned, flight, share);
  if (sooner != nullptr) *sooner = rowsAt(turned, flight, aim, time * (1 - share), keep);
  attempt.rows = rowsAt(turned, flight, aim, time, keep);
  // Only a fuse goes on after the flight has ended.
  if (const double end = setup.model->endOf(flight);
      end < time && end > 0 && setup.fixedTime == 0) {
    time = end;
    attempt.rows = rowsAt(turned, flight, aim, time, keep);
  }
  attempt.time = time;
  if (hasSurfaces(setup)) attempt.route = routeUntil(flight, time);
  attempt.nearlyKeepsRule =
      !attempt.rough && abs(attempt.rows[kRuleRow]) < 0.5 && setup.rule->nearlyKeeps(flight, time);
  // A clamp makes any launch slow, so a great speed must not loosen this.
  attempt.tolerance = turned.tolerance(lesser(aim.speed, 2 * scale.speed) * time);
  attempt.spot = spotOf({time, aim});
  const Vec3 offset{attempt.rows[0], attempt.rows[1], attempt.rows[2]};
  if (!std::isfinite(length(offset) + attempt.rows[kRuleRow])) return attempt;
  attempt.miss = length(offset);
  noteExtent(offset);
  noteExtent(aim.direction);
  return attempt;
}

/// Between samples, projectile and target are taken to move straight.
double LaunchSpace::nearestTime(const Problem& turned, Trajectory& flight, double skipped) const {
  const bool isOpaque = setup.isOpaque;
  const int samples = isOpaque ? 192 : problem.isPolynomial() ? 10 : 24;
  const double end = isOpaque ? lastTime : lesser(lastTime, scale.patience / 3);
  const Vec3 muzzle = flight.origin - turned.from;
  Vec3 last = muzzle - turned.start;
  double before = 0;
  double least = kUnlimited;
  double best = 0;
  for (int sample = 1; sample <= samples && before < setup.model->endOf(flight); ++sample) {
    // They lie closer together early on, so that a generous maxTime does no harm.
    const double share = static_cast<double>(sample) / samples;
    double time = end * share * (share + 0.25) / 1.25;
    const Vec3 flown = flight.at(time);
    time = lesser(time, setup.model->endOf(flight));
    const Vec3 next = muzzle + flown - turned.targetAt(time);
    const Vec3 way = next - last;
    const double part = bounded(-dot(last, way) / (dot(way, way) + 1e-300), 1e-3, 1.0);
    if (const double miss = length(last + way * part); miss < least * (1 - 1e-9)) {
      if (share > skipped) least = miss;
      best = before + (time - before) * part;
    }
    last = next;
    before = time;
  }
  return best > 0 ? best : end / samples;
}

Rows LaunchSpace::rowsAt(const Problem& turned, Trajectory& flight, const Aim& aim, double time,
                         Keep keep) const {
  const double excess = setup.rule->excessOf(flight, aim, time);
  const Vec3 offset =
      aim.direction * setup.options.barrel + flight.at(time) - turned.targetAt(time);
  Rows rows{offset.x, offset.y, offset.z, excess};
  if (keep != Keep::ruleAndLimits) return rows;
  const Shot shot = turned.plan(time, aim);
  const auto over = [&](Breach limit) {
    return excessOver(setup, shot, limit, flight.budget, flight.rough);
  };
  const double overCap = setup.options.physics.speedCap < kUnlimited ? over(Breach::tooFast) : -1;
  rows[kFirstLimitRow] = over(Breach::tooFlat);
  rows[kFirstLimitRow + 1] = over(Breach::tooSteep);
  rows[kFirstLimitRow + 2] =
      greater(shareOff(aim.speed, topSpeed_), overCap + (setup.rule->fixesSpeed() ? 0 : kInside));
  rows[kFirstLimitRow + 3] = greater(shareOff(time, lastTime),
                                     setup.rule->overreach(setup, shot, flight.budget) + kInside);
  rows[kFirstLimitRow + 4] = over(Breach::ceiling) + kInside;
  return rows;
}

bool LaunchSpace::keepsRule(const Attempt& attempt) const {
  return abs(attempt.rows[kRuleRow]) <= greater(setup.model->traits.hitError, 5e-9) ||
         attempt.nearlyKeepsRule;
}

bool LaunchSpace::isHit(const Attempt& attempt) const {
  // Within a radius, the noise of a step in single precision is not worth a search for other arcs.
  const double noise =
      setup.isOpaque ? lesser(problem.request.options.radius.value_or(0), kNoise * sizeOf(attempt))
                     : 0;
  return !attempt.rough && keepsRule(attempt) && attempt.miss <= greater(attempt.tolerance, noise);
}

double LaunchSpace::sizeOf(const Attempt& attempt) const {
  return problem.distance + lesser(attempt.aim.speed, scale.speed) * attempt.time / 2 +
         kLeastDistance;
}

Shot LaunchSpace::shotOf(const Attempt& attempt) const {
  if (!isHit(attempt)) return {};
  const Problem turned = problem.after(attempt.wait);
  Shot shot = jumpsInSteps(setup.options.physics)
                  ? turned.fire(attempt.time, attempt.aim)
                  : turned.report(attempt.time, attempt.aim, attempt.miss);
  if (setup.isOpaque) {
    // No work was left to fire it again.
    if (std::isnan(shot.miss)) shot = turned.report(attempt.time, attempt.aim, attempt.miss);
    // A hit on the very edge of a jump has been fired again beside it, and may miss from there.
    if (shot.miss <= attempt.miss + attempt.tolerance) shot.status = Status::hit;
  }
  if (turned.isTooClose()) shot.status = Status::tooClose;
  return shot;
}

bool LaunchSpace::isCalm(double speed) const {
  const Physics& physics = setup.options.physics;
  const bool blows = setup.flight.drag > 0 || physics.quadraticDrag > 0 || physics.keepByAxis;
  const double wait = problem.request.turns() ? Turn(problem).longest : 0;
  const double pace = problem.targetSpeed(scale.quick / 2 + wait) + length(problem.inherited) +
                      (blows ? length(physics.wind) : 0);
  return problem.trend.known && 2 * pace * wait < problem.distance &&
         2 * pace < lesser(speed, physics.topSpeed);
}

Attempt LaunchSpace::movedBy(Attempt attempt, const Spot& step) const {
  attempt.aim = aimOf(moved(attempt.spot, step, 1), kSlowest);
  if (attempt.time < lastTime) attempt.time = lesser(lastTime, attempt.time * exp(step[kTimeAxis]));
  attempt.spot = spotOf({attempt.time, attempt.aim});
  attempt.rough = true;
  return attempt;
}

}  // namespace leadshot
