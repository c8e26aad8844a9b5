// The first or last hit at a fixed speed: a quick iteration, and then a proof that it found the
// right root. docs/method.md derives both.
#pragma once

#include "kernels/pursuit.hpp"

namespace leadshot {

/// How a gap of this `squared` length is scaled to a direction. At a root, the shot's `reach` is
/// the gap's length, so one Newton step on 1/√x mends the difference, which is `error` of it.
template <class T>
struct Aiming {
  T scale, error;

  LEADSHOT_INLINE Aiming(const T& squared, const T& reach) {
    const T inverse = 1.0 / reach;
    const T excess = 0.5 * (squared - reach * reach);
    const T inverse2 = inverse * inverse;
    error = excess * inverse2;
    scale = inverse - (excess * inverse) * inverse2;
  }
};

struct FixedSpeedKernel {
  static constexpr int kCurveRounds = 12;
  static constexpr int kSegmentRounds = 4;
  static constexpr double kMostError = 1e-11;

  LEADSHOT_INLINE FixedSpeedKernel(const detail::Setup& setup, const LinearFlight& flight, Arc arc)
      : flight(flight),
        arc(arc),
        speed(setup.options.rule.value),
        reachRate(speed * flight.gain),
        barrel(setup.options.barrel),
        maxTime(lastTimeOf(setup)) {}

  /// The root of the three lowest powers of time, or of the three highest.
  template <class T>
  LEADSHOT_INLINE void guess(Pursuit<T>& row) const {
    row.shortfall = Shortfall<T>(row.chase, reachRate, barrel);
    const auto& [constant, byCarry, byFall, byCarry2, byBoth, byFall2] = row.shortfall;
    const double k = flight.drag;
    const T middle = byCarry2 + byFall;
    if (arc == Arc::low) {
      const T closing = sqrt(byCarry * byCarry - middle * constant) - byCarry;
      row.time = constant / (closing - (0.5 * k) * constant);
    } else {
      const T time = 2.0 * (sqrt(byBoth * byBoth - byFall2 * middle) - byBoth) / byFall2;
      row.time = k > 0 ? time * (6.0 + k * time) / (6.0 + 2 * k * time) : time;
    }
    row.active = row.time > 0.0;
    // With nothing to bend the chase, there are no higher powers.
    if (flight.isStraight) row.active = row.active && byFall2 > 0.0;
  }

  /// One round of Halley's method on the smooth curve.
  template <class T>
  LEADSHOT_INLINE void followCurve(Pursuit<T>& row) const {
    const auto [value, slope, curvature] =
        flight.drag == 0 ? row.shortfall.inVacuum(row.time)
                         : row.shortfall.template at<true>(
                               draggedBasis(flight.drag, row.time, flight.dt > 0), flight.drag);
    const T steepness = slope * slope;
    const T bend = value * curvature;
    const T step = value * slope / (steepness - 0.5 * bend);
    // The error after a step is about its cube. A stepped flight needs only the right segment.
    const MaskOf<T> far = abs(step) > (flight.dt > 0 ? 0.04 : 5e-5) * row.time;
    row.time = select(row.active, row.time - step, row.time);
    row.active = row.active && far && steepness > bend + bend;
  }

  /// Solves exactly on the line of the present segment. A lane stays active if the root is on
  /// another segment.
  template <class T>
  LEADSHOT_INLINE void followSegment(Pursuit<T>& row, bool first) const {
    const T step = stepBefore(flight, row.time);
    row.start = first ? step : select(row.active, step, row.start);
    const Basis<T> basis = segmentFrom(flight, inlineBasis(flight, row.start));
    const auto [value, slope, curvature] = row.shortfall.template at<false>(basis, 0);
    const T root = sqrt(slope * slope - (value + value) * curvature);
    const T elapsed = (value + value) / ((arc == Arc::low ? root : -root) - slope);
    row.time = row.start + elapsed;
    row.basis = alongSegment(basis, elapsed);
    // The slack keeps a hit on a step from falling between two segments.
    row.active = abs(elapsed - 0.5 * flight.dt) > 0.5 * flight.dt + 1e-13 * row.start;
  }

  template <class T>
  LEADSHOT_INLINE Solution<T> prove(const Pursuit<T>& row) const {
    const Basis<T> basis = flight.hasCorners() ? row.basis : quickBasis(flight, row.time, false);
    const Vector3<T> gap = row.chase.gapAt(basis);
    const T squared = dot(gap, gap);
    const T reach = reachRate * basis.carry + barrel;
    const auto [scale, error] = Aiming<T>(squared, reach);

    // Along the aim, the shortfall bends one way only, so its slope and one end settle its sign.
    // Each quantity here is `reach` times the one in the derivation.
    const auto [byStart, byCarry, byFall] = row.shortfall.partsAt(basis);
    T slope = byCarry * basis.carryRate + byFall * basis.fallRate;
    T end = arc == Arc::low ? byStart : byFall;
    if (arc == Arc::low) slope = -slope;
    if (const MaskOf<T> turns = row.turnSpeed > 0.0; any(turns)) {
      const T receding = dot(gap, row.velocity);
      const T doubt =
          select(turns, row.turnSpeed * reach + (arc == Arc::low ? -receding : receding), T(0));
      slope = slope - doubt;
      end = end - doubt * (arc == Arc::low ? row.time : T(flight.drag));
    }
    // Past a million times the target's distance, a root can be an artefact of rounding.
    const T& size = row.shortfall.constant;
    const MaskOf<T> proven = !row.active && slope > 0.0 && end > 0.0 && size > kLeastDistance &&
                             row.time > 0.0 && row.time <= maxTime && abs(error) < kMostError &&
                             squared < 1e12 * size;
    return {proven, row.time, gap * scale, speed, abs(error) * reach};
  }

  /// Where neither flight nor target bends, these two give the low arc with the bits of the stages
  /// above. `Vector` may have two parts or three. The first gives the time, and says where it is
  /// proven.
  template <class T, class Vector>
  LEADSHOT_INLINE MaskOf<T> timeStraight(const Vector& start, const Vector& perCarry,
                                         T& time) const {
    const T constant = dot(start, start) - barrel * barrel;
    const T byCarry = dot(start, perCarry) - reachRate * barrel;
    const T byCarry2 = dot(perCarry, perCarry) - reachRate * reachRate;
    const T squared = byCarry * byCarry - byCarry2 * constant;
    time = constant / (sqrt(squared) - byCarry);
    // The shot closes at the root of `squared`. Far above 0, that implies the rest of the proof.
    const T least = 1e-6 * (constant + barrel * barrel);
    return squared > least * (reachRate * reachRate) && constant > least + kLeastDistance &&
           constant + time * byCarry > 0.0 && time > 0.0 && time <= maxTime;
  }

  template <class T, class Vector>
  LEADSHOT_INLINE MaskOf<T> aimStraight(const Vector& start, const Vector& perCarry, const T& time,
                                        Vector& aim) const {
    const Vector gap = start + perCarry * time;
    const auto [scale, error] = Aiming<T>(dot(gap, gap), reachRate * time + barrel);
    aim = gap * scale;
    return abs(error) < kMostError;
  }

  const LinearFlight& flight;
  Arc arc;
  double speed;
  double reachRate;
  double barrel;
  double maxTime;
};

}  // namespace leadshot
