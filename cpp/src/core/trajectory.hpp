#pragma once

#include "core/only_with.hpp"
#include "core/work.hpp"
#include "flight/linear.hpp"
#include "leadshot/flight.hpp"

namespace leadshot {

struct Summit {
  double time = 0;
  double height = 0;
};

/// What a flight has passed. Clearing it would cost as much as a short flight.
template <std::size_t Points, std::size_t Legs>
union Trail {
  // NOLINTNEXTLINE(modernize-use-equals-default): that would be deleted.
  Trail() {}
  std::array<Vec3, Points> points;
  std::array<FlightLeg, Legs> legs;
};
using LongTrail = Trail<1024, 224>;
using ShortTrail = Trail<32, 8>;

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
  LEADSHOT_ONLY_WITH(limits) double topSpeed(double until);
  /// Notes what those two need of the flight so far, so that they never fly it again.
  void sumUpUntil(double time);
  /// The end of a straight piece from `time` that stays within `tolerance` of the flight.
  double pieceEnd(double time, double tolerance);
  /// The time of the first contact after `time`, or `until` if that is sooner.
  double untilContact(double time, double until);

  const detail::Setup& setup;
  const FlightModel* model;
  /// Only an opaque flight depends on it.
  Vec3 origin;
  Vec3 velocity;
  /// Where the launcher points, if it was made from a Shot.
  Vec3 direction;
  /// From now until the launch. Only a level's moving shapes depend on it.
  double delay = 0;
  /// Only a game's own step reads them.
  Controls controls{};
  /// Only the model of mixed forces heeds them.
  const detail::Supports* supports = nullptr;
  /// When this runs out, positions are NaN.
  int& budget;
  /// Whether three digits will do.
  bool rough;
  /// Whether it goes on from the middle of a flight, where `firstKeep` no longer acts.
  bool isUnderWay = false;
  /// Whether it is lost, and not flown again, when it is asked about more than it has kept.
  bool fliesOnce = false;
  /// What sumUpUntil() has noted.
  double summedUntil = 0;
  Summit highest;
  double fastest = 0;
  /// Room for more of its last positions than `scratch` has.
  LongTrail* trail = nullptr;
  Scratch<2560> scratch;
};

/// For a flight that is asked about out of order, which an opaque model would have to fly again.
/// It takes 36 kB of the stack.
class RecordedFlight : public Trajectory {
 public:
  RecordedFlight(const detail::Setup& setup, const Shot& shot, int& budget, bool rough = false)
      : Trajectory(setup, shot, budget, rough) {
    trail = &trail_;
  }
  RecordedFlight(const RecordedFlight&) = delete;
  RecordedFlight& operator=(const RecordedFlight&) = delete;

 private:
  LongTrail trail_;
};

}  // namespace leadshot
