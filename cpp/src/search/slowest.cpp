// Descends to a local minimum of the speed, and then searches for any time that needs less.
#include "search/slowest.hpp"

#include "core/flight_model.hpp"
#include "math/roots.hpp"
#include "search/roots.hpp"

namespace leadshot {
namespace {

class Descent {
 public:
  explicit Descent(const Problem& problem) : problem_(problem), scale_(scaleOf(problem)) {}

  Gap run() {
    for (double time = scale_.quick / 2;; time *= kSpanGrowth) {
      speedAt(lesser(time, scale_.horizon), false);
      if (!(time < scale_.horizon) || problem_.request.budget < 0) break;
      if (best_.time < time && endsBy(problem_, scale_, speedCone(problem_, speed_), time)) break;
    }
    // An earlier dip than the first rung is left to the search below.
    descend(best_.time / kSpanGrowth, lesser(best_.time * kSpanGrowth, scale_.horizon));
    for (int round = 0; round < 64 && speed_ > 0 && findSlower(); ++round) {
    }
    if (speed_ < 0) {
      // The barrel alone reaches the target's way, so some shot needs no speed at all.
      forEachRoot(problem_, scale_, speedCone(problem_, 0), Arc::low, [&](const Gap& root) {
        best_ = root;
        return false;
      });
    }
    return best_;
  }

 private:
  double speedAt(double time, bool nearBest) {
    const Gap gap = gapAt(problem_, scale_, time, nearBest ? &best_.offset : nullptr);
    const double speed = gap.speed(problem_.setup.options.barrel);
    if (speed < speed_) {
      best_ = gap;
      speed_ = speed;
    }
    return std::isnan(speed) ? kUnlimited : speed;
  }

  void descend(double from, double to) {
    findMinimum([&](double time) { return speedAt(time, true); }, from, {best_.time, speed_}, to,
                problem_.setup.model->traits.minimumTime);
  }

  /// Looks for a span of time in which a slightly slower shot is more than enough.
  bool findSlower() {
    const double before = speed_;
    const double margin = problem_.setup.model->traits.sameSpeed;
    double from = 0;
    bool found = false;
    const auto tryUntil = [&](double to) {
      found = from > 0 && speedAt((from + to) / 2, false) < before * (1 - margin / 2);
      if (found) descend(from, to);
      from = to;
      return !found;
    };
    forEachRoot(problem_, scale_, speedCone(problem_, before * (1 - margin)), Arc::low,
                [&](const Gap& root) { return tryUntil(root.time); });
    if (!found && from > 0) tryUntil(scale_.horizon);
    return found;
  }

  const Problem& problem_;
  Scale scale_;
  Gap best_{0, problem_.start, 1};
  double speed_ = kUnlimited;
};

}  // namespace

Shot slowestShot(const Problem& problem) {
  const std::optional<Shot> direct = problem.setup.model->slowestShot(problem);
  return direct ? *direct : searchSlowest(problem);
}

Shot searchSlowest(const Problem& problem) { return fireAcross(problem, Descent(problem).run()); }

}  // namespace leadshot
