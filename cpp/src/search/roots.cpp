// Halves each span until its bounds show that it holds no root, or only one.
#include "search/roots.hpp"

#include <optional>

#include "core/flight_model.hpp"
#include "math/roots.hpp"
#include "search/chord.hpp"

namespace leadshot {
namespace {

/// Where nothing bounds the bend, it is estimated from the samples, after this many halvings.
int blindSplitsFor(const Problem& problem, const Cone& cone) {
  if (!problem.trend.known) return 4;
  if (problem.hasProvenFlight()) return 0;
  if (!problem.isPolynomial()) return 4;
  return cone.sideVertical > 0 && problem.trend.centre.acceleration == Vec3{} ? 1 : 3;
}

constexpr int kMaxDepth = 120;

class Search {
 public:
  Search(const Problem& problem, const Scale& scale, const Cone& cone, Arc order,
         FunctionRef<bool(const Gap&)> visit)
      : problem_(problem),
        scale_(scale),
        cone_(cone),
        forward_(order == Arc::low),
        visit_(visit),
        blindSplits_(blindSplitsFor(problem, cone)) {}

  bool run() {
    if (cone_.earliest <= scale_.horizon) searchGrowingSpans(at(cone_.earliest), scale_.quick);
    return decided_;
  }

 private:
  Sample at(double time, const Vec3* near = nullptr) const {
    return sampleOf(problem_, scale_, cone_, gapAt(problem_, scale_, time, near));
  }

  Sample between(const Sample& a, const Sample& b, double time) const {
    if (problem_.hasProvenFlight()) return at(time);
    const double share = (time - a.time()) / (b.time() - a.time());
    const Vec3 near = a.gap.offset + (b.gap.offset - a.gap.offset) * share;
    return at(time, isFinite(near) ? &near : nullptr);
  }

  /// Searches from `a` on, in stretches of growing length. Like the others, it returns whether to
  /// go on. Both orders cut time in the same places, so they find the same bits.
  bool searchGrowingSpans(const Sample& a, double length) {
    const double end = cone_.earliest + greater(length, cone_.earliest);
    const Sample b = at(lesser(end, scale_.horizon));
    if (forward_ && !isolate(a, b, 0, 0)) return false;
    const bool last = !(end < scale_.horizon) || endsBy(problem_, scale_, cone_, end);
    if (!last && !searchGrowingSpans(b, (end - cone_.earliest) * kSpanGrowth)) return false;
    return forward_ || isolate(a, b, 0, 0);
  }

  /// `estimatedError` estimates the part of the bend that nothing bounds.
  bool isolate(const Sample& a, const Sample& b, int depth, double estimatedError) {
    const double span = b.time() - a.time();
    if (std::isnan(a.excess() + b.excess())) {
      decided_ = false;
      // One sample that failed need not spoil the whole stretch.
      const bool salvage = !problem_.hasProvenFlight() && depth < 4 && problem_.request.budget > 0;
      return salvage ? split(a, b, depth, estimatedError) : problem_.request.budget > 0;
    }
    if (depth < blindSplits_ && span > 0) return split(a, b, depth, estimatedError);

    ConeBend bend = bendBetween(problem_, cone_, a, b);
    if (estimatedError > 0)
      bend.radius = bend.radius + Bend{estimatedError, 4 * estimatedError / span};
    const double tolerance = touchTolerance(problem_, a);
    if (greater(a.excess(), b.excess()) + bend.maxError() < -tolerance) return true;
    const Chord chord(a, b);
    if (chord.lowest() - bend.maxError() > tolerance) return true;
    if (chord.isMonotonic(bend)) return cross(a, b);
    if (bend.maxError() > tolerance / 2 && span > 1e-15 * b.time() && depth < kMaxDepth) {
      return split(a, b, depth, estimatedError);
    }

    // As good as straight, and so convex: it falls to one point and rises from there.
    const Sample low = between(a, b, a.time() + span * chord.lowestShare());
    return forward_ ? cross(a, low) && cross(low, b) : cross(low, b) && cross(a, low);
  }

