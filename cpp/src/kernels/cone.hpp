// The first hit under apex, pitch, groundSpeed and impactPitch, with the proof that a fixed speed
// has. The equation is  side·width = radius, where the width is the level part of the gap.
// docs/method.md derives it.
#pragma once

#include "kernels/timed.hpp"

namespace leadshot {

class ConeKernel {
 public:
  static constexpr int kCurveRounds = 12;
  static constexpr int kSegmentRounds = 4;
  /// As a share of its terms, more than the search takes for a touch.
  static constexpr double kClearMiss = 1e-6;

  LEADSHOT_INLINE ConeKernel(const detail::Setup& setup, const LinearFlight& flight)
      : flight(flight),
        setup_(setup),
        plan_(setup.kernel),
        isOnArrival_(plan_.kind == detail::Kernel::arrival) {}

  /// The root of a parabola, with the heading held still.
  template <class T>
  LEADSHOT_INLINE void guess(Pursuit<T>& row) const {
    const Vector3<T> up = spread<T>(setup_.up);
    auto [start, perCarry, perFall] = row.chase;
    if (isOnArrival_) {
      perCarry = row.velocity;
      perFall = perFall - row.velocity * T(flight.drag) + spread<T>(setup_.flight.pull * 2);
    }
    const Vector3<T> rise{dot(start, up), dot(perCarry, up), dot(perFall, up)};
    row.radius = rise * T(plan_.vertical);
    row.radius.y =
        row.radius.y + (plan_.speed + plan_.inheritedRise * dot(row.inherited, up)) * flight.gain;
    Vector3<T> excess = Vector3<T>{} - row.radius;
    if (plan_.side > 0) {
      row.shortfall = {{start - up * rise.x, perCarry - up * rise.y, perFall - up * rise.z}, 0, 0};
      const Shortfall<T>& level = row.shortfall;
      if (plan_.vertical == 0) return guessOnGround(row);
      // Times the width, which spares a division.
      excess = excess * sqrt(level.constant) +
               Vector3<T>{level.constant, level.byCarry, level.byFall} * T(plan_.side);
    }
    const double drag = isOnArrival_ ? 0 : flight.drag;
    const double left = 1 - drag * plan_.carry;
    const T twice = 2.0 * dot(excess, spread<T>({1, plan_.carry, plan_.fall}));
    const T slope = excess.y * left + excess.z * plan_.carry;
    const T curvature = (excess.z - drag * excess.y) * left;
    row.time = plan_.earliest + twice / (sqrt(slope * slope - twice * curvature) - slope);
    row.active = row.time > 0.0;
    if (plan_.side == 0 && flight.drag == 0) row.active = {};
  }

  template <class T>
  LEADSHOT_INLINE void followCurve(Pursuit<T>& row) const {
    Basis<T> basis = quickBasis(flight, row.time, false);
    // The second derivatives of carry and fall.
    T slowing = -flight.drag * basis.carryRate;
    T gaining = basis.carryRate;
    if (isOnArrival_ && flight.drag > 0) {
      basis = arrivalBasis(row.time, basis, basis.fallRate, gaining);
      slowing = 0.0;
      gaining = 1.0 + flight.drag * basis.fallRate;
    }
    const T step = stepToRoot(row, basis, slowing, gaining);
    row.time = select(row.active, row.time - step, row.time);
    row.active =
        row.active && abs(step) > (flight.hasCorners() ? 0.04 : 3e-5) * row.time && row.time > 0.0;
  }

  /// A lane stays active until its root is on its segment, and sharp.
  template <class T>
  LEADSHOT_INLINE void followSegment(Pursuit<T>& row, bool first) const {
    if (first) row.active = row.time > 0.0;
    const T start = stepBefore(flight, row.time);
    if (first || any(row.active && abs(start - row.start) > 0.0)) {
      row.start = first ? start : select(row.active, start, row.start);
      row.basis = segmentFrom(flight, smoothBasis(flight, row.start));
    }
    const T step = stepToRoot(row, basisOnSegment(row), T(0), T(isOnArrival_ ? 2 : 0));
    row.time = select(row.active, row.time - step, row.time);
    const double lastShare = plan_.side == 0 && !isOnArrival_ ? 1 : isOnArrival_ ? 1e-6 : 3e-5;
    // The slack keeps a hit on a step from falling between two segments.
    const MaskOf<T> outside =
        abs(row.time - row.start - 0.5 * flight.dt) > 0.5 * flight.dt + 1e-13 * row.start;
    row.active = row.active && (outside || abs(step) > lastShare * row.time);
  }

