#pragma once

#include "core/work.hpp"
#include "flight/linear.hpp"

namespace leadshot {

struct Summit {
  double time = 0;
  double height = 0;
};

/// One launched projectile, in any physics. Positions count from the launch point.
struct Trajectory {
  /// It is cheapest to ask about times in rising order.
  Vec3 at(double time);
  /// The highest point up to `until`, which may be infinite.
  Summit summit(double until);
  /// The speed that an engine's cap is compared with, at its highest up to `until`.
  double topSpeed(double until);
  /// The end of a straight piece from `time` that stays within `tolerance` of the flight.
  double pieceEnd(double time, double tolerance);

  const detail::Setup& setup;
  Vec3 velocity;
  /// When this runs out, positions are NaN.
  int& budget;
  /// Whether three digits will do.
  bool rough = false;
  Scratch<400> scratch{};
};

}  // namespace leadshot
