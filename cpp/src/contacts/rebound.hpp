// The velocity with which a projectile leaves a surface, whose normal has length 1.
#pragma once

#include "core/flight_model.hpp"

namespace leadshot {

Vec3 reboundOff(const Surface& surface, const Vec3& arrival);

/// In continuous physics, maxFallSpeed can turn a rebound straight back into a sloping roof, again
/// and again in no time. This is what comes of those bounces, and any other rebound as it is.
Vec3 leavingWithinFall(const detail::Setup& setup, const Surface& surface, Vec3 rebound);

/// Whether it arrives as such bounces leave it. The clamp then cancels any pull downward.
bool fallsAlong(const detail::Setup& setup, const Vec3& normal, const Vec3& arrival);

}  // namespace leadshot
