// Says why a flight in the game is not that of a Physics.
#pragma once

#include <cstdint>
#include <span>

#include "leadshot/calibrate.hpp"

namespace leadshot {

/// Only so many positions count.
inline constexpr std::size_t kMostExplainedPositions = 1000;

/// The options of stepped() that can be at fault.
enum class Cause : std::uint8_t {
  dt,
  gravity,
  order,
  keep,
  quadraticDrag,
  acceleration,
  fallGravity,
  maxFallSpeed,
  thrust,
  topSpeed,
  wind,
  keepByAxis,
};

struct Explanation {
  enum class Verdict : std::uint8_t {
    /// A value is outside its range, or there are fewer than kMinRecordedPositions.
    invalid,
    matches,
    /// The game's flight is free and its steps are even, but it is another.
    differs,
    metSomething,
    unevenSteps,
  };
  Verdict verdict = Verdict::invalid;
  /// The index of the first position that is off, or that follows the contact.
  std::size_t step = 0;
  /// The farthest that the physics strays from a recorded position.
  double misfit = 0;

  /// The physics as stepped() would take it, and the game as the recording shows it. After a
  /// contact, that is the flight before it.
  SteppedOptions described{};
  SteppedOptions seen{};
  /// Whether stepped(seen) reproduces the whole recording.
  bool isReproduced = false;
  /// A bit for each Cause in which the two differ.
  unsigned causes = 0;

  bool blames(Cause cause) const { return (causes >> static_cast<unsigned>(cause) & 1U) != 0; }
};

/// `velocity` and `positions` are those of a Recording.
Explanation explain(const Physics& physics, const Vec3& velocity, std::span<const Vec3> positions);

}  // namespace leadshot
