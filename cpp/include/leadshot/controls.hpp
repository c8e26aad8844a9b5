// Numbers that a game's own step reads, and that the solver chooses: a spin, or how long a button
// is held.
#pragma once

#include <array>
#include <cstddef>

namespace leadshot {

inline constexpr std::size_t kMostControls = 3;

struct ControlRange {
  double min = 0;
  double max = 0;

  friend bool operator==(const ControlRange&, const ControlRange&) = default;
};

/// A control is known by its place in these. One that is not used stays at zero.
using ControlRanges = std::array<ControlRange, kMostControls>;
using Controls = std::array<double, kMostControls>;

}  // namespace leadshot
