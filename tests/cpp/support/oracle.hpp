// Where projectiles and targets are, in long doubles and with none of the solver's code.
#pragma once

#include <cmath>

#include "scenario.hpp"

namespace leadshot::testing {

using Real = long double;
using Exact = Vector3<Real>;

inline Exact exact(const Vec3& v) { return {v.x, v.y, v.z}; }
inline Vec3 rounded(const Exact& v) {
  return {static_cast<double>(v.x), static_cast<double>(v.y), static_cast<double>(v.z)};
}
inline Real norm(const Exact& v) { return std::sqrt(dot(v, v)); }
inline Real norm(const Vec3& v) { return norm(exact(v)); }

struct Place {
  Exact at;
  /// The sum of the sizes of the terms of `at`. Doubles know it only to a share of this.
  Real terms = 0;
};

/// The displacement after `time`. Empty if a simulation would take too many steps, or if the oracle
/// cannot judge the flight. Among surfaces, it needs the `origin`.
std::optional<Place> fly(const Scenario& scenario, const Exact& velocity, Real time,
                         const std::optional<Exact>& origin = {});
/// `time` counts from now.
Place targetAt(const Scenario& scenario, Real time);
Exact upOf(const Scenario& scenario);
/// The height of the top of a flight that peaks before `until`.
std::optional<Real> topOf(const Scenario& scenario, const Exact& velocity, Real until);

}  // namespace leadshot::testing
