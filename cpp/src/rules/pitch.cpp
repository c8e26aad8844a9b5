// A fixed elevation.
#include "rules/cone_rule.hpp"
#include "rules/timed.hpp"
#include "search/roots.hpp"
#include "search/slowest.hpp"
#include "search/turn.hpp"

namespace leadshot {
namespace {

class PitchRule final : public ConeRule {
 public:
  bool accepts(double value) const override { return abs(value) <= kStraightUp; }

  const char* prepare(detail::Setup& setup) const override {
    const auto [sine, cosine] = sineCosine(setup.options.rule.value);
    setup.pitchSine = sine;
    setup.pitchCosine = abs(setup.options.rule.value) < kStraightUp ? cosine : 0;
    return nullptr;
  }

  Aim obey(const Problem& problem, const Aim& aim) const override {
    const detail::Setup& setup = problem.setup;
    return {headingOf(aim.direction, setup.up) * setup.pitchCosine + setup.up * setup.pitchSine,
            aim.speed};
  }

  SweptLaunch sweep(const Sweep& sweep, double share, bool /*rough*/) const override {
    return {obey(sweep.problem, {sweep.heading, sweep.speedAt(share)})};
  }

  Cone cone(const Problem& problem) const override {
    return pitchCone(problem, {problem.setup.pitchSine, problem.setup.pitchCosine});
  }

  std::optional<Shot> shotAt(const Problem& problem, const Gap& root) const override {
    // A pitch along the line of sight is met at time 0, by a shot of infinite speed.
    const bool atOnce = isMetAt(problem, 0) && root.time < 1e-2 * scaleOf(problem).quick &&
                        isMetAt(problem, root.time / 2);
    // Straight up and straight down share one cone.
    const bool backward =
        dot(root.offset, problem.setup.up) * problem.setup.pitchSine < -0.5 * length(root.offset);
    if (atOnce || backward) return std::nullopt;
    // What is left across the aim must not count toward the speed.
    Gap along = root;
    const Vec3 direction = obey(problem, aimAcross(problem, root)).direction;
    along.offset = direction * greater(0.0, dot(root.offset, direction));
    return ConeRule::shotAt(problem, along);
  }

  SearchReport findHits(const Problem& problem, Arc arc, HitVisitor visit) const override {
    if (!isAlwaysMet(problem)) return ConeRule::findHits(problem, arc, visit);
    // Any speed will do, and the least is taken.
    const double time =
        aimAfterTurn(problem, [](const Problem& turned) { return slowestLaunch(turned); }).time;
    return {offerHitsAt(problem, time, arc, visit)};
  }

  std::optional<Shot> hitNear(const Problem& problem, const PreviousShot& previous) const override {
    return isAlwaysMet(problem) ? std::nullopt : ConeRule::hitNear(problem, previous);
  }

 private:
  bool isMetAt(const Problem& problem, double time) const {
    const Sample sample = sampleAt(problem, cone(problem), time);
    return abs(sample.excess()) <= 16 * touchTolerance(problem, sample);
  }

  /// As straight up is, for a target overhead.
  bool isAlwaysMet(const Problem& problem) const {
    if (!isMetAt(problem, 0)) return false;
    const double quick = scaleOf(problem).quick;
    return isMetAt(problem, quick) && isMetAt(problem, kOffCentre * quick);
  }
};

}  // namespace

const LaunchRule& pitchRule() {
  static constexpr PitchRule kRule;
  return kRule;
}

}  // namespace leadshot
