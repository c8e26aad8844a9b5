// The complete search: every time at which a cone is met.
#pragma once

#include "core/cone.hpp"
#include "core/scale.hpp"

namespace leadshot {

/// Each stretch of a search is this many times as long as all before it.
inline constexpr double kSpanGrowth = 3;
/// Where a span is cut, so that the samples do not keep step with a periodic target.
inline constexpr double kOffCentre = 0.4563;

/// The first and the last root, where they are known already. Only what lies between is searched.
struct KnownRoots {
  double first = 0;
  double last = kUnlimited;
};

/// Whether the cone has no root after `time`.
bool endsBy(const Problem& problem, const Cone& cone, double time);

/// Calls `visit` for each root, earliest first for the low arc and latest first for the high,
/// until it returns false. Returns false if the search gave up on some stretch of time.
bool forEachRoot(const Problem& problem, const Scale& scale, const Cone& cone, Arc order,
                 FunctionRef<bool(const Gap&)> visit, const KnownRoots& known = {});

}  // namespace leadshot
