// Least squares in four unknowns, by Givens rotations, which bear rows of very unlike weights.
#pragma once

#include <array>

namespace leadshot {

struct Vec4 {
  std::array<double, 4> parts{};

  double& operator[](std::size_t index) { return parts[index]; }
  double operator[](std::size_t index) const { return parts[index]; }
};

/// a + b·factor.
Vec4 moved(const Vec4& a, const Vec4& b, double factor);
inline Vec4 operator-(const Vec4& a, const Vec4& b) { return moved(a, b, -1); }
inline Vec4 operator*(const Vec4& a, double factor) { return moved({}, a, factor); }
double dot(const Vec4& a, const Vec4& b);
double length(const Vec4& v);

class LeastSquares {
 public:
  /// Each unknown is drawn to 0 with this weight, which is above 0.
  explicit LeastSquares(double damping);

  /// Asks for  slopes·x + value = 0.
  void add(const Vec4& slopes, double value, double weight);
  Vec4 solve() const;

 private:
  /// An upper triangle, and the right-hand side.
  std::array<std::array<double, 5>, 4> rows_{};
};

}  // namespace leadshot
