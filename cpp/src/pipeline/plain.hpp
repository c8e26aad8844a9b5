// The common aim: a steady target, and no option but the arc, `shooterVelocity` and `previous`. The
// kernels run the pipeline's first stages with nothing set up, and hand on what they cannot settle.
#pragma once

#include "kernels/chase.hpp"
#include "leadshot/shot.hpp"
#include "leadshot/target.hpp"

namespace leadshot {

/// The vectors must be in bounds, and `previous` valid or null.
struct PlainAim {
  const detail::Setup& setup;
  const Vec3& from;
  const MovingTarget& target;
  const Vec3& shooterVelocity;
  Arc arc;
  const PreviousShot* previous;

  bool fitsKernel() const {
    return setup.hasKernel && (foldsAcceleration(setup.flight) || target.acceleration == Vec3{});
  }
};

/// Returns whether it proved a hit, which is then in `shot`. Limits are not tested. It calls
/// nothing, so that all its numbers stay in registers.
bool hitByKernel(const detail::Setup& setup, const Vec3& from, const MovingTarget& target,
                 const Vec3& shooterVelocity, Arc arc, Shot& shot);
/// Goes on from what hitByKernel() gave for the arc `tried`.
void settleAfterKernel(const PlainAim& aim, Arc tried, bool hit, Shot& shot);
/// For an aim with `previous`, or one that no kernel fits.
void aimIndirectly(const PlainAim& aim, Shot& shot);

LEADSHOT_INLINE void aimPlainly(const PlainAim& aim, Shot& shot) {
  // The copies keep `aim` itself out of memory on the way to a hit.
  if (aim.previous != nullptr || !aim.fitsKernel()) return aimIndirectly(PlainAim(aim), shot);
  const bool hit = hitByKernel(aim.setup, aim.from, aim.target, aim.shooterVelocity, aim.arc, shot);
  if (!hit || aim.setup.limited) settleAfterKernel(PlainAim(aim), aim.arc, hit, shot);
}

}  // namespace leadshot
