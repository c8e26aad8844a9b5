#pragma once

#include <span>

#include "core/work.hpp"
#include "flight/linear.hpp"
#include "leadshot/shot.hpp"

namespace leadshot {

struct Summit {
  double time = 0;
  double height = 0;
};

/// Clearing a trail would cost as much as a short flight.
union TrailPoint {
  // NOLINTNEXTLINE(modernize-use-equals-default): that would be deleted.
  TrailPoint() {}
  Vec3 point;
};

/// One launched projectile, in any physics. Positions count from the launch point.
struct Trajectory {
  /// From the world's origin.
  Trajectory(const detail::Setup& setup, const Vec3& velocity, int& budget, bool rough = false);
  Trajectory(const detail::Setup& setup, const Shot& shot, int& budget, bool rough = false);

  /// It is cheapest to ask about times in rising order.
  Vec3 at(double time);
  /// The velocity with which it is seen to move. In steps it turns evenly from the middle of one
  /// segment to that of the next, so that it has no jumps.
  Vec3 arrivalAt(double time);
  /// The highest point up to `until`, which may be infinite.
  Summit summit(double until);
  /// The speed that an engine's cap is compared with, at its highest up to `until`.
  double topSpeed(double until);
  /// The end of a straight piece from `time` that stays within `tolerance` of the flight.
  double pieceEnd(double time, double tolerance);

  const detail::Setup& setup;
  /// Only a game's own step depends on it.
  Vec3 origin;
  Vec3 velocity;
  /// When this runs out, positions are NaN.
  int& budget;
  /// Whether three digits will do.
  bool rough;
  /// Room for more of its last positions than `scratch` has.
  std::span<TrailPoint> trail;
  Scratch<1024> scratch;
};

/// For a flight that is asked about out of order, which a game's own step would have to fly again.
/// It takes 25 kB of the stack.
class RecordedFlight : public Trajectory {
 public:
  RecordedFlight(const detail::Setup& setup, const Shot& shot, int& budget, bool rough = false)
      : Trajectory(setup, shot, budget, rough) {
    trail = points_;
  }
  RecordedFlight(const RecordedFlight&) = delete;
  RecordedFlight& operator=(const RecordedFlight&) = delete;

 private:
  std::array<TrailPoint, 1024> points_;
};

}  // namespace leadshot
