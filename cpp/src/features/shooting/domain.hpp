// The launches that a launcher's rule and limits allow, as a box to search.
#pragma once

#include "core/launch_rule.hpp"
#include "features/shooting/box.hpp"
#include "features/shooting/delay_axis.hpp"
#include "features/shooting/even_sequence.hpp"

namespace leadshot {

/// The heading counts from that of the target. The third axis is that of the speed, as log(1 +
/// speed / a usual speed). Where the launch is given, it is a DelayAxis.
inline constexpr std::size_t kHeadingAxis = 0;
inline constexpr std::size_t kPitchAxis = 1;
inline constexpr std::size_t kSpeedAxis = 2;
inline constexpr std::size_t kDelayAxis = kSpeedAxis;
/// Each control runs from 0 to 1, along this axis or one of the next.
inline constexpr std::size_t kControlAxis = 3;
static_assert(kControlAxis + kMostControls == VecN::kSize);

class LaunchDomain {
 public:
  LaunchDomain() = default;
  /// Each method takes this same problem, which is that before any wait.
  LaunchDomain(const Problem& problem, double usualSpeed, Arc arc);

  Aim aimAt(const Problem& problem, const VecN& point) const;
  /// What is chosen on top of the request's delay. A turret's wait follows from its aim.
  double delayAt(const VecN& point) const { return delays_.delayAt(point[kDelayAxis]); }
  static Controls controlsAt(const Problem& problem, const VecN& point);
  /// The nearest point of the box. What an aim does not tell is as at `rest`.
  VecN pointOf(const Problem& problem, const Aim& aim, VecN rest) const;
  VecN pointOf(const Problem& problem, const PreviousShot& shot) const;
  /// The point with each control in the middle of its range.
  VecN middle() const;
  /// As in a Pass.
  static VecN placeOf(VecN point, const Aim& aim);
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
  void fitLaunches(const Problem& problem, double usualSpeed);
  VecN withLaunchSample(const Problem& problem, VecN point, int index, EvenSequence& shares) const;

  /// With a mount, these are bearings.
  Vec3 ahead_;
  Vec3 side_;
  Vec3 up_;
  double unitSpeed_ = 0;
  double topSpeed_ = 0;
  /// The pitches that the rule and the limits allow.
  double minPitch_ = 0;
  double maxPitch_ = 0;
  /// The same for the headings.
  double minHeading_ = -kUnlimited;
  double maxHeading_ = kUnlimited;
  /// The rule's own, from the world's level.
  PitchSpan ruleSpan_;
  DelayAxis delays_;
  bool isLaunchGiven_ = false;
  bool isFlat_ = false;
};

}  // namespace leadshot
