// A steady target, as a projectile with a closed-form flight sees it.
#pragma once

#include "flight/linear.hpp"

namespace leadshot {

/// The gap that the launch has to close is  start + carry(t)·perCarry + fall(t)·perFall.
template <class T>
struct Chase {
  Vector3<T> start;
  Vector3<T> perCarry;
  Vector3<T> perFall;

  LEADSHOT_INLINE Vector3<T> gapAt(const Basis<T>& basis) const {
    return start + perCarry * basis.carry + perFall * basis.fall;
  }
  LEADSHOT_INLINE Vector3<T> gapRateAt(const Basis<T>& basis) const {
    return perCarry * basis.carryRate + perFall * basis.fallRate;
  }
};

/// Whether a target's acceleration has the same shape in time as the flight's pull.
inline bool foldsAcceleration(const LinearFlight& flight) {
  return flight.drag == 0 && flight.dt == 0;
}

/// `acceleration` must be zero unless the flight folds it.
template <class T>
LEADSHOT_INLINE Chase<T> chaseOf(const LinearFlight& flight, const Vector3<T>& offset,
                                 const Vector3<T>& velocity, const Vector3<T>& acceleration,
                                 const Vector3<T>& inherited) {
  // A steady run fits the basis because t = carry + drag·fall.
  return {offset, velocity - (inherited * T(flight.gain) + spread<T>(flight.drift)),
          velocity * T(flight.drag) + (acceleration - spread<T>(flight.pull))};
}

/// Adding zero turns −0 into 0, so that no route to a shot differs from another in a sign bit.
template <class T>
LEADSHOT_INLINE Vector3<T> inheritedFrom(const Vector3<T>& shooterVelocity, double share) {
  return shooterVelocity * T(share) + Vector3<T>{};
}

/// What a kernel found. The rest means nothing where `proven` is false.
template <class T>
struct Solution {
  MaskOf<T> proven;
  T time;
  Vector3<T> direction;
  T speed;
  T miss;
};

/// A target this near has no direction that survives squaring.
inline constexpr double kLeastDistance = 1e-50;
/// No hit is this fast.
inline constexpr double kAbsurdSpeed = 1e100;

}  // namespace leadshot
