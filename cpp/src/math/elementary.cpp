#include "math/elementary.hpp"

namespace leadshot {
namespace {

/// 1 + x/3 + x²/5 + …, the series behind atanh and atan. Full precision for |x| ≤ 0.04.
double oddReciprocalSeries(double x) {
  static constexpr std::array kTerms{1.0 / 23, 1.0 / 21, 1.0 / 19, 1.0 / 17, 1.0 / 15, 1.0 / 13,
                                     1.0 / 11, 1.0 / 9,  1.0 / 7,  1.0 / 5,  1.0 / 3,  1.0};
  double sum = 0;
  for (const double term : kTerms) sum = sum * x + term;
  return sum;
}

/// For x in [0, 1]. Halving the angle twice brings the tangent below 0.2.
double atanOfFraction(double x) {
  for (int halving = 0; halving < 2; ++halving) x /= 1 + sqrt(1 + x * x);
  return 4 * x * oddReciprocalSeries(-x * x);
}

}  // namespace

double exp(double x) { return expOfMinus(-x); }

double log(double x) {
  const bool tiny = x < 0x1p-1000;
  if (tiny) x *= 0x1p100;
  // Splits x into 2^exponent and a fraction in [√½, √2).
  const double exponent =
      static_cast<double>(std::bit_cast<std::uint64_t>(x * std::numbers::sqrt2) >> 52) - 1023;
  const double fraction = x * twoToThe(-exponent);
  const double z = (fraction - 1) / (fraction + 1);
  const double doublings = tiny ? exponent - 100 : exponent;
  return doublings * kLn2High + (2 * z * oddReciprocalSeries(z * z) + doublings * kLn2Low);
}

double pow(double base, double exponent) {
  if (base == 0) return exponent == 0 ? 1 : 0;
  return exp(exponent * log(base));
}

SineCosine sineCosine(double angle) {
  // π/2 in two parts, the first of 33 bits.
  constexpr double kHigh = 0x1.921fb54400000p+0;
  constexpr double kLow = 0x1.0b4611a626331p-34;
  const double quarters = floor(angle * (2 / kPi) + 0.5);
  const double x = bounded((angle - quarters * kHigh) - quarters * kLow, -1.0, 1.0);

  double sine = 0;
  double cosine = 0;
  for (std::size_t n = kInverseFactorials.size(); n > 0; n -= 2) {
    sine = kInverseFactorials[n - 1] - sine * x * x;
    cosine = kInverseFactorials[n - 2] - cosine * x * x;
  }
  sine *= x;

  const double quadrant = quarters - 4 * floor(quarters / 4);
  if (quadrant == 1) return {cosine, -sine};
  if (quadrant == 2) return {-sine, -cosine};
  if (quadrant == 3) return {-cosine, sine};
  return {sine, cosine};
}

double atan2(double y, double x) {
  const double rise = abs(y);
  const double run = abs(x);
  if (rise == 0 && run == 0) return 0;
  const double acute =
      rise <= run ? atanOfFraction(rise / run) : kPi / 2 - atanOfFraction(run / rise);
  const double angle = x < 0 ? kPi - acute : acute;
  return y < 0 ? -angle : angle;
}

}  // namespace leadshot
