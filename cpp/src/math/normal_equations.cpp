#include "math/normal_equations.hpp"

namespace leadshot {

void NormalEquations::add(std::span<const Vec3> columns) {
  for (std::size_t row = 0; row < count_; ++row) {
    for (std::size_t i = 0; i <= count_; ++i) rows_[row][i] += dot(columns[row], columns[i]);
  }
}

/// Gauss–Jordan elimination, which needs no pivoting on a symmetric positive matrix.
NormalEquations::Unknowns NormalEquations::solve() {
  for (std::size_t pivot = 0; pivot < count_; ++pivot) {
    if (!(rows_[pivot][pivot] > 0)) continue;
    for (std::size_t row = 0; row < count_; ++row) {
      const double share = row == pivot ? 0 : rows_[row][pivot] / rows_[pivot][pivot];
      for (std::size_t i = 0; i <= count_; ++i) rows_[row][i] -= share * rows_[pivot][i];
    }
  }
  Unknowns solution{};
  for (std::size_t i = 0; i < count_; ++i) {
    if (rows_[i][i] > 0) solution[i] = rows_[i][count_] / rows_[i][i];
  }
  return solution;
}

}  // namespace leadshot
