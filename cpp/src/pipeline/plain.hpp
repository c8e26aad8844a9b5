// The common aim: a steady target, and no option but the arc, `shooterVelocity` and `previous`. The
// kernels run the pipeline's first stages with nothing set up, and hand on what they cannot settle.
#pragma once

#include "core/only_with.hpp"
#include "kernels/pursuit.hpp"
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

  LEADSHOT_INLINE bool isSteady() const {
    return foldsAcceleration(setup.flight) || target.acceleration == Vec3{};
  }
  LEADSHOT_INLINE bool hasFixedSpeed() const {
    return setup.kernel.kind == detail::Kernel::fixedSpeed && isSteady();
  }
};

/// Returns whether it proved a hit, which is then in `shot`. Limits are not tested.
bool hitByKernel(const detail::Setup& setup, const Vec3& from, const MovingTarget& target,
                 const Vec3& shooterVelocity, Arc arc, Shot& shot);
/// The same for the low arc in a vacuum, with no acceleration and a shooter that stands still.
bool hitInVacuum(const detail::Setup& setup, const Vec3& from, const MovingTarget& target,
                 Shot& shot);
/// Goes on from what hitByKernel() gave for the arc `tried`.
void settleAfterKernel(const PlainAim& aim, Arc tried, bool hit, Shot& shot);
/// For an aim with `previous`, or any other than that of a fixed speed in a closed form.
void aimIndirectly(const PlainAim& aim, Shot& shot);
/// Returns whether it proved an allowed hit on a valid creep, which is then in `shot`.
LEADSHOT_ONLY_WITH(targets)
bool hitCreep(const detail::Setup& setup, const Vec3& from, const PathTarget& target,
              const Vec3& shooterVelocity, Arc arc, Shot& shot);

LEADSHOT_INLINE void aimPlainly(const PlainAim& aim, Shot& shot) {
  // The copies keep `aim` itself out of memory on the way to a hit.
  if (aim.previous != nullptr || !aim.hasFixedSpeed()) return aimIndirectly(PlainAim(aim), shot);
  const bool isBare = aim.arc == Arc::low && fallsInVacuum(aim.setup.flight) &&
                      aim.shooterVelocity == Vec3{} && aim.target.acceleration == Vec3{};
  const bool hit =
      isBare ? hitInVacuum(aim.setup, aim.from, aim.target, shot)
             : hitByKernel(aim.setup, aim.from, aim.target, aim.shooterVelocity, aim.arc, shot);
  if (!hit || aim.setup.limited) settleAfterKernel(PlainAim(aim), aim.arc, hit, shot);
}

}  // namespace leadshot
