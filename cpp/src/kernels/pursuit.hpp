// What all kernels share. A kernel holds a launcher's constants, and works on a Pursuit in stages:
// `guess`, rounds of `followCurve`, in steps rounds of `followSegment`, and then `prove`. What it
// cannot prove is left to the complete search.
#pragma once

#include <array>
#include <type_traits>

#include "kernels/shortfall.hpp"

namespace leadshot {

/// One row, or one in each lane.
template <class T>
struct Pursuit {
  Chase<T> chase;
  /// The target's own.
  Vector3<T> velocity{};
  /// 0 for a target that keeps its `velocity`. Otherwise a proof holds for any target that is no
  /// faster than this, and is in the same place at the time of the hit.
  T turnSpeed{};
  Vector3<T> inherited{};

  Shortfall<T> shortfall{};
  /// Of a cone: its constant, and its factors on carry and fall.
  Vector3<T> radius{};
  T time{};
  /// Whether another round of the present stage would change it. A finished lane stands still, so
  /// its bits do not depend on its neighbours.
  MaskOf<T> active{};
  /// In a stepped flight: when the present segment starts, and the basis on it.
  T start{};
  Basis<T> basis{};
};

/// Runs the stages between guess and proof. Each is a short chain of arithmetic, so running it over
/// many rows before the next keeps the processor full.
template <class Kernel, class Rows>
LEADSHOT_INLINE void refine(const Kernel& kernel, Rows& rows) {
  using Mask = decltype(rows[0].active);
  // Nearly all lanes need so many rounds, and a test of which do would be hard to predict.
  constexpr int kBlindRounds = std::is_same_v<Mask, bool> ? 0 : 2;
  for (int round = 0; round < Kernel::kCurveRounds; ++round) {
    Mask busy{};
    for (auto& row : rows) {
      if (round >= kBlindRounds && !any(row.active)) continue;
      kernel.followCurve(row);
      busy = busy || row.active;
    }
    if (!any(busy)) break;
  }
  for (int round = 0; kernel.flight.hasCorners() && round < Kernel::kSegmentRounds; ++round) {
    Mask busy{};
    for (auto& row : rows) {
      if (round > 0 && !any(row.active)) continue;
      kernel.followSegment(row, round == 0);
      busy = busy || row.active;
    }
    if (!any(busy)) break;
  }
}

template <class Kernel, class Rows>
LEADSHOT_INLINE void converge(const Kernel& kernel, Rows& rows) {
  decltype(rows[0].active) busy{};
  for (auto& row : rows) {
    kernel.guess(row);
    busy = busy || row.active;
  }
  if (any(busy) || kernel.flight.hasCorners()) refine(kernel, rows);
}

/// All stages, for one row.
template <class Kernel>
LEADSHOT_INLINE Solution<double> solveBy(const Kernel& kernel, const Pursuit<double>& row) {
  std::array rows{row};
  converge(kernel, rows);
  return kernel.prove(rows[0]);
}

/// basisAt(), with no call in a vacuum.
template <class T>
LEADSHOT_INLINE Basis<T> quickBasis(const LinearFlight& flight, const T& time, bool onSegment) {
  if (onSegment) return basisAt(flight, time);
  return flight.drag == 0 ? vacuumBasis(time) : smoothBasis(flight, time);
}

/// A kernel that is given this for its flight is compiled without what a vacuum has no use for, and
/// gives the same bits. The pull is in the chase.
inline constexpr LinearFlight kVacuum{};

inline bool fallsInVacuum(const LinearFlight& flight) {
  return flight.drag == 0 && flight.dt == 0 && !flight.isStraight;
}

inline double lastTimeOf(const detail::Setup& setup) {
  return lesser(setup.options.maxTime, kEndOfTime);
}

}  // namespace leadshot
