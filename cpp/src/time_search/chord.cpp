#include "time_search/chord.hpp"

#include "core/flight_model.hpp"

namespace leadshot {
namespace {

/// The bend that cutting off a barrel adds to a gap that bends by `bend`.
Bend barrelCutBend(const Gap& a, const Gap& b, const Bend& bend, double barrel) {
  const double span = b.time - a.time;
  const double speed = length(b.offset - a.offset) / span + bend.maxVelocityError;
  const double nearest = distanceToSegment(a.offset, b.offset) - bend.maxPositionError;
  double maxVelocityError = 2 * speed;
  if (nearest > barrel) {
    maxVelocityError =
        lesser(maxVelocityError,
               barrel / nearest * (2 * bend.maxVelocityError + 3 * speed * speed * span / nearest));
  }
  return {lesser(maxVelocityError * span / 2, 2 * barrel), maxVelocityError};
}

}  // namespace

ConeBend bendBetween(const Problem& problem, const Cone& cone, const Sample& a, const Sample& b) {
  const ConeBend bend = problem.setup.model->bendBetween(problem, cone, a, b);
  if (problem.isPolynomial() && cone.barrelCut == 0) return bend;
  Bend other =
      wobbleBend(problem.request.course, problem.delay + a.time(), problem.delay + b.time()) *
      greater(a.gap.gain, b.gap.gain);
  if (cone.barrelCut > 0)
    other = other + barrelCutBend(a.gap, b.gap, bend.gap + other, cone.barrelCut);
  return bend + cone.bendOf(other);
}

Chord::Chord(const Sample& a, const Sample& b) : a_(a), b_(b) {
  const Vec3 change = b.side - a.side;
  const double growth = b.radius - a.radius;
  const double squared = dot(change, change);
  sideChange_ = sqrt(squared);
  firstSlope_ = (a.width > 0 ? dot(a.side, change) / a.width : sideChange_) - growth;
  lastSlope_ = (b.width > 0 ? dot(b.side, change) / b.width : -sideChange_) - growth;

  if (firstSlope_ < 0 && lastSlope_ > 0 && squared > growth * growth) {
    const double clearance = length(cross(a.side, change));
    const double lean = growth * clearance / sqrt(squared - growth * growth);
    lowestShare_ = bounded((lean - dot(a.side, change)) / squared, 0.0, 1.0);
    lowest_ = length(a.side + change * lowestShare_) - (a.radius + growth * lowestShare_);
  } else {
    lowestShare_ = a.excess() <= b.excess() ? 0 : 1;
    lowest_ = lesser(a.excess(), b.excess());
  }
}

bool Chord::isMonotonic(const ConeBend& bend) const {
  const double room =
      greater(firstSlope_, -lastSlope_) -
      (bend.side.maxVelocityError + bend.radius.maxVelocityError) * (b_.time() - a_.time());
  if (!(room > 0)) return false;
  if (bend.side.maxPositionError == 0) return true;
  // The bend also turns the side, and with it the share of its motion that counts.
  return room > sideChange_ * lesser(2.0, 2 * bend.side.maxPositionError /
                                              distanceToSegment(a_.side, b_.side));
}

}  // namespace leadshot
