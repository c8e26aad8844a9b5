// Launches that lie ever more densely over all that a launcher allows.
#pragma once

#include "launches/space.hpp"

namespace leadshot {

class Spread {
 public:
  explicit Spread(const LaunchSpace& space) : space_(space) {}

  /// Keeps to a plane, if all has happened in one so far.
  void fitPlane();
  void leavePlane() { normal_ = {}; }
  bool isFlat() const { return normal_ != Vec3{}; }
  /// Its speed is at most `top` and `maxSpeed`, and more often near those if it `favoursFast`.
  Aim next(double top, bool favoursFast = false);

 private:
  const LaunchSpace& space_;
  double drawn_ = 0;
  /// Across that plane, or zero.
  Vec3 normal_;
};

}  // namespace leadshot
