// Halves each span until its bounds show that it holds no root, or only one.
#include "time_search/roots.hpp"

#include <optional>

#include "core/flight_model.hpp"
#include "core/launch_rule.hpp"
#include "core/refine.hpp"
#include "math/roots.hpp"
#include "time_search/chord.hpp"
#include "time_search/curvature_estimate.hpp"

namespace leadshot {
namespace {

/// Where nothing bounds the bend, it is estimated from the samples, after this many halvings.
int blindSplitsFor(const Problem& problem, const Cone& cone) {
  if (!problem.trend.known) return 4;
  if (problem.isProvable()) return 0;
  return cone.sideVertical > 0 && problem.targetSpeed(0) < cone.speed / 2 &&
                 problem.trend.centre.acceleration == Vec3{}
             ? 1
             : 2;
}

constexpr int kMaxDepth = 120;

class TimeSearch {
 public:
  TimeSearch(const Problem& problem, const Scale& scale, const Cone& cone, Arc order,
             FunctionRef<bool(const Gap&)> visit, const KnownRoots& known)
      : problem_(problem),
        scale_(scale),
        cone_(cone),
        known_(known),
        forward_(order == Arc::low),
        visit_(visit),
        blindSplits_(blindSplitsFor(problem, cone)) {}

  bool run() {
    if (cone_.earliest <= scale_.horizon) searchGrowingSpans(at(cone_.earliest), scale_.quick);
    return complete_;
  }

 private:
  Sample at(double time) const { return sampleAt(problem_, cone_, time); }

  /// Samples that are only known to the tolerance never look straighter than a few times that.
  double toleranceAt(const Sample& sample) const {
    return touchTolerance(problem_, sample) * (blindSplits_ > 0 ? 8 : 1);
  }

  /// Searches from `a` on. Like the others, it returns whether to go on. Both orders cut time in
  /// the same places, so in a closed form they find the same bits.
  bool searchGrowingSpans(const Sample& a, double length) {
    const double end = cone_.earliest + greater(length, cone_.earliest);
    const Sample b = at(lesser(end, scale_.horizon));
    if (forward_ && !isolate(a, b, 0, {})) return false;
    const bool last = !(end < lesser(scale_.horizon, known_.last)) || endsBy(problem_, cone_, end);
    if (!last && !searchGrowingSpans(b, (end - cone_.earliest) * kSpanGrowth)) return false;
    return forward_ || isolate(a, b, 0, {});
  }

  /// `stray` stands for the part of the bend that nothing bounds.
  bool isolate(const Sample& a, const Sample& b, int depth, CurvatureEstimate error) {
    if (b.time() <= known_.first || a.time() >= known_.last) return true;
    const double span = b.time() - a.time();
    if (std::isnan(a.excess() + b.excess())) {
      complete_ = false;
      if (problem_.request.work.budget < 0) return false;
      // One flight that failed need not spoil the whole stretch.
      return depth >= 4 || problem_.isProvable() || split(a, b, depth, error);
    }
    const bool blind = depth < blindSplits_ || (blindSplits_ > 0 && depth < kMaxDepth &&
                                                isTooLongToEstimate(problem_, a.gap, b.gap, error));
    if (blind && span > 0) return split(a, b, depth, error);

    ConeBend bend = bendBetween(problem_, cone_, a, b);
    if (error.cone > 0) bend.radius = bend.radius + Bend{error.cone, 4 * error.cone / span};
    bend.radius.maxPositionError += greater(a.gap.error, b.gap.error) / 2;
    const double tolerance = toleranceAt(a);
    if (greater(a.excess(), b.excess()) + bend.maxError() < -tolerance) return true;
    const Chord chord(a, b);
    if (chord.lowest() - bend.maxError() > tolerance) return true;
    const double longest = greater(longestUseful(problem_, a.gap), longestUseful(problem_, b.gap)) +
                           bend.gap.maxPositionError + error.gap;
    if (longest < kUnlimited &&
        distanceToSegment(a.gap.offset, b.gap.offset) > longest + a.gap.error + b.gap.error)
      return true;
    // Where drag has stopped the shot, the rule can be met for a whole span of time.
    const bool touches = greater(abs(a.excess()), abs(b.excess())) + error.cone <= tolerance;
    if (chord.isMonotonic(bend) || (touches && blindSplits_ > 0)) return cross(a, b);

    // A gap that jumps never looks straight, and it may jump once in every step.
    const double leastSpan =
        problem_.setup.model->traits.provesBounds && !cone_.isWarped ? 1e-15 : 1e-6;
    if (bend.maxError() > tolerance / 2 && span > leastSpan * b.time() && depth < kMaxDepth) {
      return split(a, b, depth, error);
    }

    // As good as straight, and so convex: it falls to one point and rises from there.
    const Sample low = at(a.time() + span * chord.lowestShare());
    // A touch can also lie on a slope so steep that no time is near enough to it.
    if (bend.maxError() > tolerance && a.excess() > 0 && b.excess() > 0 && low.excess() > 0)
      return report(low);
    return forward_ ? cross(a, low) && cross(low, b) : cross(low, b) && cross(a, low);
  }

