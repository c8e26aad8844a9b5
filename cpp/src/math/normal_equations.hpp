// Least squares for a fit to many points.
#pragma once

#include <array>
#include <span>

#include "leadshot/vec3.hpp"

namespace leadshot {

class NormalEquations {
 public:
  static constexpr std::size_t kMostUnknowns = 8;
  using Unknowns = std::array<double, kMostUnknowns>;

  explicit NormalEquations(std::size_t unknowns) : count_(unknowns) {}

  /// Asks that a column for each unknown, times that unknown, add up to the column after them.
  void add(std::span<const Vec3> columns);
  /// An unknown that has no effect is 0.
  Unknowns solve();

 private:
  std::size_t count_;
  /// Each row is followed by its right-hand side.
  std::array<std::array<double, kMostUnknowns + 1>, kMostUnknowns> rows_{};
};

}  // namespace leadshot
