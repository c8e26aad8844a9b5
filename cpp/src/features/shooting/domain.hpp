// The launches that a launcher's rule and limits allow, as a box to search.
#pragma once

#include "core/problem.hpp"
#include "features/shooting/box.hpp"

namespace leadshot {

/// The heading counts from that of the target. The speed's axis is log(1 + speed / a usual speed).
inline constexpr std::size_t kHeadingAxis = 0;
inline constexpr std::size_t kPitchAxis = 1;
inline constexpr std::size_t kSpeedAxis = 2;

class LaunchDomain {
 public:
  LaunchDomain() = default;
  LaunchDomain(const Problem& problem, double usualSpeed);

  Aim aimAt(const Problem& problem, const VecN& point) const;
  /// The nearest point of the box.
  VecN pointOf(const Aim& aim) const;
  /// As in a Pass.
  static VecN placeOf(const VecN& point, const Aim& aim);
  /// The points of a sequence that fills the box ever more densely, and most toward the target.
  VecN sampleAt(const Problem& problem, int index) const;
  /// The same, within `width` of a point.
  VecN sampleNear(const Problem& problem, const VecN& centre, double width, int index) const;
  /// The launch at `point`, made flatter or slower if it would pass the ceiling in a vacuum.
  Aim safeAimNear(const Problem& problem, const VecN& point) const;

  /// A 2D game's launches stay in its plane. `used` is zero along each axis that nothing in the
  /// scene has used so far.
  void fitPlane(const Vec3& used);
  bool isFlat() const { return isFlat_; }
  /// The same, with launches that leave the plane.
  LaunchDomain opened() const;

  Box box;

 private:
  Vec3 ahead_;
  Vec3 side_;
  Vec3 up_;
  double unitSpeed_ = 0;
  double topSpeed_ = 0;
  /// The pitches that the rule and the limits allow.
  double minPitch_ = 0;
  double maxPitch_ = 0;
  bool isFlat_ = false;
};

}  // namespace leadshot
