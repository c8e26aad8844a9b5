#include "math/vectors.hpp"

#include "math/elementary.hpp"

namespace leadshot {

bool inBounds(const Vec3& v) { return inBounds(v.x) && inBounds(v.y) && inBounds(v.z); }

bool isFinite(const Vec3& v) { return std::isfinite(v.x + v.y + v.z); }

double largestPart(const Vec3& v) { return greater(abs(v.x), greater(abs(v.y), abs(v.z))); }

void widen(Vec3& extent, const Vec3& used) {
  extent = extent + Vec3{abs(used.x), abs(used.y), abs(used.z)};
}

Vec3 unitOr(const Vec3& v, const Vec3& fallback) {
  const double squared = dot(v, v);
  if (squared > 1e-200 && squared < 1e200) return v * (1 / sqrt(squared));
  const double largest = largestPart(v);
  if (largest == 0 || !isFinite(v)) return fallback;
  const Vec3 scaled{v.x / largest, v.y / largest, v.z / largest};
  return scaled * (1 / length(scaled));
}

Vec3 perpendicular(const Vec3& axis) { return unitOr({axis.y, -axis.x, 0}, {1, 0, 0}); }

double angleBetween(const Vec3& a, const Vec3& b) { return atan2(length(cross(a, b)), dot(a, b)); }

double pitchOf(const Vec3& direction, const Vec3& up) {
  return atan2(dot(direction, up), length(across(direction, up)));
}

Vec3 headingOf(const Vec3& direction, const Vec3& up) {
  const Vec3 level = across(direction, up);
  // What rounding leaves of a vertical direction is no heading.
  return length(level) > 1e-14 ? unitOr(across(level, up), {}) : perpendicular(up);
}

Vec3 withPitch(const Vec3& direction, const Vec3& up, double pitch) {
  const auto [sine, cosine] = sineCosine(pitch);
  return headingOf(direction, up) * cosine + up * sine;
}

Vec3 withinPitches(const Vec3& direction, const Vec3& up, double low, double high) {
  const double pitch = pitchOf(direction, up);
  const double allowed = bounded(pitch, low, high);
  return allowed == pitch ? direction : withPitch(direction, up, allowed);
}

double distanceToSegment(const Vec3& a, const Vec3& b) {
  const Vec3 step = b - a;
  if (dot(a, step) >= 0) return length(a);
  if (dot(b, step) <= 0) return length(b);
  return length(cross(a, step)) / length(step);
}

}  // namespace leadshot
