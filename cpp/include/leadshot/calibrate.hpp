#pragma once

#include <cstdint>
#include <span>

#include "leadshot/physics.hpp"

namespace leadshot {

/// One free flight in an engine that has no preset.
struct Recording {
  Vec3 gravity = kEarthGravity;
  double dt = 1.0 / 60;
  /// At launch.
  Vec3 velocity;
  /// The launch point, and then the position after each step. They may lag by one step.
  std::span<const Vec3> positions;
};

inline constexpr std::size_t kMinRecordedPositions = 8;

struct Calibration {
  enum class Verdict : std::uint8_t {
    learned,
    tooShort,
    /// The flight goes nowhere across gravity, so drag cannot be told from gravity.
    degenerate,
    /// No linear step explains the flight.
    notLinear,
    /// One does, but not with the `dt`, or the `gravity`, that was given.
    wrongDt,
    wrongGravity,
  };
  Verdict verdict = Verdict::tooShort;
  Physics physics{};
  /// The farthest that the best step strays from a recorded position.
  double misfit = 0;
  /// The misfit that rounding can explain.
  double tolerance = 0;
  /// As given, or else as the flight shows them, to within the share that drag takes in a step.
  double dt = 0;
  Vec3 gravity{};
};

/// Learns an engine's step by least squares.
Calibration calibrate(const Recording& recording);

}  // namespace leadshot
