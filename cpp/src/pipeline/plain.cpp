#include "pipeline/plain.hpp"

#include "core/hooks.hpp"
#include "kernels/fixed_speed.hpp"
#include "kernels/least_speed.hpp"
#include "kernels/single.hpp"
#include "pipeline/aim.hpp"
#include "pipeline/call.hpp"
#include "time_search/limits.hpp"

namespace leadshot {
namespace {

LEADSHOT_INLINE Pursuit<double> pursuitOf(const PlainAim& aim) {
  const auto& [position, velocity, acceleration] = aim.target;
  return pursuitOf(aim.setup.flight, {position - aim.from, velocity, acceleration},
                   inheritedFrom(aim.shooterVelocity, aim.setup.options.inherit));
}

LEADSHOT_INLINE void fill(Shot& shot, Status status, const PlainAim& aim,
                          const Solution<double>& found) {
  const LauncherOptions& options = aim.setup.options;
  shot.status = status;
  shot.velocity =
      found.direction * found.speed + inheritedFrom(aim.shooterVelocity, options.inherit);
  shot.direction = found.direction;
  shot.speed = found.speed;
  shot.origin = aim.from + found.direction * options.barrel;
  shot.delay = 0;
  shot.time = found.time;
  shot.impact = advanced(aim.target, found.time).position;
  shot.miss = found.miss;
}

/// The same as the two above, for code whose size matters more than a call.
LEADSHOT_OUTLINE Pursuit<double> coldPursuitOf(const PlainAim& aim) { return pursuitOf(aim); }
LEADSHOT_OUTLINE void coldFill(Shot& shot, Status status, const PlainAim& aim,
                               const Solution<double>& found) {
  fill(shot, status, aim, found);
}

LEADSHOT_OUTLINE bool isAllowed(const detail::Setup& setup, const Shot& shot) {
  if (shot.speed > setup.options.maxSpeed) return false;
  int budget = kReserveBudget;
  return !setup.limited || isClearlyAllowed(setup, shot.velocity, shot.time) ||
         judge(setup, shot, budget).breach == Breach::none;
}

LEADSHOT_OUTLINE void continueInPipeline(const PlainAim& aim, const KernelFindings* findings,
                                         Shot& shot) {
  AimOptions options{.arc = aim.arc, .shooterVelocity = aim.shooterVelocity};
  if (aim.previous != nullptr) options.previous = *aim.previous;
  shot = answer(aim.setup, aim.from, aim.target, options, findings);
}

LEADSHOT_ONLY_WITH(search) bool hitOutermost(const PlainAim& aim, Shot& shot) {
  const detail::Setup& setup = aim.setup;
  const AimOptions options{.shooterVelocity = aim.shooterVelocity};
  const Target target = asStepped(aim.target, setup.targetLead);
  Work work(setup);
  const Request request{setup, aim.from, {target}, options, work};
  const Problem problem(request);
  const std::optional<Shot> hit =
      setup.model->outermostHit(problem, speedCone(problem, setup.options.rule.value), aim.arc);
  if (!hit || !hit->hit() || problem.isTooClose()) return false;
  shot = *hit;
  return !setup.limited || judge(setup, shot, work.budget).breach == Breach::none;
}

/// A direct solve leaves no doubt, so it can skip all that is set up for one.
LEADSHOT_OUTLINE bool hitDirectly(const PlainAim& aim, Shot& shot) {
  const detail::Setup& setup = aim.setup;
  if (aim.previous != nullptr) return false;
  if (hasKernelFor(setup, aim.arc) && aim.isSteady()) {
    const Solution<double> found = hitFor(setup, coldPursuitOf(aim), aim.arc);
    coldFill(shot, Status::hit, aim, found);
    return found.proven && isAllowed(setup, shot);
  }
  return setup.model->traits.gap == GapKind::partial && setup.rule->fixesSpeed() &&
         hitOutermost(aim, shot);
}

bool hitOn(Arc arc, const PlainAim& aim, Shot& shot) {
  return hitByKernel(aim.setup, aim.from, aim.target, aim.shooterVelocity, arc, shot);
}

/// For a fixed speed with `previous`.
LEADSHOT_ONLY_WITH(arcs) void keepArc(const PlainAim& aim, Shot& shot) {
  // The previous flight's time lies on its own arc's side of the turning point.
  const PreviousShot& previous = *aim.previous;
  const Chase<double> chase = coldPursuitOf(aim).chase;
  const Basis<double> basis = smoothBasis(aim.setup.flight, previous.time);
  const Vec3 gap = chase.gapAt(basis);
  const double speed = aim.setup.options.rule.value * aim.setup.flight.gain;
  Arc arc = dot(gap, chase.gapRateAt(basis)) < length(gap) * speed * basis.carryRate ? Arc::low
                                                                                     : Arc::high;
  const bool hit = hitOn(arc, aim, shot);

  const double change = hit ? changeFrom(previous, shot.direction, shot.time) : 0;
  if (change >= kSameArc) {
    // By Descartes' rule of signs, a shot that outruns its target has no hit but the two arcs'.
    const bool outruns =
        dot(chase.perCarry, chase.perCarry) + dot(chase.start, chase.perFall) < speed * speed;
    const Arc otherArc = arc == Arc::low ? Arc::high : Arc::low;
    const bool falls = chase.perFall != Vec3{};
    Shot other;
    if (!outruns || (falls && !hitOn(otherArc, aim, other))) {
      const KernelFindings findings{
          arc, {true, shot.time, shot.direction, shot.speed, shot.miss}, {}};
      return continueInPipeline(aim, &findings, shot);
    }
    if (falls && changeFrom(previous, other.direction, other.time) < change) {
      shot = other;
      arc = otherArc;
    }
  }
  settleAfterKernel(aim, arc, hit, shot);
}

}  // namespace

LEADSHOT_OUTLINE bool hitByKernel(const detail::Setup& setup, const Vec3& from,
                                  const MovingTarget& target, const Vec3& shooterVelocity, Arc arc,
                                  Shot& shot) {
  const PlainAim aim{setup, from, target, shooterVelocity, arc, nullptr};
  const Solution<double> found =
      solveBy(FixedSpeedKernel(setup, setup.flight, arc), pursuitOf(aim));
  if (found.proven) fill(shot, Status::hit, aim, found);
  return found.proven;
}

LEADSHOT_OUTLINE bool hitInVacuum(const detail::Setup& setup, const Vec3& from,
                                  const MovingTarget& target, Shot& shot) {
  const Pursuit<double> row{{target.position - from, target.velocity, Vec3{} - setup.flight.pull}};
  const Solution<double> found = solveBy(FixedSpeedKernel(setup, kVacuum, Arc::low), row);
  if (found.proven) fill(shot, Status::hit, {setup, from, target, {}, Arc::low, nullptr}, found);
  return found.proven;
}

LEADSHOT_OUTLINE void settleAfterKernel(const PlainAim& aim, Arc tried, bool hit, Shot& shot) {
  const detail::Setup& setup = aim.setup;
  if (hit && isAllowed(setup, shot)) return;
  KernelFindings findings{tried, {hit, shot.time, shot.direction, shot.speed, shot.miss}, {}};
  Solution<double>& least = findings.slowest;
  if (!hit) least = leastSpeedFor(setup, coldPursuitOf(aim).chase);
  const bool mayMiss = !hit && !setup.clampsLaunch;
  if (mayMiss && !least.proven && setup.flight.drag == 0) {
    if (const auto miss = straightMiss(setup, coldPursuitOf(aim).chase); miss.proven) least = miss;
  }
  if (!mayMiss || !isOutOfRange(setup, least)) return continueInPipeline(aim, &findings, shot);
  least.miss = (least.speed - setup.options.rule.value) * setup.flight.gain *
               basisAt(setup.flight, least.time).carry;
  least.speed = setup.options.rule.value;
  coldFill(shot, Status::outOfRange, aim, least);
}

bool hitCreep(const detail::Setup& setup, const Vec3& from, const PathTarget& target,
              const Vec3& shooterVelocity, Arc arc, Shot& shot) {
  if (!hasKernelFor(setup, arc)) return false;
  const Solution<double> found =
      hitOnPath(setup, from, target, inheritedFrom(shooterVelocity, setup.options.inherit), arc);
  if (!found.proven || found.time > goneAfter(target)) return false;
  const MovingTarget met{target.path->at(target.distance + target.speed * found.time)};
  coldFill(shot, Status::hit, {setup, from, met, shooterVelocity, arc, nullptr}, found);
  return isAllowed(setup, shot);
}

void aimIndirectly(const PlainAim& aim, Shot& shot) {
  if (aim.setup.unclamped.exists && aimUnclamped(aim, shot)) return;
  if (!aim.hasFixedSpeed()) {
    if (!hitDirectly(aim, shot)) continueInPipeline(aim, nullptr, shot);
    return;
  }
  keepArc(aim, shot);
}

}  // namespace leadshot
