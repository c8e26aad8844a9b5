#include "features/shooting/box.hpp"

namespace leadshot {
namespace {

/// Among passes that may lead to a hit, a breach says less than the miss does.
constexpr double kBreachWeight = 0.35;
/// For the nearest allowed pass, a breach must cost more than the miss that it saves.
constexpr double kStrictBreachWeight = 4;

double missOf(const Residuals& residuals) {
  return sqrt(residuals[0] * residuals[0] + residuals[1] * residuals[1] +
              residuals[2] * residuals[2]);
}

}  // namespace

bool areNeighbours(const Pass& a, const Pass& b, double distance) {
  return (a.route ^ b.route) <= kCuedRoute && length(a.place - b.place) < distance &&
         abs(a.time - b.time) < 2 * distance * a.time;
}

double breachOf(const Residuals& residuals) {
  return abs(residuals[kRuleRow]) + greater(0.0, residuals[kLimitRow]);
}

double costOf(const Residuals& residuals, double size, bool strict) {
  return missOf(residuals) / size +
         (strict ? kStrictBreachWeight : kBreachWeight) * breachOf(residuals);
}

double Pass::miss() const { return missOf(residuals); }

double Pass::cost() const { return costOf(residuals, size); }

}  // namespace leadshot
