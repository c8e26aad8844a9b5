#include "features/shooting/delay_axis.hpp"

namespace leadshot {
namespace {

/// As a share of the span, for a target that starts at the shooter.
constexpr double kLeastUnit = 1e-15;

}  // namespace

DelayAxis::DelayAxis(const Problem& problem, Arc arc)
    : span_(delaySpanOf(problem.request.options)) {
  if (!(kLeastUnit * span_ > 0)) return;
  // In a unit, the target moves by about its distance, as the shooter sees it.
  const MovingTarget& centre = problem.trend.centre;
  const double speed = leadshot::length(centre.velocity - problem.request.options.shooterVelocity) +
                       problem.trend.wobbleSpeed +
                       sqrt(leadshot::length(centre.acceleration) * problem.distance);
  unit_ = bounded(problem.distance / (speed + 1e-300), kLeastUnit * span_, span_);
  length_ = log(1 + span_ / unit_);
  origin_ = arc == Arc::low ? 0 : length_;
}

double DelayAxis::delayAt(double place) const {
  return span_ > 0 ? lesser(unit_ * (exp(abs(place - origin_)) - 1), span_) : 0;
}

double DelayAxis::placeOf(double delay) const {
  return abs(log(1 + bounded(delay, 0.0, span_) / unit_) - origin_);
}

}  // namespace leadshot
