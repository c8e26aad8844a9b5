#pragma once

#include <type_traits>
#include <utility>

#include "leadshot/callback.hpp"
#include "leadshot/vec3.hpp"

namespace leadshot {

/// Whether anything lies on the straight way from a to b. It is made from a callable that takes
/// (a, b), or (a, b, t0, t1) to get their times too, counted from now. It keeps that as a Callback
/// does.
class RayTest {
  using Still = Callback<bool(const Vec3&, const Vec3&)>;
  using Timed = Callback<bool(const Vec3&, const Vec3&, double, double)>;

 public:
  RayTest() = default;

  template <class Given>
    requires(!std::is_same_v<std::remove_cvref_t<Given>, RayTest> &&
             (std::is_constructible_v<Timed, Given> || std::is_constructible_v<Still, Given>))
  // NOLINTNEXTLINE(bugprone-forwarding-reference-overload): the constraint leaves copies alone.
  RayTest(Given&& given) {
    if constexpr (std::is_constructible_v<Still, Given>) {
      still_ = Still(std::forward<Given>(given));
    } else {
      timed_ = Timed(std::forward<Given>(given));
    }
  }

  bool operator()(const Vec3& a, const Vec3& b, double t0 = 0, double t1 = 0) const {
    return timed_ ? timed_(a, b, t0, t1) : still_(a, b);
  }
  explicit operator bool() const { return still_ || timed_; }

 private:
  Still still_;
  Timed timed_;
};

}  // namespace leadshot
