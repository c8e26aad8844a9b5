// A launch rule as one equation in time:  |side(gap)| = radius(gap).
#pragma once

#include "core/gap.hpp"

namespace leadshot {

/// How far the gap, and a cone's side and radius, stray from straight lines.
struct ConeBend {
  Bend gap{};
  Bend side{};
  Bend radius{};

  double maxError() const { return side.maxPositionError + radius.maxPositionError; }
  friend ConeBend operator+(const ConeBend& a, const ConeBend& b) {
    return {a.gap + b.gap, a.side + b.side, a.radius + b.radius};
  }
};

/// Both sides are linear in the gap, which is what lets the search bound them.
struct Cone {
  Vec3 up;
  /// The weights of the gap's parts in the side.
  double sideHorizontal = 0;
  double sideVertical = 0;
  /// The weights of the gap's vertical part and of the carry in the radius, and its constant.
  double radiusVertical = 0;
  double speed = 0;
  double barrel = 0;
  /// The length of a barrel that is cut off the gap first, for a rule on part of the velocity.
  double barrelCut = 0;
  /// No hit is earlier.
  double earliest = 0;
  /// About when the first hit is, as the seed of a direct solve.
  double likelyTime = 0;
  /// For a rule that has to fly the launch to judge it. This takes the place of the gap's offset.
  Vec3 (*flownOffset)(const Problem&, const Gap&) = nullptr;
  /// Whether that is so unlike the gap that no direct solve or bound of a model can vouch for it.
  bool isWarped = false;
  /// Whether `up` turns with a mount while its turret turns.
  bool isOnHull = false;

  Vec3 sideOf(const Vec3& offset) const {
    return offset * sideHorizontal + up * (dot(offset, up) * (sideVertical - sideHorizontal));
  }
  /// Without the constant.
  double radiusOf(const Vec3& offset, double carry) const {
    return dot(offset, up) * radiusVertical + carry * speed;
  }
  /// The most by which the side moves when the gap moves by one unit.
  double sideSensitivity() const { return greater(sideHorizontal, sideVertical); }
  /// The same for the whole equation.
  double sensitivity() const { return sideSensitivity() + abs(radiusVertical); }

  /// When the gap and the carry accelerate so, and a unit of acceleration bends by `unit`.
  ConeBend bendOf(const Bend& unit, const Vec3& acceleration, double carryChange) const;
  /// When the gap bends so, in an unknown direction.
  ConeBend bendOf(const Bend& gap) const {
    return {gap, gap * sideSensitivity(), gap * abs(radiusVertical)};
  }
};

/// The cone at one time.
struct Sample {
  Gap gap;
  Vec3 side;
  double radius = 0;
  double width = 0;

  double time() const { return gap.time; }
  /// Zero at a hit.
  double excess() const { return width - radius; }
};

Cone speedCone(const Problem& problem, double speed);
Cone groundSpeedCone(const Problem& problem, double speed);
Cone pitchCone(const Problem& problem, const SineCosine& pitch);

Sample sampleOf(const Problem& problem, const Cone& cone, const Gap& gap);
/// It is as accurate as it takes to be sure of the sign of its excess.
Sample sampleAt(const Problem& problem, const Cone& cone, double time);
/// How near to zero an excess must be to count as a touch.
double touchTolerance(const Problem& problem, const Sample& sample);

}  // namespace leadshot
