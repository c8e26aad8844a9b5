// A fixed elevation.
#include "pipeline/limits.hpp"
#include "rules/cone_rule.hpp"
#include "search/roots.hpp"
#include "search/slowest.hpp"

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
    return {withPitch(aim.direction, problem.setup.up, problem.setup.options.rule.value),
            aim.speed};
  }

  Cone cone(const Problem& problem) const override {
    const detail::Setup& setup = problem.setup;
    return {.up = setup.up,
            .sideHorizontal = abs(setup.pitchSine),
            .radiusVertical = setup.pitchSine < 0 ? -setup.pitchCosine : setup.pitchCosine};
  }

  std::optional<Shot> shotAt(const Problem& problem, const Gap& root) const override {
    // A pitch along the line of sight is met at time 0, by a shot of infinite speed.
    const bool atOnce = isMetAt(problem, 0) && root.time < 1e-3 * scaleOf(problem).quick &&
                        isMetAt(problem, root.time / 2);
    // Straight up and straight down share one cone.
    const Vec3& up = problem.setup.up;
    const bool backward = dot(unitOr(root.offset, up), up) * problem.setup.pitchSine < -0.5;
    if (atOnce || backward) return std::nullopt;
    return ConeRule::shotAt(problem, root);
  }

  SearchReport findHits(const Problem& problem, Arc arc, HitVisitor visit) const override {
    const double quick = scaleOf(problem).quick;
    if (!(isMetAt(problem, 0) && isMetAt(problem, quick) && isMetAt(problem, kOffCentre * quick))) {
      return ConeRule::findHits(problem, arc, visit);
    }
    // It is met at all times, as straight up is. So any speed will do, and the least is taken.
    const Shot slowest = slowestShot(problem);
    const Aim aim = obey(problem, {slowest.direction, slowest.speed});
    const Shot shot = problem.fire(slowest.time, aim.direction, aim.speed);
    if (shot.hit()) visit(shot);
    return {problem.hasProvenFlight() && problem.trend.known, slowest};
  }

 private:
  bool isMetAt(const Problem& problem, double time) const {
    const Scale scale = scaleOf(problem);
    const Sample sample = sampleOf(problem, scale, cone(problem), gapAt(problem, scale, time));
    return abs(sample.excess()) <= 2 * touchTolerance(problem, sample);
  }
};

}  // namespace

const LaunchRule& pitchRule() {
  static constexpr PitchRule kRule;
  return kRule;
}

}  // namespace leadshot