  template <class T>
  LEADSHOT_INLINE Solution<T> prove(const Pursuit<T>& row) const {
    const bool onSegment = flight.hasCorners();
    const Basis<T> flown = onSegment ? alongSegment(row.basis, row.time - row.start)
                                     : quickBasis(flight, row.time, false);
    const Basis<T> basis = !isOnArrival_ ? flown
                           : onSegment
                               ? basisOnSegment(row)
                               : arrivalBasis(row.time, flown, flown.carry, flown.carryRate);
    const Vector3<T> up = spread<T>(setup_.up);
    const Vector3<T> gap = row.chase.gapAt(flown);
    // With the heading held still, the excess is linear in 1, carry and fall.
    Vector3<T> terms = Vector3<T>{} - row.radius;
    T scale = 0.0;
    // In its first step, a flight arrives as it left.
    MaskOf<T> proven = !row.active && row.time > (isOnArrival_ ? flight.dt : plan_.earliest);
    if (plan_.side > 0) {
      const auto [byStart, byCarry, byFall] = row.shortfall.partsAt(basis);
      const T squared = byStart + basis.carry * byCarry + basis.fall * byFall;
      scale = plan_.side / sqrt(squared);
      terms = terms + Vector3<T>{byStart, byCarry, byFall} * scale;
      // A width that is a small difference has too few digits.
      proven = proven && squared > 1e-3 * row.shortfall.constant;
    }
    const T excess = terms.x + terms.y * basis.carry + terms.z * basis.fall;
    T doubt = 0.0;
    if (const MaskOf<T> turns = row.turnSpeed > 0.0; any(turns)) {
      // How much faster the excess could have closed, had the target run straight at the cone.
      const Vector3<T> outward = (gap - up * dot(gap, up)) * scale - up * T(plan_.vertical);
      doubt = select(turns, row.turnSpeed - (isOnArrival_ ? terms.y : dot(outward, row.velocity)),
                     doubt);
    }
    // The corners between steps put a ripple on the arrival.
    if (isOnArrival_) doubt = doubt + (3 * flight.dt) * abs(terms.z) / flown.carryRate;
    const T slope = terms.y * basis.carryRate + terms.z * basis.fallRate + doubt;
    const T opening = terms.x + terms.y * plan_.carry + terms.z * plan_.fall -
                      doubt * (row.time - plan_.earliest);
    // With the rounding of a gap that is a small difference.
    const T error = abs(excess) + 2e-16 * (abs(terms.x) + abs(terms.z * basis.fall));
    const T size = dot(row.chase.start, row.chase.start);
    proven = proven && slope < 0.0 && opening * abs(opening) > 1e-18 * size &&
             error * error <= 1e-26 * dot(gap, gap);

    Solution<T> found = launchAcross(setup_, row.chase, gap, flown, row.time);
    found.proven = found.proven && proven;
    if (isOnArrival_) return found;
    found.miss = abs(excess);
    // A level shot is level to the last bit.
    if (plan_.side == 0 && plan_.inheritedRise == 0)
      found.direction = found.direction - up * dot(found.direction, up);
    return found;
  }

