#include "math/least_squares.hpp"

#include "math/lanes.hpp"

namespace leadshot {
namespace {

constexpr std::size_t kSize = VecN::kSize;

}  // namespace

VecN moved(const VecN& a, const VecN& b, double factor) {
  VecN sum;
  for (std::size_t i = 0; i < kSize; ++i) sum[i] = a[i] + b[i] * factor;
  return sum;
}

double dot(const VecN& a, const VecN& b) {
  double sum = 0;
  for (std::size_t i = 0; i < kSize; ++i) sum += a[i] * b[i];
  return sum;
}

double length(const VecN& v) { return sqrt(dot(v, v)); }

VecN unitAlong(std::size_t axis) {
  VecN unit;
  unit[axis] = 1;
  return unit;
}

LeastSquares::LeastSquares(double damping) {
  for (std::size_t i = 0; i < kSize; ++i) rows_[i][i] = damping;
}

void LeastSquares::add(const VecN& slopes, double value, double weight) {
  Row row;
  for (std::size_t i = 0; i <= kSize; ++i) row[i] = (i < kSize ? slopes[i] : -value) * weight;
  for (std::size_t i = 0; i < kSize; ++i) {
    if (row[i] == 0) continue;
    Row& kept = rows_[i];
    const double scale = 1 / sqrt(kept[i] * kept[i] + row[i] * row[i]);
    const double cosine = kept[i] * scale;
    const double sine = row[i] * scale;
    for (std::size_t j = i; j <= kSize; ++j) {
      const double turned = cosine * kept[j] + sine * row[j];
      row[j] = cosine * row[j] - sine * kept[j];
      kept[j] = turned;
    }
  }
}

VecN LeastSquares::solve() const {
  VecN x;
  for (std::size_t i = kSize; i-- > 0;) {
    double rest = rows_[i][kSize];
    for (std::size_t j = i + 1; j < kSize; ++j) rest -= rows_[i][j] * x[j];
    x[i] = rest / rows_[i][i];
  }
  return x;
}

}  // namespace leadshot
