#include "math/elementary.hpp"

#include <catch2/catch_test_macros.hpp>
#include <catch2/matchers/catch_matchers_floating_point.hpp>
#include <cmath>

#include "math/roots.hpp"

using Catch::Matchers::WithinAbs;
using Catch::Matchers::WithinRel;

TEST_CASE("exp and log agree with the platform's over their whole range") {
  for (int i = -690; i <= 690; ++i) {
    const double x = i * 1.0123;
    CHECK_THAT(leadshot::exp(x), WithinRel(std::exp(x), 1e-15));
    CHECK_THAT(leadshot::log(std::exp(x)), WithinRel(std::log(std::exp(x)), 1e-15));
  }
  CHECK_THAT(leadshot::log(5e-324), WithinRel(std::log(5e-324), 1e-15));
  CHECK_THAT(leadshot::log(1 - 1e-14), WithinRel(std::log(1 - 1e-14), 1e-15));
}

TEST_CASE("the trigonometry agrees with the platform's in each quadrant") {
  for (int i = -500; i <= 500; ++i) {
    const double angle = i * 0.0731;
    const auto [sine, cosine] = leadshot::sineCosine(angle);
    CHECK_THAT(sine, WithinAbs(std::sin(angle), 4e-16));
    CHECK_THAT(cosine, WithinAbs(std::cos(angle), 4e-16));
    CHECK_THAT(leadshot::atan2(3 * sine, cosine), WithinAbs(std::atan2(3 * sine, cosine), 1e-15));
  }
}

TEST_CASE("a root and a minimum are found inside their brackets") {
  const auto cubic = [](double x) { return x * x * x - 2; };
  CHECK_THAT(leadshot::findRoot(cubic, {0, -2}, {10, 998}, 0).x, WithinRel(std::cbrt(2.0), 1e-15));
  const auto valley = [](double x) { return x + 4 / x; };
  CHECK_THAT(leadshot::findMinimum(valley, 0.1, {1, 5}, 50, 1e-9).x, WithinRel(2.0, 1e-7));
}

TEST_CASE("Newton's method is kept from diverging, and stops on a jump across zero") {
  using leadshot::Tangent;
  // Unguarded, each step from 3 lands farther out than the last.
  const auto arc = [](double x) { return Tangent{std::atan(x - 1), 1 / (x * x - 2 * x + 2), 0}; };
  CHECK_THAT(leadshot::findRootByNewton(arc, -INFINITY, 3, INFINITY), WithinRel(1.0, 1e-12));
  const auto stair = [](double x) { return Tangent{x < 2 ? x - 5 : x + 5, 1, 0, std::abs(x - 2)}; };
  CHECK(leadshot::findRootByNewton(stair, -INFINITY, 0, INFINITY) == 2);
}
