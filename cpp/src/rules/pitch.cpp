#include "rules/pitch.hpp"

#include "rules/timed.hpp"
#include "time_search/roots.hpp"
#include "time_search/slowest.hpp"
#include "time_search/turn.hpp"

namespace leadshot {

const char* PitchRule::prepare(detail::Setup& setup) const {
  const auto [sine, cosine] = sineCosine(setup.options.rule.value);
  setup.pitchSine = sine;
  setup.pitchCosine = abs(setup.options.rule.value) < kStraightUp ? cosine : 0;
  return nullptr;
}

detail::KernelPlan PitchRule::kernel(const detail::Setup& setup) const {
  if (setup.pitchCosine == 0) return {};
  return {.kind = detail::Kernel::cone,
          .side = abs(setup.pitchSine),
          .vertical = setup.pitchSine < 0 ? -setup.pitchCosine : setup.pitchCosine};
}

PitchSpan PitchRule::pitchSpan(const detail::Setup& setup, double /*topSpeed*/) const {
  return {setup.options.rule.value, setup.options.rule.value};
}

Aim PitchRule::obey(const Problem& problem, const Aim& aim) const {
  const detail::Setup& setup = problem.setup;
  return {headingOf(aim.direction, setup.up) * setup.pitchCosine + setup.up * setup.pitchSine,
          aim.speed};
}

SweptLaunch PitchRule::sweep(const Sweep& sweep, double share, bool /*rough*/) const {
  return {PitchRule::obey(sweep.problem, {sweep.heading, sweep.speedAt(share)})};
}

Cone PitchRule::cone(const Problem& problem) const {
  return pitchCone(problem, {problem.setup.pitchSine, problem.setup.pitchCosine});
}

std::optional<Shot> PitchRule::shotAt(const Problem& problem, const Gap& root) const {
  // Straight up and straight down share one cone.
  const bool backward =
      dot(root.offset, problem.setup.up) * problem.setup.pitchSine < -0.5 * length(root.offset);
  if (isMetAtOnce(problem, root) || backward) return std::nullopt;
  // What is left across the aim must not count toward the speed.
  Gap along = root;
  const Vec3 direction = obey(problem, aimAcross(problem, root)).direction;
  along.offset = direction * greater(0.0, dot(root.offset, direction));
  return ConeRule::shotAt(problem, along);
}

SearchReport PitchRule::findHits(const Problem& problem, Arc arc, HitVisitor visit) const {
  if (!isAlwaysMet(problem)) return ConeRule::findHits(problem, arc, visit);
  // Any speed will do, and the least is taken.
  const double time =
      aimAfterTurn(problem, [](const Problem& turned) { return slowestLaunch(turned); }).time;
  return {offerSlowest(problem, time, arc, visit)};
}

bool PitchRule::offerSlowest(const Problem& problem, double time, Arc arc, HitVisitor visit) const {
  return offerHitsAt(problem, time, arc, visit);
}

std::optional<Shot> PitchRule::hitNear(const Problem& problem, const PreviousShot& previous) const {
  return isAlwaysMet(problem) ? std::nullopt : ConeRule::hitNear(problem, previous);
}

bool PitchRule::isMetAt(const Problem& problem, double time) const {
  const Sample sample = sampleAt(problem, cone(problem), time);
  return abs(sample.excess()) <= 16 * touchTolerance(problem, sample);
}

bool PitchRule::isMetAtOnce(const Problem& problem, const Gap& root) const {
  return isMetAt(problem, 0) && root.time < 1e-2 * scaleOf(problem).quick &&
         isMetAt(problem, root.time / 2);
}

bool PitchRule::isAlwaysMet(const Problem& problem) const {
  if (!isMetAt(problem, 0)) return false;
  const double quick = scaleOf(problem).quick;
  return isMetAt(problem, quick) && isMetAt(problem, kOffCentre * quick);
}

const LaunchRule& pitchRule() {
  static constexpr PitchRule kRule;
  return kRule;
}

}  // namespace leadshot
