// A flight that has been flown, as its legs. The last is its end.
#pragma once

#include "features/contacts/leg.hpp"

namespace leadshot {

inline constexpr std::size_t kMostLegs = 250'000;
/// To fly it, and as much again for each look at one of its legs.
inline constexpr int kFlightBudget = 4 * kTraceBudget;

/// The last three are those of a row of flyMany().
enum class FlightFault : std::uint8_t {
  none,
  lost,
  tooLong,
  pastSpeedCap,
  badOrigin,
  badVelocity,
  leavesPlane
};

struct FlightOutcome {
  FlightEnd end;
  FlightFault fault;
};

/// A Setup for fly(), which needs no launch rule.
detail::Setup setupToFly(const Physics& physics);

/// Flies a launch, and gives each leg and contact in turn.
FlightOutcome recordFlight(const detail::Setup& setup, const Launch& launch, double maxTime,
                           FunctionRef<void(const FlightLeg&)> takeLeg,
                           FunctionRef<void(const Contact&)> takeContact);

struct Track {
  Vec3 positionAt(double time) const;
  /// On a whole step, that which the game holds. On a contact, that of the arrival.
  Vec3 velocityAt(double time) const;
  /// As in Flight.
  void trace(std::size_t segments, FunctionRef<void(const Vec3&)> visit) const;
  NearestPass closest(const Target& target) const;

  FlightLeg last() const { return legAt(count - 1); }

  const detail::Setup& setup;
  std::size_t count;
  FunctionRef<FlightLeg(std::size_t)> legAt;
};

}  // namespace leadshot
