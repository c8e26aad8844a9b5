// What flights and walls ask of features/level, if they have a Level.
#pragma once

#include "leadshot/function_ref.hpp"
#include "leadshot/level.hpp"

namespace leadshot {

/// The shape of a projectile: a box with these half-sizes, rounded by `radius`.
struct Hull {
  Vec3 extent;
  double radius = 0;
  /// A depth that rounding never reaches. Only a way that goes in deeper has met a shape.
  double skin = 0;
};

/// One smooth stretch of a flight, or some whole steps of one.
struct FlightSpan {
  FunctionRef<Vec3(double)> at;
  double from;
  double to;
  /// What those times lack to count from now.
  double delay;
  /// It is straight between the multiples of this. 0 if it is smooth.
  double dt;
  /// How far from it a parabola may lie, and still stand for it.
  double tolerance;
  /// How much of it to try first.
  double firstPiece;
};

struct LevelTouch {
  double time;
  /// When the piece began in which it was found.
  double since;
  /// Its point is where the hull's centre is then.
  Surface surface;
  int shape;
};

struct LevelStart {
  /// Where the flight starts. It is lifted off any surface on which it lies.
  Vec3 position;
  /// The index of a shape that it is inside, or −1.
  int shape = -1;
};

/// Whether a shape leaves the xy plane, and whether each can meet a hull with an extent.
bool hasDepth(const Level& level);
bool takesExtent(const Level& level);
/// For a flight that starts at `origin`.
double skinIn(const Level& level, const Vec3& origin);

/// `time` counts from now. A start on a thin shape is on its side toward `up`, which may be zero.
LevelStart startIn(const Level& level, const Hull& hull, const Vec3& origin, const Vec3& heading,
                   const Vec3& up, double time);
/// The greatest radius, up to its own, that the hull can have at `point` and overlap nothing.
double roomAt(const Level& level, const Hull& hull, const Vec3& point, double time);
/// Each test of a shape or of the tree is taken from `budget`. Without that, it finds nothing.
std::optional<LevelTouch> firstTouch(const Level& level, const Hull& hull, const FlightSpan& flight,
                                     int& budget);
/// Until when a slide stays within `depth` of the shape on which it starts. It looks at the end
/// of each piece as long as the first.
double endOfSupport(const Level& level, const Hull& hull, const FlightSpan& slide,
                    const Vec3& normal, double depth, int& budget);
/// How far from `point`, up to `most`, a hull can hop on this face and meet nothing else. That
/// holds from `time` on, for `span`. A face that is not the level's own has no end.
double roomToHop(const Level& level, const Hull& hull, const Vec3& point, const Surface& face,
                 bool isOwn, double most, double time, double span, int& budget);
/// Whether a straight way is clear at one moment. It may start and end on a surface.
bool isClearBetween(const Level& level, const Vec3& a, const Vec3& b, double time);

}  // namespace leadshot
