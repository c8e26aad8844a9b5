// What is known of a hit before it is sought, from distances and speeds alone.
#pragma once

#include "core/motion.hpp"
#include "flight/bounds.hpp"

namespace leadshot {

class HitTimeLowerBound {
 public:
  HitTimeLowerBound(const detail::Setup& setup, const AimOptions& options);

  /// No hit lands sooner than this from now. It may be infinite.
  double soonest(const Sighting& target) const;
  /// Whether no hit can land by `time`, when the target is at `offset`. It is no faster than
  /// `speed`.
  bool isTooFarBy(double time, const Vec3& offset, double speed) const {
    return speed <= travel_.speed && soonest({{offset}}) > time;
  }
  /// Whether it is certain that no shot hits.
  bool isHopeless(const Sighting& target) const;

 private:
  const detail::Setup& setup_;
  double delay_;
  bool turns_;
  /// How fast the shooter moves until the launch, if that is not now.
  double shooterSpeed_;
  /// The most speed that a launch has, with what it inherits.
  double launchSpeed_;
  TravelBound travel_;
};

}  // namespace leadshot
