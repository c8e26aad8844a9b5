#include "math/least_squares.hpp"

#include "math/lanes.hpp"

namespace leadshot {

Vec4 moved(const Vec4& a, const Vec4& b, double factor) {
  Vec4 sum;
  for (std::size_t i = 0; i < 4; ++i) sum[i] = a[i] + b[i] * factor;
  return sum;
}

double dot(const Vec4& a, const Vec4& b) {
  return a[0] * b[0] + a[1] * b[1] + a[2] * b[2] + a[3] * b[3];
}

double length(const Vec4& v) { return sqrt(dot(v, v)); }

LeastSquares::LeastSquares(double damping) {
  for (std::size_t i = 0; i < 4; ++i) rows_[i][i] = damping;
}

void LeastSquares::add(const Vec4& slopes, double value, double weight) {
  std::array<double, 5> row{slopes[0] * weight, slopes[1] * weight, slopes[2] * weight,
                            slopes[3] * weight, -value * weight};
  for (std::size_t i = 0; i < 4; ++i) {
    if (row[i] == 0) continue;
    std::array<double, 5>& kept = rows_[i];
    const double scale = 1 / sqrt(kept[i] * kept[i] + row[i] * row[i]);
    const double cosine = kept[i] * scale;
    const double sine = row[i] * scale;
    for (std::size_t j = i; j < 5; ++j) {
      const double turned = cosine * kept[j] + sine * row[j];
      row[j] = cosine * row[j] - sine * kept[j];
      kept[j] = turned;
    }
  }
}

Vec4 LeastSquares::solve() const {
  Vec4 x;
  for (std::size_t i = 4; i-- > 0;) {
    double rest = rows_[i][4];
    for (std::size_t j = i + 1; j < 4; ++j) rest -= rows_[i][j] * x[j];
    x[i] = rest / rows_[i][i];
  }
  return x;
}

}  // namespace leadshot
