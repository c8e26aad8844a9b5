// The slowest shot at a steady target: Newton's method, and then a proof that no other time needs
// less speed. It also proves that a target is out of range. docs/method.md derives it.
#pragma once

#include "kernels/timed.hpp"

namespace leadshot {

/// `value` has the sign of the speed's change with time.
template <class T>
struct SpeedTrend {
  T value, slope;
};

/// `shortfall` is that of a shot with no reach. `drag` is 0 on a straight segment.
template <bool Curved, class T>
LEADSHOT_INLINE SpeedTrend<T> speedTrend(const Shortfall<T>& shortfall, const Basis<T>& basis,
                                         double drag, double barrel) {
  const auto [half, slope, curvature] = shortfall.template at<Curved>(basis, drag);
  // The gap's length times the way that the shot has to go, and the rate of that less `slope`.
  T product = half + half;
  T growth = slope;
  if (barrel > 0) {
    const T share = barrel / sqrt(product);
    product = product - product * share;
    growth = slope - slope * share;
  }
  return {basis.carry * slope - basis.carryRate * product,
          basis.carry * curvature + basis.carryRate * (drag * product - growth)};
}

struct LeastSpeedKernel {
  static constexpr int kCurveRounds = 16;
  static constexpr int kSegmentRounds = 6;

  explicit LeastSpeedKernel(const detail::Setup& setup) : setup(setup), flight(setup.flight) {}

  /// Exact for a still target in a vacuum.
  template <class T>
  LEADSHOT_INLINE void guess(Pursuit<T>& row) const {
    row.shortfall = Shortfall<T>(row.chase, 0, 0);
    row.time = sqrt(2.0 * sqrt(row.shortfall.constant / row.shortfall.byFall2));
    row.active = row.time < kEndOfTime;
  }

  /// Over time to the power 1.5, the trend is nearly straight.
  template <class T>
  LEADSHOT_INLINE void followCurve(Pursuit<T>& row) const {
    const auto [value, slope] = speedTrend<true>(row.shortfall, quickBasis(flight, row.time, false),
                                                 flight.drag, setup.options.barrel);
    const T share = value / greater(slope * row.time - 1.5 * value, abs(value) + abs(value));
    row.time = select(row.active, row.time - row.time * share, row.time);
    row.active = row.active && abs(share) > (flight.dt > 0 ? 1e-3 : 3e-5);
  }

  /// The speed is least at the nearest step, or on the segment toward which it falls from there.
  template <class T>
  LEADSHOT_INLINE void followSegment(Pursuit<T>& row, bool first) const {
    const double dt = flight.dt;
    const double barrel = setup.options.barrel;
    if (first) {
      const T corner = stepBefore(flight, row.time + 0.5 * dt);
      const Basis<T> after = segmentFrom(flight, smoothBasis(flight, corner));
      const MaskOf<T> falls = trendOn(row, after).value < 0.0;
      row.start = select(falls, corner, corner - dt);
      row.basis = segmentFrom(flight, smoothBasis(flight, row.start));
      row.time = select(!row.active && row.start > 0.0, corner, T(NAN));
      row.active = row.time > 0.0;
    }
    const auto [value, slope] = trendOn(row, alongSegment(row.basis, row.time - row.start));
    const T next = row.time - value / greater(slope, T(1e-200));
    MaskOf<T> moves = row.active;
    if (first) moves = moves && (value > 0.0 || row.time < row.start + 0.5 * dt);
    // Without a barrel, one round is exact.
    row.active = moves && abs(next - row.time) > (barrel > 0 ? 1e-7 : kUnlimited) * row.time;
    const MaskOf<T> inside = abs(next - row.start - 0.5 * dt) < 0.500001 * dt;
    row.time = select(moves, select(inside, next, T(NAN)), row.time);
  }

  template <class T>
  LEADSHOT_INLINE Solution<T> prove(const Pursuit<T>& row) const {
    const Basis<T> basis = flight.hasCorners() ? alongSegment(row.basis, row.time - row.start)
                                               : quickBasis(flight, row.time, false);
    Solution<T> least = launchAcross(setup, row.chase, row.chase.gapAt(basis), basis, row.time);
    // A local minimum is the global one when the pull widens the gap along the aim.
    MaskOf<T> isGlobal = dot(least.direction, row.chase.perFall) > 0.0;
    if (flight.drag == 0 && flight.dt == 0 && setup.options.barrel == 0) {
      // The quartic has a double root here. What is left of it must have no positive one.
      // A discriminant within this share of zero is not trusted, and its row is searched.
      constexpr double kMargin = 0.01;
      const Shortfall<T>& terms = row.shortfall;
      const T middle = (terms.byBoth + 0.5 * terms.byFall2 * row.time) * row.time;
      isGlobal = isGlobal || middle > 0.0 ||
                 middle * middle < (1 - kMargin) * terms.byFall2 * terms.constant;
    }
    least.proven = least.proven && !row.active && isGlobal;
    return least;
  }

  template <class T>
  LEADSHOT_INLINE SpeedTrend<T> trendOn(const Pursuit<T>& row, const Basis<T>& segment) const {
    return speedTrend<false>(row.shortfall, segment, 0, setup.options.barrel);
  }

  const detail::Setup& setup;
  const LinearFlight& flight;
};

/// Whether the least speed is above the launcher's, beyond the doubt of rounding.
template <class T>
LEADSHOT_INLINE MaskOf<T> isOutOfRange(const detail::Setup& setup, const Solution<T>& least) {
  return least.proven && least.speed > setup.options.rule.value * (1 + 1e-9);
}

}  // namespace leadshot
