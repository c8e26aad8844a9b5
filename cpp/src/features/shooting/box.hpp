// All that the search knows of a game: a box of numbers to try, and what comes of trying them.
#pragma once

#include <cstdint>

#include "leadshot/physics.hpp"
#include "math/lanes.hpp"
#include "math/least_squares.hpp"

namespace leadshot {

/// Each axis is scaled so that a step of 1 is a long one in any game, as a radian is.
struct Box {
  VecN low;
  VecN high;
  /// Along these axes a point has a few separate places, and a refinement cannot move it.
  std::array<bool, VecN::kSize> isHeld{};

  /// Those after these are not in use, and stay at zero.
  std::size_t axes = 3;

  bool isFree(std::size_t axis) const { return low[axis] < high[axis] && !isHeld[axis]; }
  int dimensions() const {
    int count = 0;
    for (std::size_t axis = 0; axis < VecN::kSize; ++axis) count += isFree(axis) ? 1 : 0;
    return count;
  }
  VecN clamped(VecN point) const {
    for (std::size_t axis = 0; axis < VecN::kSize; ++axis)
      point[axis] = bounded(point[axis], low[axis], high[axis]);
    return point;
  }
};

/// The first three are the offset from target to projectile, which a hit makes zero.
using Residuals = std::array<double, 5>;
/// It must be zero, for a rule that only a flight can judge.
inline constexpr std::size_t kRuleRow = 3;
/// It must not be above zero, for the limits that the box does not hold.
inline constexpr std::size_t kLimitRow = 4;

/// The bit of a route that marks a moment which the rule has cued.
inline constexpr std::uint32_t kCuedRoute = 1;

/// These mark a pass by the target's box, and the end of a flight with a `blast`.
inline constexpr std::uint32_t kBoxRoute = 1U << 31;
inline constexpr std::uint32_t kEndRoute = 1U << 30;

/// From worst to best.
enum class Grade : std::uint8_t { pastLimit, offRule, allowed, withinRadius, centre };

/// A moment at which a flight counts: where it comes nearest on one route, or at its fuse.
struct Pass {
  VecN point{};
  /// Points can be far apart and still be one launch, as at a pole. Their places are not.
  VecN place{};
  double time = 0;
  /// What a Shot says. A shot with a `blast` bursts on touching the target, before its pass.
  double shotTime = 0;
  double shotMiss = 0;
  /// The length of the flight until the pass.
  double travel = 0;
  Residuals residuals{};
  /// By how much the flight passes the ceiling, with what comes after this pass.
  double laterExcess = -1;
  /// The length with which the offset is compared.
  double size = 1;
  /// Of two hits, that with the lower rank is preferred.
  double rank = 0;
  /// A hash of the surfaces that the flight has met by then, and their count.
  std::uint32_t route = 0;
  int bounces = 0;
  Grade grade = Grade::pastLimit;
  /// Whether it keeps its rule as well as that promises, though the rule's row is not zero.
  bool isWithinSlack = false;
  /// Whether its offset is from the target's shape, which it misses, and not from the centre.
  bool missesShape = false;
  /// By the game's walls, or by its `accept`.
  bool isRefused = false;

  double miss() const;
  double cost() const;
};

/// Whether they are on one route, with places this near, and times within twice this share.
bool areNeighbours(const Pass& a, const Pass& b, double distance);

/// How far from a hit it is: the miss as a share of `size`, and a penalty for what it breaks.
/// That is `strict` where the pass itself is to be fired.
double costOf(const Residuals& residuals, double size, bool strict = false);
/// Of the rule and the limits together.
double breachOf(const Residuals& residuals);

/// The nearest passes of one flight.
struct Outcome {
  std::array<Pass, 8> passes;
  std::size_t count = 0;

  Pass* begin() { return passes.data(); }
  Pass* end() { return passes.data() + count; }
  const Pass* begin() const { return passes.data(); }
  const Pass* end() const { return passes.data() + count; }
};

}  // namespace leadshot
