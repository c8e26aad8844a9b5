// The one shot that hits at a given time.
#pragma once

#include "kernels/pursuit.hpp"

namespace leadshot {

/// `gap` is that of the chase at `time`, whose basis is given.
template <class T>
LEADSHOT_OUTLINE Solution<T> launchAcross(const detail::Setup& setup, const Chase<T>& chase,
                                          const Vector3<T>& gap, const Basis<T>& basis,
                                          const T& time) {
  const double barrel = setup.options.barrel;
  const T squared = dot(gap, gap);
  const T size = dot(chase.start, chase.start);
  const T distance = sqrt(squared);
  const T speed = (distance - barrel) / (setup.flight.gain * basis.carry);
  // Where far longer ways cancel, rounding could spoil the hit.
  const T run = dot(chase.perCarry, chase.perCarry) * (basis.carry * basis.carry);
  const T fall = dot(setup.flight.pull, setup.flight.pull) * (basis.fall * basis.fall);
  const double least = barrel + kLeastDistance;
  const MaskOf<T> proven = time > 0.0 && time <= lastTimeOf(setup) && speed > 0.0 &&
                           speed < kAbsurdSpeed && size > least * least * (1 + 1e-12) &&
                           squared > least * least && run + fall < 1e9 * (size + squared);
  return {proven, time, gap * (1.0 / distance), speed, 0.0};
}

/// For the rule `time`.
template <class T>
LEADSHOT_INLINE Solution<T> launchOnTime(const detail::Setup& setup, const Chase<T>& chase) {
  const Basis<T> basis{setup.kernel.carry, setup.kernel.fall, 0.0, 0.0};
  return launchAcross(setup, chase, chase.gapAt(basis), basis, T(setup.fixedTime));
}

}  // namespace leadshot
