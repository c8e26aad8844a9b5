// Finds the targets of a crowd that are near a point.
#pragma once

#include <array>
#include <cstdint>
#include <span>

#include "features/batches/pick.hpp"

namespace leadshot {

/// The targets as they stand now, sorted into slabs along the axis on which they spread most.
class Nearby {
 public:
  using Place = std::uint16_t;

  /// It leaves out the targets that are gone or have a bad number.
  explicit Nearby(const Crowd& crowd);

  /// It holds until the next call.
  std::span<const Place> within(const Vec3& centre, double range);
  std::size_t rowAt(Place place) const { return rows_[place]; }
  Vec3 positionAt(Place place) const { return {x_[place], y_[place], z_[place]}; }

 private:
  static constexpr int kSlabs = 64;
  /// With room for lanes that run past the end.
  static constexpr std::size_t kRoom = kMostPickTargets + 8;

  int slabOf(double along) const;

  double Vec3::* axis_ = &Vec3::x;
  double lowest_ = 0;
  double slabsPerLength_ = 0;
  /// Where each slab starts, and where the last ends.
  std::array<Place, kSlabs + 1> starts_{};
  std::array<double, kRoom> x_, y_, z_;
  std::array<Place, kRoom> rows_, found_;
};

}  // namespace leadshot
