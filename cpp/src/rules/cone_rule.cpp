#include "rules/cone_rule.hpp"

#include "core/flight_model.hpp"
#include "core/hooks.hpp"
#include "core/refine.hpp"
#include "time_search/roots.hpp"
#include "time_search/slowest.hpp"

namespace leadshot {
namespace {

/// For the first gap from a previous hit, which may lie close to another.
constexpr double kNearAccuracy = 1e-6;

/// Fires the launch across a gap after a wait, unless the target is too close by then.
std::optional<Shot> shotAfter(const Problem& problem, double wait, const Gap& gap) {
  const Problem turned = problem.after(wait);
  if (turned.isTooClose()) return std::nullopt;
  return problem.setup.rule->shotAt(turned, gap);
}

}  // namespace

SearchReport ConeRule::findHits(const Problem& problem, Arc arc, HitVisitor visit) const {
  const FlightModel& model = *problem.setup.model;
  const Cone equation = cone(problem);
  SearchReport report;
  const auto offer = [&](double wait, const Gap& root) {
    const std::optional<Shot> shot = shotAfter(problem, wait, root);
    if (shot && shot->hit()) return visit(*shot);
    // With proven bounds, a root that misses is only one that doubles cannot express.
    if (shot && !problem.isProvable()) report.complete = false;
    return true;
  };
  if (problem.request.turns()) {
    const auto offerRoot = [&](const TurnedRoot& root) { return offer(root.wait, root.gap); };
    if (!forEachTurnedRoot(problem, equation, arc, offerRoot)) report.complete = false;
    return report;
  }

  const bool low = arc == Arc::low;
  const auto outermostHit = [&](Arc end) {
    const bool isPlanned = problem.setup.kernel.kind != detail::Kernel::none;
    return equation.isWarped && !isPlanned ? std::nullopt
                                           : model.outermostHit(problem, equation, end);
  };
  const std::optional<Shot> preferred = outermostHit(arc);
  if (preferred && !visit(*preferred)) return report;
  if (!preferred && fixesSpeed()) {
    report.nearest = model.slowest(problem, kBestTryPrecision);
    if (report.nearest &&
        report.nearest->aim.speed > equation.speed * (1 + 2 * model.traits.sameSpeed))
      return report;
  }

  // The other end comes from the same direct solve in either order, so aimAll has the bits of aim.
  const std::optional<Shot> opposite = outermostHit(low ? Arc::high : Arc::low);
  const std::optional<Shot>& first = low ? preferred : opposite;
  const std::optional<Shot>& last = low ? opposite : preferred;
  const KnownRoots known{first ? first->time : 0, last ? last->time : kUnlimited};
  const double apart = 1 + model.traits.sameTime;
  bool wanted = true;
  const auto offerBetween = [&](const Gap& root) {
    if (root.time > known.first * apart && root.time * apart < known.last) wanted = offer(0, root);
    return wanted;
  };
  if (!forEachRoot(problem, scaleOf(problem), equation, arc, offerBetween, known))
    report.complete = false;
  if (wanted && opposite && known.first * apart < known.last) visit(*opposite);
  return report;
}

std::optional<Shot> ConeRule::hitNear(const Problem& problem, const PreviousShot& previous) const {
  const Cone equation = cone(problem);
  std::optional<TurnedRoot> root;
  if (problem.request.turns()) {
    root = turnedRootNear(problem, equation, previous, kNearAccuracy);
  } else if (const std::optional<Root> found =
                 refineRoot(problem, equation, previous.time, 1.2, kNearAccuracy)) {
    root = TurnedRoot{0, found->sample.gap};
  }
  const bool inTime =
      root && root->gap.time >= equation.earliest && root->gap.time <= scaleOf(problem).horizon;
  return inTime ? shotAfter(problem, root->wait, root->gap) : std::nullopt;
}

}  // namespace leadshot
