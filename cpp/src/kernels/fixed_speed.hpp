// The first or last hit at a fixed speed: a quick iteration, and then a proof that it found the
// right root. What it cannot prove is left to the complete search. docs/method.md derives both.
#pragma once

#include "kernels/chase.hpp"

namespace leadshot {

/// What all rows of a batch share.
struct Muzzle {
  const LinearFlight& flight;
  double speed;
  double barrel;
  double maxTime;
};

inline Muzzle muzzleOf(const detail::Setup& setup) {
  return {setup.flight, setup.options.rule.value, setup.options.barrel,
          lesser(setup.options.maxTime, kEndOfTime)};
}

/// Half of |gap|² − reach², which is a quadratic in carry and fall, so it needs no square root.
template <class T>
struct Shortfall {
  T constant{}, byCarry{}, byFall{}, byCarry2{}, byBoth{}, byFall2{};

  struct Local {
    T value, slope, curvature;
  };

  Shortfall() = default;
  LEADSHOT_INLINE Shortfall(const Chase<T>& chase, double speed, double barrel)
      : constant(dot(chase.start, chase.start) - barrel * barrel),
        byCarry(dot(chase.start, chase.perCarry) - speed * barrel),
        byFall(dot(chase.start, chase.perFall)),
        byCarry2(dot(chase.perCarry, chase.perCarry) - speed * speed),
        byBoth(dot(chase.perCarry, chase.perFall)),
        byFall2(dot(chase.perFall, chase.perFall)) {}

  /// On the smooth curve with drag `k` if `Curved`, and else on a straight segment.
  template <bool Curved>
  LEADSHOT_INLINE Local at(const Basis<T>& b, double k) const {
    const T perCarry = byCarry + b.carry * byCarry2 + b.fall * byBoth;
    const T perFall = byFall + b.carry * byBoth + b.fall * byFall2;
    T curvature = b.carryRate * (b.carryRate * byCarry2 + b.fallRate * (byBoth + byBoth)) +
                  b.fallRate * b.fallRate * byFall2;
    if constexpr (Curved) {
      curvature = curvature + b.carryRate * (perFall - k * perCarry);
    }
    return {0.5 * (constant + b.carry * (byCarry + perCarry) + b.fall * (byFall + perFall)),
            perCarry * b.carryRate + perFall * b.fallRate, curvature};
  }

  /// Without drag, it is a quartic in time.
  LEADSHOT_INLINE Local inVacuum(const T& t) const {
    const T square = t * t;
    const T middle = byCarry2 + byFall;
    const T cubic = byBoth * t;
    const T quartic = byFall2 * square;
    return {(0.5 * constant + byCarry * t) + (0.5 * square) * (middle + cubic + 0.25 * quartic),
            byCarry + t * (middle + 1.5 * cubic + 0.5 * quartic),
            middle + 3.0 * cubic + 1.5 * quartic};
  }

  /// The root of the three lowest powers of time, or of the three highest.
  LEADSHOT_INLINE T guess(Arc arc, double k) const {
    const T middle = byCarry2 + byFall;
    if (arc == Arc::low) {
      const T closing = sqrt(byCarry * byCarry - middle * constant) - byCarry;
      return constant / (closing - (0.5 * k) * constant);
    }
    const T time = 2.0 * (sqrt(byBoth * byBoth - byFall2 * middle) - byBoth) / byFall2;
    return k > 0 ? time * (6.0 + k * time) / (6.0 + 2 * k * time) : time;
  }
};

/// Each stage is a short chain of arithmetic, so a batch that runs one stage over many rows keeps
/// the processor full. A finished lane stands still, so its bits do not depend on its neighbours.
template <class T>
class FixedSpeedKernel {
 public:
  static constexpr int kCurveRounds = 12;
  static constexpr int kSegmentRounds = 4;

  LEADSHOT_INLINE void start(const Muzzle& muzzle, const Chase<T>& chase) {
    chase_ = chase;
    shortfall_ = Shortfall<T>(chase, muzzle.speed * muzzle.flight.gain, muzzle.barrel);
  }

  LEADSHOT_INLINE void guess(const LinearFlight& flight, Arc arc) {
    time_ = shortfall_.guess(arc, flight.drag);
    active_ = time_ > 0.0;
  }

  const Chase<T>& chase() const { return chase_; }
  /// Whether another round of the present stage would change a lane.
  LEADSHOT_INLINE bool isActive() const { return any(active_); }

