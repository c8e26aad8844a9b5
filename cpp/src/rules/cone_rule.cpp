#include "rules/cone_rule.hpp"

#include "core/flight_model.hpp"
#include "kernels/least_speed.hpp"
#include "search/roots.hpp"

namespace leadshot {

std::optional<Shot> ConeRule::shotAt(const Problem& problem, const Gap& root) const {
  const double speed = root.speed(problem.setup.options.barrel);
  if (speed < 0 && !fixesSpeed()) return std::nullopt;
  // Where a target jumps, the equation changes sign without being met, and this shot misses.
  const Aim aim = obey(problem, {unitOr(root.offset, problem.setup.up), speed});
  return problem.fire(root.time, aim.direction, aim.speed);
}

SearchReport ConeRule::findHits(const Problem& problem, Arc arc, HitVisitor visit) const {
  const FlightModel& model = *problem.setup.model;
  const Cone equation = cone(problem);
  const std::optional<Shot> first = model.outermostHit(problem, equation, arc);
  if (first && !visit(*first)) return {};
  const double value = problem.setup.options.rule.value;
  if (!first && fixesSpeed()) {
    const std::optional<Shot> slowest = model.slowestShot(problem);
    if (slowest && slowest->speed > value * kClearlyFaster) return {.nearest = slowest};
  }
  std::optional<Shot> last;
  if (fixesSpeed() ? first.has_value() : arc == Arc::high) {
    last = model.outermostHit(problem, equation, arc == Arc::low ? Arc::high : Arc::low);
  }

  SearchReport report;
  const auto visitRoot = [&](const Gap& root) {
    // The direct shots stand in for the same roots, so that aimAll has the bits of aim.
    const double same = model.traits.sameTime * root.time;
    if (first && (root.time - first->time) * (arc == Arc::low ? 1 : -1) < same) return true;
    if (last && abs(root.time - last->time) < same) return visit(*last);
    const std::optional<Shot> shot = shotAt(problem, root);
    if (shot && shot->hit()) return visit(*shot);
    // With proven bounds, a root that misses is only one that doubles cannot express.
    if (shot && !(problem.hasProvenFlight() && problem.trend.known)) report.complete = false;
    return true;
  };
  if (!forEachRoot(problem, scaleOf(problem), equation, arc, visitRoot)) report.complete = false;
  if (fixesSpeed() && !model.fasterGoesFarther(problem, value)) report.complete = false;
  return report;
}

}  // namespace leadshot
