// A free flight has one shape, whenever it starts. So a later release only moves a steady target
// along a line, as the shooter sees it, and one flight past that line shows all releases at once.
#include "features/releases/moments.hpp"

#include <utility>

#include "core/scale.hpp"
#include "features/shooting/near_passes.hpp"
#include "features/shooting/seeds.hpp"
#include "features/shooting/target_shape.hpp"

namespace leadshot {
namespace {

/// As a share of the distance: a pass this near may be a hit on the centre, once it is refined.
constexpr double kNearCentre = 1e-4;
/// A later release may need a longer flight, up to this factor. A scan of more would be too coarse.
constexpr double kMostLengthening = 100;

class Moments {
 public:
  Moments(const Problem& problem, const Aim& given, Arc arc)
      : problem_(problem),
        options_(problem.request.options),
        launch_(problem.plan(0, given)),
        arc_(arc),
        span_(delaySpanOf(options_)),
        sweep_(sweepOf(problem)),
        nearCentre_(kNearCentre * problem.distance),
        reach_(TargetShape(options_).reach() + nearCentre_) {}

  void find() {
    RecordedFlight flight(problem_.setup, launch_, problem_.request.work.budget);
    const double soonest = scaleOf(problem_).patience;
    const double end =
        bounded(scaleOf(problem_.after(span_)).patience, soonest, kMostLengthening * soonest);
    Survey survey;
    const auto keepPass = [&](const NearPass& pass) {
      if (!pass.isByBox) keep(momentOf(flight, pass));
    };
    forEachPass(problem_, flight, end, false, survey, keepPass, sweep_);

    // A flight along the line passes as near for a whole stretch of releases. The best of them is
    // that with the longest flight, or that at the preferred delay.
    const auto keepIfAsNear = [&](const NearPass& pass) {
      if (length(pass.offset) <= leastMiss_ + nearCentre_) keepPass(pass);
    };
    if (problem_.setup.lastTime < kUnlimited)
      forEachPass(problem_, flight, end, true, survey, keepIfAsNear, sweep_);
    const Problem preferred = problem_.after(arc_ == Arc::low ? 0 : span_);
    flight.origin = launch_.origin + (preferred.from - problem_.from);
    forEachPass(preferred, flight, end, false, survey, keepIfAsNear);
  }

  void offer(HitVisitor visit) const {
    for (const Shot& moment : kept_.shots()) {
      if (!visit(moment) || moment.miss > reach_) return;
    }
  }

 private:
  Shot momentOf(Trajectory& flight, const NearPass& pass) const {
    const Vec3 flown = launch_.origin - problem_.from + flight.at(pass.time);
    Shot moment = launch_;
    moment.delay += span_ * shareOfSweep(flown - problem_.targetAt(pass.time), sweep_);
    moment.time = pass.time;
    moment.miss = length(pass.offset);
    return moment;
  }

  auto rankOf(const Shot& moment) const {
    return std::pair(greater(moment.miss, reach_), arc_ == Arc::low ? moment.delay : -moment.delay);
  }

  /// In order. When there is no more room, the last goes.
  void keep(Shot moment) {
    leastMiss_ = lesser(leastMiss_, moment.miss);
    for (std::size_t i = 0; i < kept_.count; ++i) {
      if (rankOf(moment) < rankOf(kept_.items[i])) std::swap(moment, kept_.items[i]);
    }
    if (kept_.count < kMaxShots) kept_.add(moment);
  }

  const Problem& problem_;
  const AimOptions& options_;
  Shot launch_;
  Arc arc_;
  double span_;
  Vec3 sweep_;
  double nearCentre_;
  double reach_;
  double leastMiss_ = kUnlimited;
  ShotList kept_;
};

}  // namespace

void forEachMoment(const Problem& problem, const Aim& given, Arc arc, HitVisitor visit) {
  Moments moments(problem, given, arc);
  moments.find();
  moments.offer(visit);
}

}  // namespace leadshot
