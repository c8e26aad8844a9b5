// The waits that fit one flight time, and that which fits a best try.
#include "core/flight_model.hpp"
#include "core/hooks.hpp"
#include "core/refine.hpp"
#include "features/turrets/turn.hpp"
#include "math/roots.hpp"

namespace leadshot {
namespace {

/// In radians of swing and turn: a span of waits this short is not split again.
constexpr double kFinestSpan = 2e-3;
constexpr int kMaxDepth = 24;

class WaitSearch {
 public:
  WaitSearch(const Problem& problem, double time, double accuracy,
             FunctionRef<bool(double, const Gap&)> visit)
      : problem_(problem), turn_(problem), time_(time), accuracy_(accuracy), visit_(visit) {}

  void run() {
    const Stop first = at(0, accuracy_);
    if (first.lateness <= kAligned && !visit_(0, first.gap)) return;
    isolate(first, at(turn_.longest, kRough / 3), 0, 0);
  }

 private:
  struct Stop {
    double wait;
    Gap gap;
    double lateness;
  };

  Stop at(double wait, double accuracy) const {
    const Gap gap = gapTo(problem_, turn_.pointAt(wait, time_), time_, accuracy);
    const double lateness = turn_.lateness(wait, gap.offset);
    // Its sign has to be sure.
    if (accuracy > accuracy_ && abs(lateness) * length(gap.offset) < 2 * gap.error)
      return at(wait, accuracy_);
    return {wait, gap, lateness};
  }

  /// `estimatedError` stands for the bend that nothing bounds. Returns whether to go on.
  bool isolate(const Stop& a, const Stop& b, int depth, double estimatedError) {
    if (std::isnan(a.lateness + b.lateness)) return problem_.request.work.budget >= 0;
    const double launch = problem_.delay + time_;
    const double error =
        estimatedError +
        greater(a.gap.gain, b.gap.gain) *
            wobbleBend(problem_.request.course, launch + a.wait, launch + b.wait).maxPositionError;
    // The most by which the aim can swing, and by which the launcher turns, from one to the other.
    const double nearest = distanceToSegment(a.gap.offset, b.gap.offset);
    const double across = length(cross(a.gap.offset, b.gap.offset)) / nearest;
    const double aimSwing =
        turn_.spin * (b.wait - a.wait) +
        (nearest > error ? (across + 4 * error) / (nearest - error) : kUnlimited);
    const double turned = turn_.rate * (b.wait - a.wait);
    // The same for the angle of the turn.
    const TurnShape shape = turn_.shapeAround(a.wait, unitOr(a.gap.offset, {}), aimSwing);
    const double jump = jumpIn(b.lateness - a.lateness + turned, aimSwing, shape);
    const double swing = aimSwing * shape.gain + jump;
    const bool crosses = (a.lateness > kAligned) != (b.lateness > kAligned);
    if (depth >= (problem_.trend.known ? 1 : 4)) {
      if (!crosses && abs(a.lateness + b.lateness) > swing + turned) return true;
      // An aim that passes through the shooter flips, and needs no speed there.
      if (greater(length(a.gap.offset), length(b.gap.offset)) < 1e-3 * problem_.distance &&
          aimSwing > 2)
        return true;
      if (swing < turned) return !crosses || settle(a, b);
      if (crosses && jump > 0 && depth > kMaxDepth) return arriveBy(b.wait);
      if (swing + turned < kFinestSpan || depth > kMaxDepth)
        return crosses ? settle(a, b) : touchOnCorner(a, b);
    }
    const Stop middle = at((a.wait + b.wait) / 2, kRough / 3);
    const double seen = length((a.gap.offset + b.gap.offset) * 0.5 - middle.gap.offset);
    estimatedError = greater(estimatedError / 8, seen / 2);
    return isolate(a, middle, depth + 1, estimatedError) &&
           isolate(middle, b, depth + 1, estimatedError);
  }

  /// A hit just where the target turns a corner can be a touch.
  bool touchOnCorner(const Stop& a, const Stop& b) const {
    const double launch = problem_.delay + time_;
    const double wait = cornerNear(problem_.request.course, launch + a.wait) - launch;
    if (!(wait > a.wait && wait <= b.wait)) return true;
    const Stop corner = at(wait, accuracy_);
    return !(abs(corner.lateness) < 1e-7) || visit_(wait, corner.gap);
  }

  /// Where the aim passes upright or a stop, the turn can shrink at once to less than the wait.
  bool arriveBy(double wait) const {
    const Stop stop = at(wait, accuracy_);
    return stop.lateness > 0 || visit_(wait, stop.gap);
  }

  bool settle(const Stop& a, const Stop& b) {
    if (a.wait == 0 && a.lateness <= kAligned) return true;
    const auto latenessAt = [&](double wait) { return at(wait, kRough / 3).lateness; };
    Stop root = at(findRoot(latenessAt, {a.wait, a.lateness}, {b.wait, b.lateness}, 1e-3, 1e-9).x,
                   accuracy_);
    // Newton's method ends it, since that also gets past a small jump from one launch to another.
    const double tolerance = accuracy_ / 10 + kAligned + problem_.setup.model->traits.touchOfGap;
    const double nudge = kNudge * lesser(time_, turn_.longest);
    for (int round = 0; round < 8 && abs(root.lateness) > tolerance; ++round) {
      const Gap later = gapTo(problem_, turn_.pointAt(root.wait + nudge, time_), time_, kLikeLast);
      const double change = turn_.lateness(root.wait + nudge, later.offset) - root.lateness;
      root = at(bounded(root.wait - nudge * root.lateness / change, a.wait, b.wait), accuracy_);
    }
    // A larger remainder is a jump of the target, or an aim that passes through the shooter.
    return !(abs(root.lateness) <= tolerance + 1e-7) || visit_(root.wait, root.gap);
  }

  const Problem& problem_;
  Turn turn_;
  double time_;
  double accuracy_;
  FunctionRef<bool(double, const Gap&)> visit_;
};

}  // namespace

void forEachWait(const Problem& problem, double time, double accuracy,
                 FunctionRef<bool(double, const Gap&)> visit) {
  WaitSearch(problem, time, accuracy, visit).run();
}

TimedAim aimAfterWait(const Problem& problem, FunctionRef<TimedAim(const Problem&)> aimFor) {
  TimedAim nearest = aimFor(problem);
  const Turn turn(problem);
  Point early{0, turn.lateness(0, nearest.aim.direction)};
  double least = early.y;
  const auto latenessAt = [&](double wait) {
    const TimedAim found = aimFor(Problem(problem.request, wait));
    const double lateness = turn.lateness(wait, found.aim.direction);
    if (abs(lateness) < least) {
      least = abs(lateness);
      nearest = found;
    }
    return lateness;
  };
  // Its callers settle the wait itself afterwards.
  const double tolerance = 50 * problem.setup.model->traits.minimumPrecision + 1e-5;
  for (double overshoot = 1; least > tolerance && early.x < turn.longest && overshoot < 100;
       overshoot *= 2) {
    const double wait = lesser(turn.longest, early.x + overshoot * early.y / turn.rate);
    const Point late{wait, latenessAt(wait)};
    if (!(late.y > 0)) {
      findRoot(latenessAt, early, late, tolerance, greater(tolerance, 1e-3));
      break;
    }
    early = late;
  }
  return nearest;
}

}  // namespace leadshot
