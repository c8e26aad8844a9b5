// A flight among surfaces is a chain of legs. Each is a free flight from where it starts, or is
// straight: the rest of a step after a bounce, and each of a game's own steps.
#pragma once

#include "core/flight_model.hpp"

namespace leadshot {

/// A time this share of a step from a whole step counts as that step.
inline constexpr double kOnStep = 1e-9;

inline bool isStraight(const detail::Setup& setup, const FlightLeg& leg) {
  return setup.freeModel->traits.isOpaque || (setup.flight.dt > 0 && leg.bounced());
}

/// The count of steps that have begun before `time`.
inline double stepsBegunBy(const LinearFlight& flight, double time) {
  return -floor(kOnStep - time * flight.stepsPerTime);
}

/// The velocity that the game holds at the end of a step that has moved with this one.
Vec3 afterMove(const detail::Setup& setup, const Vec3& velocity);

/// Times count from the start of the leg, and positions are the world's.
class LegPath {
 public:
  LegPath(const detail::Setup& setup, const FlightLeg& leg, int& budget);

  Vec3 at(double elapsed);
  /// In steps, that of the segment.
  Vec3 velocityAt(double elapsed);
  /// In steps, the middle of the segment that leads to `elapsed`.
  double arrivalTo(double elapsed) const;

  const Vec3 start;
  /// 0 unless it has corners.
  const double dt;
  /// Null unless it is straight or has a closed form.
  const LinearFlight* const curve;
  /// The velocity with which that starts.
  const Vec3 curveStart;
  Trajectory freeFlight;
};

}  // namespace leadshot
