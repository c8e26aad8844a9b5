#include "features/shooting/refinement.hpp"

#include <utility>

namespace leadshot {
namespace {

/// Routes seldom last over a longer step.
constexpr double kLongestStep = 0.4;
/// A nudge is this share of the way that is left. Far from a hit, it then spans the small jumps
/// that steps give a bounce, and near one it stays between two of them.
constexpr double kNudgeShare = 0.15;
/// A smaller one is lost in the error of a simulated flight.
constexpr double kLeastNudge = 1e-5;
/// The weights of a rule or limit that a step must keep, and of a side of the box. The offset
/// has 1.
constexpr double kBinding = 1e6;
constexpr double kSideWeight = 1e9;
/// On the way to a hit, the rule is one more equation, and a radian of it takes a longer step.
constexpr double kRuleWeight = 3;
/// A step aims this far inside a limit, so that its end is allowed.
constexpr double kInside = 1e-6;
constexpr double kLeastDamping = 1e-6;
constexpr int kDampingRounds = 12;
/// Shares of the cost that a step leaves. Above the first, the slopes are in doubt. Above the
/// others, it has stalled: on the way to a hit, and in a polish.
constexpr double kGoodGain = 0.5;
constexpr double kStallGain = 0.8;
constexpr double kPolishStallGain = 1 - 1e-7;
/// A new start is cheaper than a second try, unless the cost is already under this.
constexpr double kNearlyHit = 0.03;
constexpr int kMostPolishStalls = 4;
/// For downhillAlong(): a short step, and a weight that keeps the hit but bears noise in the
/// slopes.
constexpr double kDownhillStep = 0.05;
constexpr double kKeepHit = 300;
/// What that leaves of the step where the hit has no others beside it.
constexpr double kLeastDownhill = 1e-4;

}  // namespace

Refinement::Refinement(const Pass& start, bool patient, int hops) : patient_(patient) {
  resumeAt(start);
  hops_ = hops;
  measureAnew();
}

void Refinement::resumeAt(const Pass& start) {
  hops_ = 0;
  best_ = start;
  stalls_ = 0;
  damping_ = 0;
  trustRadius_ = lastStep_ = kLongestStep;
  areSlopesFresh_ = false;
}

void Refinement::measureAnew() {
  axis_ = 0;
  areSlopesFresh_ = true;
}

bool Refinement::isMeasuring(const Box& box) {
  while (axis_ < VecN::kSize && !box.isFree(axis_)) ++axis_;
  return axis_ < VecN::kSize;
}

bool Refinement::hasFailed() const {
  return stalls_ >= (patient_ ? kMostPolishStalls : best_.cost() < kNearlyHit ? 2 : 1);
}

VecN Refinement::ask(const Box& box) {
  if (!isMeasuring(box)) return box.clamped(moved(best_.point, dampedStep(box), 1));
  const double nudge = greater(kLeastNudge, kNudgeShare * lesser(best_.cost(), lastStep_));
  const double at = best_.point[axis_];
  const double side = box.high[axis_] - at > at - box.low[axis_] ? 1 : -1;
  return box.clamped(moved(best_.point, unitAlong(axis_), side * nudge));
}

void Refinement::tell(const Pass* pass) {
  if (axis_ == VecN::kSize) return pass != nullptr ? takeStep(*pass) : retreat(trustRadius_);
  for (std::size_t row = 0; row < slopes_.size(); ++row) {
    slopes_[row][axis_] = 0;
    if (pass != nullptr && pass->point[axis_] != best_.point[axis_])
      slopes_[row][axis_] =
          (pass->residuals[row] - best_.residuals[row]) / (pass->point[axis_] - best_.point[axis_]);
  }
  ++axis_;
}

/// After a step of this length that has gained nothing. Old slopes get the blame first.
void Refinement::retreat(double span) {
  if (!areSlopesFresh_) return measureAnew();
  trustRadius_ = span / 2;
  ++stalls_;
}

void Refinement::takeStep(const Pass& pass) {
  const double size = best_.size;
  const auto costFor = [&](const Residuals& residuals) {
    return costOf(residuals, size, patient_);
  };
  // A polish treats what the game refuses as a wall to stop at.
  const double cost = patient_ && pass.isRefused ? kUnlimited : costFor(pass.residuals);
  const double share = cost / costFor(best_.residuals);
  const VecN step = pass.point - best_.point;
  const double span = length(step);
  const bool mendsBreach = share < 1 && best_.grade < Grade::allowed &&
                           breachOf(pass.residuals) < kGoodGain * breachOf(best_.residuals);
  const bool gains = mendsBreach || share < (patient_ ? kPolishStallGain : kStallGain);
  if (!gains && areSlopesFresh_ && hops_ > 0) {
    *this = {pass, patient_, hops_ - 1};
    return;
  }
  if (!(share < 1) || span == 0) return retreat(span);
  if (!gains && areSlopesFresh_) ++stalls_;
  if (gains && patient_) stalls_ = 0;

  const Residuals predicted = predictedAfter(step);
  for (std::size_t row = 0; row < slopes_.size(); ++row)
    slopes_[row] =
        moved(slopes_[row], step, (pass.residuals[row] - predicted[row]) / (span * span));
  // Where a miss remains, what the slopes did not foresee is a curvature that steps must allow for.
  const double promised = costFor(predicted);
  if (patient_) damping_ = sqrt(greater(0.0, cost * cost - promised * promised)) / span;
  best_ = pass;
  best_.size = size;
  lastStep_ = span;
  trustRadius_ = bounded(2 * span, trustRadius_, kLongestStep);
  const bool wereFresh = std::exchange(areSlopesFresh_, false);
  if (share > kGoodGain && !mendsBreach && (patient_ || !wereFresh)) measureAnew();
}

Residuals Refinement::predictedAfter(const VecN& step) const {
  Residuals predicted = best_.residuals;
  for (std::size_t row = 0; row < slopes_.size(); ++row) predicted[row] += dot(slopes_[row], step);
  return predicted;
}

/// An active-set method: each bound or limit that the step would break binds the next solve.
VecN Refinement::solveWithin(const Box& box, LeastSquares system, double offsetWeight) const {
  const Residuals& now = best_.residuals;
  for (std::size_t row = 0; row < kRuleRow; ++row)
    system.add(slopes_[row], now[row], offsetWeight / best_.size);
  system.add(slopes_[kRuleRow], now[kRuleRow], patient_ ? kBinding : offsetWeight * kRuleWeight);
  VecN step = system.solve();
  if (predictedAfter(step)[kLimitRow] > 0)
    system.add(slopes_[kLimitRow], now[kLimitRow] + kInside, kBinding);
  for (std::size_t round = 0; round < box.axes; ++round) {
    step = system.solve();
    const VecN end = moved(best_.point, step, 1);
    const VecN inside = box.clamped(end);
    for (std::size_t axis = 0; axis < VecN::kSize; ++axis) {
      if (inside[axis] != end[axis])
        system.add(unitAlong(axis), best_.point[axis] - inside[axis], kSideWeight);
    }
  }
  return step;
}

VecN Refinement::dampedStep(const Box& box) const {
  double damping = greater(kLeastDamping, damping_);
  VecN step;
  for (int round = 0; round < kDampingRounds; ++round) {
    step = solveWithin(box, LeastSquares(damping), 1);
    if (length(step) <= trustRadius_) return step;
    // A damping of cost / (2 · radius) is sure to be enough, and is reached in a few rounds.
    damping = greater(2 * damping, best_.cost() / trustRadius_ / 16);
  }
  return length(step) < kUnlimited ? step * (trustRadius_ / length(step)) : VecN{};
}

VecN Refinement::downhillAlong(std::size_t axis, const Box& box) const {
  // The step that is nearest to one straight down that axis, among those that keep the hit.
  LeastSquares system(kLeastDamping);
  for (std::size_t other = 0; other < VecN::kSize; ++other)
    system.add(unitAlong(other), other == axis ? kDownhillStep : 0, 1);
  const VecN way = solveWithin(box, system, kKeepHit);
  return length(way) > kLeastDownhill ? way * (1 / length(way)) : VecN{};
}

}  // namespace leadshot