  bool split(const Sample& a, const Sample& b, int depth, double estimatedError) {
    const Sample middle = between(a, b, splitTime(a.time(), b.time()));
    if (blindSplits_ > 0) {
      // Each half of a smooth curve sags a quarter as much, so this has a margin of four.
      const double share = (middle.time() - a.time()) / (b.time() - a.time());
      const double seen = length(a.side + (b.side - a.side) * share - middle.side) +
                          abs(a.radius + (b.radius - a.radius) * share - middle.radius);
      estimatedError = greater(estimatedError / 8, seen / (4 * share * (1 - share)));
    }
    ++depth;
    return forward_ ? isolate(a, middle, depth, estimatedError) &&
                          isolate(middle, b, depth, estimatedError)
                    : isolate(middle, b, depth, estimatedError) &&
                          isolate(a, middle, depth, estimatedError);
  }

  /// On a corner of the target's path or of the flight where there is one, since both are straight
  /// between corners.
  double splitTime(double from, double to) const {
    // Off centre, so that the samples do not keep step with a periodic target.
    const double middle = from + (to - from) * (blindSplits_ > 0 ? kOffCentre : 0.5);
    if (blindSplits_ > 0) return middle;
    const auto inside = [&](double time) {
      return time - from > 1e-13 * to && to - time > 1e-13 * to;
    };
    if (!problem_.isPolynomial()) {
      const double corner =
          cornerNear(problem_.request.target, problem_.delay + middle) - problem_.delay;
      if (inside(corner)) return corner;
    }
    const LinearFlight& flight = problem_.setup.flight;
    const double step = stepBefore(flight, middle + flight.dt / 2);
    return inside(step) ? step : middle;
  }

  /// For a span on which the excess is monotonic.
  bool cross(const Sample& a, const Sample& b) {
    Sample root = abs(a.excess()) < abs(b.excess()) ? a : b;
    const double tolerance = touchTolerance(problem_, root);
    if ((a.excess() < 0) == (b.excess() < 0)) {
      return abs(root.excess()) > tolerance || report(root);
    }
    const auto excessAt = [&](double time) {
      const Sample next = !problem_.hasProvenFlight() && root.time() != a.time()
                              ? between(a, root, time)
                              : between(a, b, time);
      if (abs(next.excess()) < abs(root.excess())) root = next;
      return next.excess();
    };
    findRoot(excessAt, {a.time(), a.excess()}, {b.time(), b.excess()}, tolerance / 16);
    return report(root);
  }

  /// Roots with nothing but a touch between them are one.
  bool report(const Sample& root) {
    if (!(root.time() > 0)) return true;
    if (previous_) {
      const double time = previous_->time() + kOffCentre * (root.time() - previous_->time());
      if (time == root.time() || time == previous_->time()) return true;
      const Sample middle = between(*previous_, root, time);
      if (abs(middle.excess()) <= 2 * touchTolerance(problem_, middle)) return true;
    }
    previous_ = root;
    return visit_(root.gap);
  }

  const Problem& problem_;
  const Scale& scale_;
  const Cone& cone_;
  bool forward_;
  FunctionRef<bool(const Gap&)> visit_;
  int blindSplits_;
  std::optional<Sample> previous_;
  bool decided_ = true;
};

}  // namespace

double touchTolerance(const Problem& problem, const Sample& sample) {
  const ModelTraits& traits = problem.setup.model->traits;
  const double size = sample.width + abs(sample.radius);
  return traits.touchOfGap == traits.touchOfDistance
             ? traits.touchOfGap * (problem.distance + size)
             : traits.touchOfDistance * problem.distance + traits.touchOfGap * size;
}

bool endsBy(const Problem& problem, const Scale& scale, const Cone& cone, double time) {
  return problem.trend.known && problem.setup.model->endsBy(problem, scale, cone, time);
}

bool forEachRoot(const Problem& problem, const Scale& scale, const Cone& cone, Arc order,
                 FunctionRef<bool(const Gap&)> visit) {
  return Search(problem, scale, cone, order, visit).run();
}

}  // namespace leadshot
