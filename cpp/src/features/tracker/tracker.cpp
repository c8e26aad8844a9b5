#include "leadshot/tracker.hpp"

#include "math/vectors.hpp"

namespace leadshot {
namespace {

/// In intervals. A duplicate or one lost update repeats a position for up to two.
constexpr double kPatience = 2.5;
/// Uneven times explain no larger ratio between two intervals, or two speeds.
constexpr double kOutOfStep = 5;
constexpr double kTeleport = 8;
constexpr double kErrorKept = 0.75;

}  // namespace

void Tracker::add(double time, const Vec3& position) {
  if (!empty() && !(time > heardAt_)) return;
  heardAt_ = time;
  if (empty()) return startFrom({time, position});

  const Vec3 step = position - samples_[0].position;
  const double elapsed = time - samples_[0].time;
  const double distance = length(step);
  if (distance == 0) {
    if (elapsed > patience_) {
      startFrom({time, position});
      resting_ = true;
    }
    return;
  }
  if (resting_) {
    // It may never have rested, and only be updated less often than it is polled.
    patience_ = patience_ > 0 ? 2 * patience_ : kUnlimited;
  }
  // When a resting target set off is unknown, so that step gives no speed.
  if (resting_ || breaksOff(elapsed, distance)) return startFrom({time, position});

  // A first step that the second contradicts was a teleport, or held a pause.
  const double expected = pace_ * elapsed;
  if (count_ == 2 && (distance > kOutOfStep * expected || expected > kOutOfStep * distance)) {
    count_ = 1;
  }
  for (Estimate* estimate : {&line_, &heading_}) {
    const Vec3 error = step - estimate->velocity * elapsed;
    estimate->error = count_ > 2 ? kErrorKept * estimate->error + dot(error, error) : 0;
  }
  if (count_ < 2 || (count_ < options_.samples && count_ < kMaxTrackerSamples)) ++count_;
  for (std::size_t i = count_ - 1; i > 0; --i) samples_[i] = samples_[i - 1];
  samples_[0] = {time, position};
  fit();
}

/// Whether a step is a teleport, or ends a pause in which nothing was heard.
bool Tracker::breaksOff(double elapsed, double distance) const {
  if (distance > kMaxMagnitude * elapsed) return true;
  const double limit = options_.maxSpeed > 0 ? options_.maxSpeed
                       : count_ > 1          ? kTeleport * pace_
                                             : kUnlimited;
  if (distance > limit * greater(elapsed, interval_)) return true;
  return count_ > 1 && elapsed > kOutOfStep * interval_ && 2 * distance < pace_ * elapsed;
}

void Tracker::startFrom(const Sample& sample) {
  samples_[0] = sample;
  count_ = 1;
  resting_ = false;
  line_ = heading_ = {};
}

/// Least squares over time, of the positions and of the length of the way through them.
void Tracker::fit() {
  const Sample& newest = samples_[0];
  const double span = newest.time - samples_[count_ - 1].time;
  const auto count = static_cast<double>(count_);
  // Ages are shares of the span, so that neither a clock's epoch nor its unit costs digits.
  const auto ageOf = [&](std::size_t i) { return (newest.time - samples_[i].time) / span; };
  double meanAge = 0;
  for (std::size_t i = 1; i < count_; ++i) meanAge += ageOf(i) / count;

  double variance = meanAge * meanAge;
  double way = 0;
  double waySlope = 0;
  Vec3 slope;
  for (std::size_t i = 1; i < count_; ++i) {
    const double weight = ageOf(i) - meanAge;
    way += length(samples_[i].position - samples_[i - 1].position);
    variance += weight * weight;
    waySlope += weight * way;
    slope = slope + (newest.position - samples_[i].position) * weight;
  }
  const double scale = 1 / (variance * span);
  line_.velocity = slope * scale;
  heading_.velocity = unitOr(newest.position - samples_[1].position, {}) * (waySlope * scale);
  interval_ = span / (count - 1);
  pace_ = way / span;
  patience_ = kPatience * interval_;
}

Vec3 Tracker::velocity() const {
  // On a straight run the two agree, and the heading should then be ready for a turn.
  return line_.error < 0.95 * heading_.error ? line_.velocity : heading_.velocity;
}

MovingTarget Tracker::at(double now) const {
  return {position() + velocity() * (now - samples_[0].time), velocity()};
}

}  // namespace leadshot
