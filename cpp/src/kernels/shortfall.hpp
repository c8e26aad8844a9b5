#pragma once

#include "kernels/chase.hpp"

namespace leadshot {

/// Half of |gap|² − reach², which is a quadratic in carry and fall, so it needs no square root.
template <class T>
struct Shortfall {
  T constant{}, byCarry{}, byFall{}, byCarry2{}, byBoth{}, byFall2{};

  struct Local {
    T value, slope, curvature;
  };

  /// The gap's dot product with each vector of the chase, less that of the reach.
  struct Parts {
    T byStart, byCarry, byFall;
  };

  Shortfall() = default;
  LEADSHOT_INLINE Shortfall(const Chase<T>& chase, double speed, double barrel)
      : constant(dot(chase.start, chase.start) - barrel * barrel),
        byCarry(dot(chase.start, chase.perCarry) - speed * barrel),
        byFall(dot(chase.start, chase.perFall)),
        byCarry2(dot(chase.perCarry, chase.perCarry) - speed * speed),
        byBoth(dot(chase.perCarry, chase.perFall)),
        byFall2(dot(chase.perFall, chase.perFall)) {}

  LEADSHOT_INLINE Parts partsAt(const Basis<T>& b) const {
    return {constant + b.carry * byCarry + b.fall * byFall,
            byCarry + b.carry * byCarry2 + b.fall * byBoth,
            byFall + b.carry * byBoth + b.fall * byFall2};
  }

  /// On the smooth curve with drag `k` if `Curved`, and else on a straight segment.
  template <bool Curved>
  LEADSHOT_INLINE Local at(const Basis<T>& b, double k) const {
    const auto [perStart, perCarry, perFall] = partsAt(b);
    T curvature = b.carryRate * (b.carryRate * byCarry2 + b.fallRate * (byBoth + byBoth)) +
                  b.fallRate * b.fallRate * byFall2;
    if constexpr (Curved) {
      curvature = curvature + b.carryRate * (perFall - k * perCarry);
    }
    return {0.5 * (perStart + b.carry * perCarry + b.fall * perFall),
            perCarry * b.carryRate + perFall * b.fallRate, curvature};
  }

  /// For any basis, with the second derivatives of its carry and fall.
  LEADSHOT_INLINE Local along(const Basis<T>& b, const T& slowing, const T& gaining) const {
    const auto [value, slope, curvature] = at<false>(b, 0);
    const Parts parts = partsAt(b);
    return {value, slope, curvature + parts.byCarry * slowing + parts.byFall * gaining};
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
};

}  // namespace leadshot
