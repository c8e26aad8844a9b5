// Finds the solids that lie near a short parabola.
#pragma once

#include "features/level/solid.hpp"
#include "math/lanes.hpp"

namespace leadshot::levels {

/// A piece of a flight, from share 0 to share 1.
struct Curve {
  Vec3 start;
  /// To its end.
  Vec3 chord;
  /// From the middle of the chord to its own.
  Vec3 bulge{};
  /// From now, for the shapes that move.
  double time = 0;
  double span = 0;

  /// As a shape with this velocity sees it.
  Curve seenFrom(const Vec3& velocity) const {
    return {start - velocity * time, chord - velocity * span, bulge, time, span};
  }
  LEADSHOT_INLINE Vec3 at(double share) const {
    return start + chord * share + bulge * (4 * share * (1 - share));
  }
  LEADSHOT_INLINE Vec3 rateAt(double share) const { return chord + bulge * (4 - 8 * share); }
};

/// Gets the solid, the curve as the solid sees it, and a share before which they are apart.
using SolidVisitor = FunctionRef<void(const Solid&, const Curve&, double)>;

/// Visits each solid that may come within `reach` of the curve, along each axis, by the share
/// `limit`. The nearer tend to come first, and the visitor may lower the limit.
void walk(const Layout& layout, const Curve& curve, const Vec3& reach, const double& limit,
          int& budget, SolidVisitor visit);

}  // namespace leadshot::levels
