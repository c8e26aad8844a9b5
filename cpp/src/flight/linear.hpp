// Flights with a closed form. docs/method.md derives the formulas.
#pragma once

#include "leadshot/detail/setup.hpp"
#include "math/bend.hpp"
#include "math/elementary.hpp"
#include "math/vectors.hpp"

namespace leadshot {

using detail::LinearFlight;

/// No search looks further ahead, so that no square of a position overflows.
inline constexpr double kEndOfTime = 1e24;

/// The two functions of time that make up every linear flight, with their rates of change.
template <class T>
struct Basis {
  /// (1 − e^−kt)/k: how far a unit of launch velocity has carried. t in a vacuum.
  T carry;
  /// (t − carry)/k: how far a unit of pull has moved. t²/2 in a vacuum.
  T fall;
  T carryRate;
  T fallRate;
};

template <class T>
LEADSHOT_INLINE Basis<T> vacuumBasis(const T& t) {
  return {t, 0.5 * t * t, 1.0, t};
}

/// From expRemainder(k·t).
template <class T>
LEADSHOT_INLINE Basis<T> earlyBasis(double k, const T& t, const T& remainder) {
  const T fall = t * t * remainder;
  const T carry = t - k * fall;
  return {carry, fall, 1.0 - k * carry, carry};
}

/// Lanes with k·t > 1 get their basis, and the others keep theirs.
template <class T>
LEADSHOT_OUTLINE Basis<T> withLateLanes(double k, const T t, const Basis<T> early) {
  const auto late = k * t > 1.0;
  const T left = expOfMinus(k * t);
  const T carry = select(late, (1.0 - left) * (1 / k), early.carry);
  return {carry, select(late, (t - carry) * (1 / k), early.fall),
          select(late, left, early.carryRate), carry};
}

/// For k > 0. A `rough` one is good to 3 digits, which is enough to pick a step.
template <class T>
LEADSHOT_INLINE Basis<T> draggedBasis(double k, const T& t, bool rough = false) {
  const T x = k * t;
  const Basis<T> early = earlyBasis(k, t, rough ? roughExpRemainder(x) : expRemainder(x));
  if (!any(x > 1.0)) [[likely]]
    return early;
  return withLateLanes(k, t, early);
}

/// On the smooth curve, for t ≥ 0.
template <class T>
LEADSHOT_INLINE Basis<T> inlineBasis(const LinearFlight& flight, const T& t) {
  if (flight.drag == 0) return vacuumBasis(t);
  return draggedBasis(flight.drag, t);
}

/// The same, for code whose size matters more than a call.
template <class T>
LEADSHOT_OUTLINE Basis<T> smoothBasis(const LinearFlight& flight, const T t) {
  return inlineBasis(flight, t);
}

/// From the basis at a step, with the rates of the straight segment that follows.
template <class T>
LEADSHOT_INLINE Basis<T> segmentFrom(const LinearFlight& flight, const Basis<T>& at) {
  return {at.carry, at.fall, at.carryRate * flight.stepCarry,
          flight.stepFall + at.carry * flight.stepCarry};
}

template <class T>
LEADSHOT_INLINE Basis<T> alongSegment(const Basis<T>& at, const T& elapsed) {
  return {at.carry + at.carryRate * elapsed, at.fall + at.fallRate * elapsed, at.carryRate,
          at.fallRate};
}

/// The time of the last step at or before t.
template <class T>
LEADSHOT_INLINE T stepBefore(const LinearFlight& flight, const T& t) {
  return floor(t * flight.stepsPerTime) * flight.dt;
}

LinearFlight linearPartOf(const Physics& physics);
/// Setup::targetLead, from the order and the substeps that `physics.step` shows.
double targetLeadOf(const Physics& physics, const LinearFlight& flight);

/// On the flight itself: the smooth curve, or the segment between two steps.
template <class T>
LEADSHOT_OUTLINE Basis<T> basisAt(const LinearFlight& flight, const T t) {
  if (flight.dt == 0) return smoothBasis(flight, t);
  const T start = stepBefore(flight, t);
  return alongSegment(segmentFrom(flight, smoothBasis(flight, start)), t - start);
}

/// ln(1 + x)/x: the share of its time in a vacuum after which a rise ends, with x that time times
/// the drag. It is formed from the rounded 1 + x, so that it stays exact for weak drag.
inline double dragFactor(double x) {
  const double growth = 1 + x;
  return growth == 1 ? 1 : log(growth) / (growth - 1);
}

/// The velocity with which the smooth curve starts.
inline Vec3 curveVelocity(const LinearFlight& flight, const Vec3& velocity) {
  return velocity * flight.gain + flight.drift;
}

/// What the corners between steps add to the bend of a smooth curve with this acceleration.
inline Bend cornerBend(const LinearFlight& flight, double acceleration) {
  return Bend::ofCurve(acceleration, flight.dt) * 2;
}

/// The bend over [from, from + span] of a flight whose smooth curve starts with a unit of
/// acceleration. `carryRate` is that of the basis at `from`.
Bend unitBend(const LinearFlight& flight, double carryRate, double from, double span);

}  // namespace leadshot
