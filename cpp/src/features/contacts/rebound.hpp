// How a projectile meets and leaves a surface, whose normal has length 1.
#pragma once

#include "core/flight_model.hpp"

namespace leadshot {

/// A vector with a smaller share than this along a normal lies in the plane.
inline constexpr double kParallel = 1e-12;

inline bool closesOn(const Vec3& normal, const Vec3& velocity) {
  const double rise = dot(velocity, normal);
  return rise < 0 && rise * rise > kParallel * kParallel * dot(velocity, velocity);
}

/// Of a straight move, from its heights above a plane that it does not end above.
inline double shareUntilContact(double before, double after) {
  return before > 0 ? before / (before - after) : 0;
}

Vec3 reboundOff(const Surface& surface, const Vec3& arrival);

/// In continuous physics, maxFallSpeed can turn a rebound straight back into a sloping roof, again
/// and again in no time. This is what comes of those bounces, and any other rebound as it is.
Vec3 leavingWithinFall(const detail::Setup& setup, const Surface& surface, Vec3 rebound);

/// Whether it arrives as such bounces leave it. The clamp then cancels any pull downward.
bool fallsAlong(const detail::Setup& setup, const Vec3& normal, const Vec3& arrival);

}  // namespace leadshot
