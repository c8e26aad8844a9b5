// The slowest shot at a steady target: Newton's method, and then a proof that no other time needs
// less speed. It also proves that a target is out of range. docs/method.md derives it.
#pragma once

#include "kernels/chase.hpp"

namespace leadshot {

template <class T>
struct SpeedProbe {
  Vector3<T> direction;
  /// Times the flight's gain.
  T speed;
  /// Newton's step back in time, toward the least speed.
  T step;
};

/// `curved` is 1 on the smooth curve, and 0 on a straight segment.
template <class T>
LEADSHOT_OUTLINE SpeedProbe<T> probeSpeed(const Chase<T>& chase, const Basis<T>& basis, double drag,
                                          double barrel, double curved) {
  const Vector3<T> gap = chase.gapAt(basis);
  const Vector3<T> rate = chase.gapRateAt(basis);
  const T distance = length(gap);
  const T inverse = 1.0 / distance;
  const Vector3<T> direction = gap * inverse;
  const T travel = distance - barrel;
  const T widening = dot(direction, rate);
  const T pulling = dot(direction, chase.perFall - chase.perCarry * T(drag));
  const T slope = basis.carry * widening - basis.carryRate * travel;
  const T curvature = basis.carry * (dot(rate, rate) - widening * widening) * inverse +
                      curved * basis.carryRate * (basis.carry * pulling + drag * travel);
  return {direction, travel / basis.carry, slope / greater(curvature, T(1e-200))};
}

/// The best time on the segments on each side of the step nearest to `time`. 0 if it is not there.
template <class T>
LEADSHOT_INLINE T leastOnSegments(const LinearFlight& flight, const Chase<T>& chase, double barrel,
                                  const T& time) {
  const T corner = stepBefore(flight, time + 0.5 * flight.dt);
  T best = 0.0;
  T bestSpeed = kUnlimited;
  for (int side = 0; side < 2; ++side) {
    const T start = corner - (1 - side) * flight.dt;
    const Basis<T> basis = segmentFrom(flight, smoothBasis(flight, start));
    T elapsed = (1 - side) * flight.dt;
    T speed = 0.0;
    MaskOf<T> active = start > 0.0;
    for (int round = 0; round < 6 && any(active); ++round) {
      const SpeedProbe<T> probe = probeSpeed(chase, alongSegment(basis, elapsed), 0, barrel, 0);
      const T next = bounded(elapsed - probe.step, T(0), T(flight.dt));
      const MaskOf<T> moved = abs(next - elapsed) > 1e-7 * corner;
      speed = select(active, probe.speed, speed);
      elapsed = select(active, next, elapsed);
      active = active && moved;
    }
    const MaskOf<T> inside = abs(start + elapsed - corner) < 0.999 * flight.dt;
    const MaskOf<T> better = speed < bestSpeed;
    best = select(better, select(!active && inside && start > 0.0, start + elapsed, T(0)), best);
    bestSpeed = lesser(bestSpeed, speed);
  }
  return best;
}

template <class T>
LEADSHOT_INLINE Solution<T> solveLeastSpeed(const LinearFlight& flight, const Chase<T>& chase,
                                            double barrel, double maxTime) {
  const T squared = dot(chase.start, chase.start);
  // Exact for a still target in a vacuum.
  T time = sqrt(2.0 * sqrt(squared / dot(chase.perFall, chase.perFall)));
  const double lastStep = flight.dt > 0 ? 1e-3 : 3e-5;
  MaskOf<T> active = time < kEndOfTime;
  for (int round = 0; round < 16 && any(active); ++round) {
    const Basis<T> basis = smoothBasis(flight, time);
    const T step = probeSpeed(chase, basis, flight.drag, barrel, 1).step;
    const MaskOf<T> far = abs(step) > lastStep * time;
    time = select(active, time - bounded(step, -time, 0.5 * time), time);
    active = active && far;
  }

  if (flight.dt > 0) time = leastOnSegments(flight, chase, barrel, time);
  const SpeedProbe<T> least = probeSpeed(chase, basisAt(flight, time), flight.drag, barrel, 1);
  // A local minimum is the global one when the pull widens the gap along the aim.
  const MaskOf<T> proven = !active && time > 0.0 && time <= lesser(maxTime, kEndOfTime) &&
                           squared > barrel * barrel + kLeastDistance && least.speed > 0.0 &&
                           dot(least.direction, chase.perFall) > 0.0;
  return {proven, time, least.direction, least.speed * (1 / flight.gain), 0.0};
}

/// Whether the least speed is above the launcher's, beyond the doubt of rounding.
template <class T>
LEADSHOT_INLINE MaskOf<T> isOutOfRange(const detail::Setup& setup, const Solution<T>& least) {
  return least.proven && least.speed > setup.options.rule.value * (1 + 1e-9);
}

}  // namespace leadshot
