#pragma once

#include "leadshot/controls.hpp"
#include "leadshot/vec3.hpp"
#include "math/lanes.hpp"

namespace leadshot {

template <class T>
LEADSHOT_INLINE T length(const Vector3<T>& v) {
  return sqrt(dot(v, v));
}

/// The same vector in every lane.
template <class T>
LEADSHOT_INLINE Vector3<T> spread(const Vec3& v) {
  return {T(v.x), T(v.y), T(v.z)};
}

template <class T>
LEADSHOT_INLINE Vec3 laneOf(const Vector3<T>& v, std::size_t index) {
  return {v.x[index], v.y[index], v.z[index]};
}

/// The part of `v` across a unit axis.
inline Vec3 across(const Vec3& v, const Vec3& axis) { return v - axis * dot(v, axis); }

/// The part of `v` that lies outside a box with these half-sizes.
LEADSHOT_INLINE Vec3 outsideBox(const Vec3& v, const Vec3& half) {
  return {v.x - bounded(v.x, -half.x, half.x), v.y - bounded(v.y, -half.y, half.y),
          v.z - bounded(v.z, -half.z, half.z)};
}

/// False for NaN too.
inline bool inBounds(double x) { return abs(x) <= kMaxMagnitude; }
bool inBounds(const Vec3& v);
inline bool allInBounds(const Controls& controls) {
  return inBounds(Vec3{controls[0], controls[1], controls[2]});
}
/// A quick test for several vectors at once. It also fails for some that are just in bounds.
template <class... Vectors>
LEADSHOT_INLINE auto clearlyInBounds(const Vectors&... vectors) {
  return (dot(vectors, vectors) + ...) < kMaxMagnitude * kMaxMagnitude;
}
bool isFinite(const Vec3& v);
double largestPart(const Vec3& v);
/// Adds the size of each part of `used`.
void widen(Vec3& extent, const Vec3& used);

/// `v` at length 1, however small it is, or `fallback` if it has no direction.
Vec3 unitOr(const Vec3& v, const Vec3& fallback);
/// Some unit vector across a unit axis. It is in the xy plane, where 2D games live.
Vec3 perpendicular(const Vec3& axis);
/// In [0, π].
double angleBetween(const Vec3& a, const Vec3& b);
/// The elevation above the plane across a unit `up`.
double pitchOf(const Vec3& direction, const Vec3& up);
/// The level unit vector under `direction`.
Vec3 headingOf(const Vec3& direction, const Vec3& up);
/// The unit vector with the heading of `direction` and the given pitch.
Vec3 withPitch(const Vec3& direction, const Vec3& up, double pitch);
/// The same, with the nearest pitch from `low` to `high`.
Vec3 withinPitches(const Vec3& direction, const Vec3& up, double low, double high);
/// From the origin to the nearest point of the segment.
double distanceToSegment(const Vec3& a, const Vec3& b);

}  // namespace leadshot
