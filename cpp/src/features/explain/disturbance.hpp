// What no smooth flight in even steps has.
#pragma once

#include <optional>

#include "features/calibrate/positions.hpp"

namespace leadshot {

struct Disturbance {
  /// Otherwise the steps are uneven.
  bool isContact;
  /// The index of the position that it first moves.
  std::size_t position;
};

/// The first one. `fall` is about what gravity adds to a move in one step.
std::optional<Disturbance> firstDisturbance(const Positions& flight, const Vec3& fall);

}  // namespace leadshot