  /// After guess(): whether the target stays above the cone for ever. The fall is at least half the
  /// square of the carry, so a parabola in the carry bounds the excess.
  template <class T>
  LEADSHOT_INLINE MaskOf<T> isNeverMet(const Pursuit<T>& row) const {
    const Shortfall<T> level = plan_.side > 0 ? row.shortfall : Shortfall<T>{};
    const T curvature = row.radius.z - plan_.side * sqrt(level.byFall2);
    const T rise = row.radius.y - (isOnArrival_ ? 3 * flight.dt : 0) * row.radius.z;
    // The bound falls from `turn` on. Until then, the width lies under its chord.
    const T turn = greater(T(0), (plan_.side * sqrt(level.byCarry2) - rise) / curvature);
    const T spread = level.byCarry + level.byCarry + turn * level.byCarry2;
    const T width = sqrt(level.constant);
    const T widths = width + sqrt(greater(T(0), level.constant + turn * spread));
    const T slope = select(widths > 0.0, plan_.side * spread / widths, T(0)) - rise;
    const T peak = greater(T(plan_.carry), slope / curvature);
    const T fall = plan_.fall + 0.5 * (peak * peak - plan_.carry * plan_.carry);
    const T excess = plan_.side * width - row.radius.x + slope * peak - curvature * fall;
    return curvature > 0.0 && excess < -kClearMiss * (abs(row.radius.x) + abs(slope * peak));
  }

  const LinearFlight& flight;

 private:
  /// The fixed speed's guess, which is exact if nothing bends the level part.
  template <class T>
  LEADSHOT_INLINE void guessOnGround(Pursuit<T>& row) const {
    const auto& [constant, byCarry, byFall, byCarry2, byBoth, byFall2] = row.shortfall;
    const T middle = byCarry2 + byFall - row.radius.y * row.radius.y;
    const T closing = sqrt(byCarry * byCarry - middle * constant) - byCarry;
    row.time = constant / (closing - (0.5 * flight.drag) * constant);
    row.active = row.time > 0.0;
    if (flight.drag == 0) row.active = row.active && byFall2 > 0.0;
  }

  /// Halley's step, multiplied out so that it needs one division.
  template <class T>
  LEADSHOT_INLINE T stepToRoot(const Pursuit<T>& row, const Basis<T>& basis, const T& slowing,
                               const T& gaining) const {
    const auto& [radius, byCarry, byFall] = row.radius;
    T excess = -(radius + byCarry * basis.carry + byFall * basis.fall);
    T slope = -(byCarry * basis.carryRate + byFall * basis.fallRate);
    T curvature = -(byCarry * slowing + byFall * gaining);
    if (plan_.side == 0) return excess * slope / (slope * slope - 0.5 * excess * curvature);
    const auto [half, widening, bend] = flight.drag == 0 && flight.dt == 0
                                            ? row.shortfall.inVacuum(basis.carry)
                                            : row.shortfall.along(basis, slowing, gaining);
    const T squared = half + half;
    const T width = sqrt(squared);
    excess = excess + plan_.side * width;
    slope = slope * width + plan_.side * widening;
    curvature = curvature * squared * width + plan_.side * (bend * squared - widening * widening);
    return excess * slope * squared / (slope * slope * width - 0.5 * excess * curvature);
  }

  /// For the velocity of arrival, the basis is that of the flight run backward in time. `sinking`
  /// is the rate of the fall that counts, and `gaining` the rate of that.
  template <class T>
  LEADSHOT_INLINE Basis<T> arrivalBasis(const T& time, const Basis<T>& at, const T& sinking,
                                        const T& gaining) const {
    const T inverse = flight.drag == 0 ? T(1) : 1.0 / (1.0 - flight.drag * sinking);
    return {time, at.carry * sinking * inverse - at.fall, 1.0,
            (at.carryRate * sinking + at.carry * gaining * inverse) * inverse - at.fallRate};
  }

  template <class T>
  LEADSHOT_INLINE Basis<T> basisOnSegment(const Pursuit<T>& row) const {
    const Basis<T> basis = alongSegment(row.basis, row.time - row.start);
    if (!isOnArrival_) return basis;
    // The arrival turns evenly from one segment's middle to the next.
    const T pastMiddle = row.time - row.start - 0.5 * flight.dt;
    const double keep = 1 - flight.drag * flight.stepCarry * flight.dt;
    const T gaining =
        basis.carryRate * select(pastMiddle > 0.0, T(flight.stepCarry), T(flight.stepCarry / keep));
    return arrivalBasis(row.time, basis, basis.fallRate + gaining * pastMiddle, gaining);
  }

  const detail::Setup& setup_;
  const detail::KernelPlan& plan_;
  bool isOnArrival_;
};

}  // namespace leadshot
