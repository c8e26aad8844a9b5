#pragma once

#include "leadshot/surfaces.hpp"

namespace leadshot {

/// Where a leg of a flight first meets something.
struct Touch {
  /// From the start of the leg.
  double elapsed;
  /// In steps, a time inside the segment on which it arrives.
  double arrival;
  Vec3 position;
  /// Its normal has length 1, and faces the projectile.
  Surface surface;
  /// As in a Contact.
  int index = -1;
  /// What is left of its step, where the game's own arithmetic has given that.
  std::optional<double> left{};
};

}  // namespace leadshot