  /// One round of Halley's method on the smooth curve.
  LEADSHOT_INLINE void followCurve(const LinearFlight& flight) {
    const auto [value, slope, curvature] =
        flight.drag == 0 ? shortfall_.inVacuum(time_)
                         : shortfall_.template at<true>(
                               draggedBasis(flight.drag, time_, flight.dt > 0), flight.drag);
    const T steepness = slope * slope;
    const T bend = value * curvature;
    const T step = value * slope / (steepness - 0.5 * bend);
    // The error after a step is about its cube. A stepped flight needs only the right segment.
    const MaskOf<T> far = abs(step) > (flight.dt > 0 ? 0.04 : 5e-5) * time_;
    time_ = select(active_, time_ - step, time_);
    active_ = active_ && far && steepness > bend + bend;
  }

  /// Solves exactly on the line of the present segment. A lane stays active if the root is on
  /// another segment.
  LEADSHOT_INLINE void followSegment(const LinearFlight& flight, Arc arc, bool first) {
    start_ = first ? stepBefore(flight, time_) : select(active_, stepBefore(flight, time_), start_);
    const Basis<T> basis = segmentFrom(flight, inlineBasis(flight, start_));
    const auto [value, slope, curvature] = shortfall_.template at<false>(basis, 0);
    const T root = sqrt(slope * slope - (value + value) * curvature);
    const T elapsed = (value + value) / ((arc == Arc::low ? root : -root) - slope);
    time_ = start_ + elapsed;
    basis_ = alongSegment(basis, elapsed);
    // The slack keeps a hit on a step from falling between two segments.
    active_ = abs(elapsed - 0.5 * flight.dt) > 0.5 * flight.dt + 1e-13 * start_;
  }

  /// `turnSpeed` is 0 for a target that keeps its `velocity`. Otherwise the proof holds for any
  /// target that is no faster than `turnSpeed` and is in the same place at the time of the hit.
  LEADSHOT_INLINE Solution<T> prove(const Muzzle& muzzle, Arc arc, const Vector3<T>& velocity,
                                    const T& turnSpeed) const {
    const LinearFlight& flight = muzzle.flight;
    const double speed = muzzle.speed * flight.gain;
    const Basis<T> basis = flight.dt > 0      ? basis_
                           : flight.drag == 0 ? vacuumBasis(time_)
                                              : smoothBasis(flight, time_);
    const Vector3<T> gap = chase_.gapAt(basis);
    const T squared = dot(gap, gap);
    // At a root, the reach is the gap's length. One Newton step on 1/√x mends the difference.
    const T distance = speed * basis.carry + muzzle.barrel;
    const T inverse = 1.0 / distance;
    const T error = squared * (0.5 * inverse * inverse) - 0.5;

    // Along the aim, the shortfall bends one way only, so its slope and one end settle its sign.
    // Each quantity here is `distance` times the one in the derivation.
    T slope = dot(gap, chase_.gapRateAt(basis)) - distance * (speed * basis.carryRate);
    T end = arc == Arc::low ? dot(gap, chase_.start) - distance * muzzle.barrel
                            : dot(gap, chase_.perFall);
    if (arc == Arc::low) slope = -slope;
    if (const MaskOf<T> turns = turnSpeed > 0.0; any(turns)) {
      const T receding = dot(gap, velocity);
      const T doubt =
          select(turns, turnSpeed * distance + (arc == Arc::low ? -receding : receding), T(0));
      slope = slope - doubt;
      end = end - doubt * (arc == Arc::low ? time_ : T(flight.drag));
    }

    // Past a million times the target's distance, a root can be an artefact of rounding.
    const T& size = shortfall_.constant;
    const MaskOf<T> proven = !active_ && size > kLeastDistance && time_ > 0.0 &&
                             time_ <= muzzle.maxTime && abs(error) < 1e-11 &&
                             squared < 1e12 * size && slope > 0.0 && end > 0.0;
    return {proven, time_, gap * (inverse - inverse * error), muzzle.speed, abs(error) * distance};
  }

 private:
  Chase<T> chase_;
  Shortfall<T> shortfall_;
  T time_{};
  MaskOf<T> active_{};
  /// In a stepped flight: when the present segment starts, and the basis on it.
  T start_{};
  Basis<T> basis_{};
};

/// All stages, for one row.
LEADSHOT_INLINE Solution<double> solveFixedSpeed(const Muzzle& muzzle, const Chase<double>& chase,
                                                 Arc arc, const Vec3& velocity, double turnSpeed) {
  FixedSpeedKernel<double> kernel;
  kernel.start(muzzle, chase);
  kernel.guess(muzzle.flight, arc);
  for (int round = 0; round < kernel.kCurveRounds && kernel.isActive(); ++round) {
    kernel.followCurve(muzzle.flight);
  }
  for (int round = 0; muzzle.flight.dt > 0 && round < kernel.kSegmentRounds; ++round) {
    if (round > 0 && !kernel.isActive()) break;
    kernel.followSegment(muzzle.flight, arc, round == 0);
  }
  return kernel.prove(muzzle, arc, velocity, turnSpeed);
}

}  // namespace leadshot
