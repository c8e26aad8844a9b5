// No fixed quantity: each flight time has a hit, and the slowest wins.
#include "core/launch_rule.hpp"
#include "search/slowest.hpp"
#include "search/slowest_allowed.hpp"

namespace leadshot {
namespace {

class LeastSpeedRule final : public LaunchRule {
 public:
  bool accepts(double /*value*/) const override { return true; }

  SearchReport findHits(const Problem& problem, Arc /*arc*/, HitVisitor visit) const override {
    const Shot slowest = slowestShot(problem);
    if (slowest.hit()) visit(slowestAllowed(problem, slowest));
    return {problem.hasProvenFlight() && problem.trend.known, slowest};
  }
};

}  // namespace

const LaunchRule& leastSpeedRule() {
  static constexpr LeastSpeedRule kRule;
  return kRule;
}

}  // namespace leadshot
