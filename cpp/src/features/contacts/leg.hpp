// A flight among surfaces is a chain of legs. Each is a free flight or a slide from where it
// starts, or is straight: the rest of a step after a contact, and each of a game's own steps.
#pragma once

#include "core/flight_model.hpp"
#include "features/contacts/step_loop.hpp"

namespace leadshot {

inline bool isStraight(const detail::Setup& setup, const FlightLeg& leg) {
  return setup.freeModel->traits.isOpaque || leg.finishesStep != 0;
}

/// The count of steps that have begun before `time`.
inline double stepsBegunBy(const LinearFlight& flight, double time) {
  return -floor(kOnStep - time * flight.stepsPerTime);
}

/// The velocity that the game holds at the end of a step that has moved with this one.
Vec3 afterMove(const detail::Setup& setup, const Vec3& velocity, bool isFirstStep);

/// Times count from the start of the leg, and positions are the world's.
class LegPath {
 public:
  LegPath(const detail::Setup& setup, const FlightLeg& leg, int& budget);
  LegPath(const LegPath&) = delete;
  LegPath& operator=(const LegPath&) = delete;

  Vec3 at(double elapsed);
  /// In steps, that of the segment.
  Vec3 velocityAt(double elapsed);
  /// In steps, a time inside the segment that leads to `elapsed`.
  double arrivalTo(double elapsed) const;
  /// The time of its highest point until `span`.
  double summitTime(double span);

  const Vec3 start;
  const Supports supports;
  /// 0 unless it has corners.
  const double dt;
  /// Null unless it is straight or has a closed form.
  const LinearFlight* curve = nullptr;
  /// The velocity with which that starts.
  Vec3 curveStart;
  Trajectory freeFlight;
  /// If it is there, positions and velocities come from it.
  std::optional<StepLoop> loop;

 private:
  std::optional<LinearFlight> slideCurve_;
};

}  // namespace leadshot