  bool split(const Sample& a, const Sample& b, int depth, CurvatureEstimate error) {
    const Sample middle = at(splitTime(a.time(), b.time()));
    if (blindSplits_ > 0) {
      const double share = (middle.time() - a.time()) / (b.time() - a.time());
      error = error.faded().atLeast(CurvatureEstimate::ofHalves(a, middle, b, share, 1));
    }
    ++depth;
    return forward_ ? isolate(a, middle, depth, error) && isolate(middle, b, depth, error)
                    : isolate(middle, b, depth, error) && isolate(a, middle, depth, error);
  }

  /// On a corner of the target's path or of the flight where there is one, since both are straight
  /// between corners.
  double splitTime(double from, double to) const {
    const bool estimates = blindSplits_ > 0;
    const double middle = from + (to - from) * (estimates ? kOffCentre : 0.5);
    // An estimate needs a sample well inside the span.
    const double margin = estimates ? 0.15 * (to - from) : 1e-13 * to;
    const auto inside = [&](double time) { return time - from > margin && to - time > margin; };
    if (!problem_.isPolynomial()) {
      const double corner =
          cornerNear(problem_.request.course, problem_.delay + middle) - problem_.delay;
      if (inside(corner)) return corner;
    }
    const LinearFlight& flight = problem_.setup.flight;
    const double step = stepBefore(flight, middle + flight.dt / 2);
    return inside(step) ? step : middle;
  }

  /// For a span on which the excess is monotonic.
  bool cross(const Sample& a, const Sample& b) {
    const auto holds = [&](double time) { return time > a.time() && time < b.time(); };
    if (holds(known_.first) || holds(known_.last)) return true;
    Sample root = abs(a.excess()) < abs(b.excess()) ? a : b;
    const double tolerance = toleranceAt(root);
    if ((a.excess() < 0) == (b.excess() < 0)) {
      return abs(root.excess()) > tolerance || report(root);
    }
    const auto excessAt = [&](double time) {
      const Sample next = at(time);
      if (abs(next.excess()) < abs(root.excess())) root = next;
      return next.excess();
    };
    findRoot(excessAt, {a.time(), a.excess()}, {b.time(), b.excess()},
             touchTolerance(problem_, root) / 16);
    if (abs(root.excess()) > tolerance && length(root.gap.offset) < root.gap.longest) {
      // The gap jumps here, from one launch that hits to another. One of them may go on to a root.
      if (const std::optional<Root> beyond = refineRoot(problem_, cone_, root.time(), 1.02, kExact))
        root = beyond->sample;
    }
    return report(root);
  }

  /// Roots with nothing but a touch between them are one.
  bool report(const Sample& root) {
    if (!(root.time() > 0) || length(root.gap.offset) > root.gap.longest) return true;
    if (previous_) {
      const double time = *previous_ + kOffCentre * (root.time() - *previous_);
      const bool onward = forward_ ? time > *previous_ : time < *previous_;
      if (abs(time - root.time()) <= 1e-12 * time || !onward) return true;
      const Sample middle = at(time);
      if (abs(middle.excess()) <= 2 * toleranceAt(middle)) return true;
    }
    previous_ = root.time();
    return visit_(root.gap);
  }

  const Problem& problem_;
  const Scale& scale_;
  const Cone& cone_;
  const KnownRoots& known_;
  bool forward_;
  FunctionRef<bool(const Gap&)> visit_;
  int blindSplits_;
  /// The time of the last root that was reported.
  std::optional<double> previous_;
  bool complete_ = true;
};

}  // namespace

bool endsBy(const Problem& problem, const Cone& cone, double time) {
  return problem.trend.known && !cone.isWarped && problem.setup.model->endsBy(problem, cone, time);
}

bool forEachRoot(const Problem& problem, const Scale& scale, const Cone& cone, Arc order,
                 FunctionRef<bool(const Gap&)> visit, const KnownRoots& known) {
  return TimeSearch(problem, scale, cone, order, visit, known).run();
}

}  // namespace leadshot
