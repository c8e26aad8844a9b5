// A fixed flight time.
#include "core/gap.hpp"
#include "core/launch_rule.hpp"

namespace leadshot {
namespace {

class TimeRule final : public LaunchRule {
 public:
  double typicalSpeed(const detail::Setup& setup, double distance) const override {
    return distance / setup.options.rule.value;
  }

  SearchReport findHits(const Problem& problem, Arc /*arc*/, HitVisitor visit) const override {
    const LauncherOptions& options = problem.setup.options;
    const Shot shot = fireAcross(problem, gapAt(problem, scaleOf(problem), options.rule.value));
    if (options.rule.value > options.maxTime) return {true, shot};
    if (shot.hit()) visit(shot);
    return {problem.hasProvenFlight() && problem.trend.known, shot};
  }
};

}  // namespace

const LaunchRule& timeRule() {
  static constexpr TimeRule kRule;
  return kRule;
}

}  // namespace leadshot
