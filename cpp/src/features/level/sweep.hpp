// Where a hull that follows a curve first meets a level.
//
// A hull is swept as its box and a ball round that. It rests where the ball touches, and meets a
// solid only one skin deeper. So a slide passes over seams, and rounding never takes it through a
// triangle. A hull with no radius takes a ball of a few skins out of its box, or adds it to a
// point.
#pragma once

#include "core/level_hooks.hpp"
#include "features/level/walk.hpp"

namespace leadshot::levels {

/// As a share of a coordinate: a few times what it loses as a float. A start may be off by so much.
inline constexpr double kSinglePrecision = 0x1p-22;

struct SweptHull {
  explicit SweptHull(const Hull& hull);

  Vec3 box;
  double skin;
  /// The box rests this far from a solid, and meets it at `meets`.
  double rests;
  double meets;
  /// Whether the ball is too small for its edges to give a normal.
  bool isSharp;
};

struct Meeting {
  /// Of the curve that is swept.
  double share;
  /// The share at which the step began in which it was found.
  double since;
  /// Where the hull rests on the solid.
  Vec3 position;
  Vec3 normal;
  Solid solid;
};

/// With the material of its shape.
Surface surfaceAt(const Meeting& meeting);

/// What a curve stands for.
struct TrueWay {
  /// How far that may lie from it. Without `stepAt`, only the share of a meeting then counts:
  /// before it, the true way is clear.
  double doubt = 0;
  /// Gives the straight step that goes on from a share.
  FunctionRef<Curve(double)> stepAt{};
  /// A straight way that ends within so many skins of a solid has met it.
  double tieSkins = 0;
};

std::optional<Meeting> sweep(const Layout& layout, const SweptHull& hull, const Curve& curve,
                             const TrueWay& way, int& budget);

}  // namespace leadshot::levels
