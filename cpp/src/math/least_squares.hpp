// Least squares in a few unknowns, by Givens rotations, which bear rows of very unlike weights.
#pragma once

#include <array>

namespace leadshot {

/// A value for each unknown.
struct VecN {
  static constexpr std::size_t kSize = 6;
  std::array<double, kSize> parts{};

  double& operator[](std::size_t index) { return parts[index]; }
  double operator[](std::size_t index) const { return parts[index]; }
};

/// a + b·factor.
VecN moved(const VecN& a, const VecN& b, double factor);
inline VecN operator-(const VecN& a, const VecN& b) { return moved(a, b, -1); }
inline VecN operator*(const VecN& a, double factor) { return moved({}, a, factor); }
double dot(const VecN& a, const VecN& b);
double length(const VecN& v);
VecN unitAlong(std::size_t axis);

class LeastSquares {
 public:
  /// Each unknown is drawn to 0 with this weight, which is above 0.
  explicit LeastSquares(double damping);

  /// Asks for  slopes·x + value = 0.
  void add(const VecN& slopes, double value, double weight);
  VecN solve() const;

 private:
  using Row = std::array<double, VecN::kSize + 1>;
  /// An upper triangle, and the right-hand side.
  std::array<Row, VecN::kSize> rows_{};
};

}  // namespace leadshot
