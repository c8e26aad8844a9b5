// The common aim from end to end, with no search: a fixed speed, a steady target and no delay.
#pragma once

#include "leadshot/detail/setup.hpp"
#include "leadshot/shot.hpp"
#include "leadshot/target.hpp"

namespace leadshot {

/// Returns whether it settled the matter, in which case `shot` is the launch that the complete
/// route gives, bit for bit. The vectors must be in bounds.
bool aimDirectly(const detail::Setup& setup, const Vec3& from, const MovingTarget& target,
                 const Vec3& shooterVelocity, Arc arc, Shot& shot);

}  // namespace leadshot
