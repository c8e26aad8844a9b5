#include "scene.hpp"

#include "pipeline/call.hpp"

namespace leadshot::wasm {

HeldScene::HeldScene(unsigned index, unsigned slot, unsigned flags)
    : launcher(slot, (flags & (isFunction | hasBlocked | hasAccept)) != 0), aimedAt(index, flags) {
  const Frame& frame = shared().frames[index];
  options.arc = arcOf(*launcher, flags);
  options.shooterVelocity = frame.shooterVelocity;
  if ((flags & hasDelay) != 0) options.delay = frame.delay;
  if ((flags & hasFacing) != 0) options.facing = frame.facing;
  if ((flags & hasPrevious) != 0) options.previous = frame.previous;
  if ((flags & hasSkill) != 0) options.skill = frame.skill;
  if ((flags & hasRadius) != 0) options.radius = frame.radius;
  if ((flags & hasFloor) != 0) options.targetFloor = frame.targetFloor;
  if ((flags & hasFloorPoint) != 0) options.targetFloorPoint = frame.targetFloorPoint;
  if ((flags & hasExtent) != 0) options.extent = frame.extent;
  if ((flags & hasBlast) != 0) options.blast = frame.blast;
  if ((flags & hasMount) != 0) options.mount = frame.mount;
  if ((flags & hasMaxDelay) != 0) options.maxDelay = frame.maxDelay;
  if ((flags & hasLevels) != 0) {
    options.blockedBy = levelsIn(index);
    options.clearance = frame.clearance;
  }
  if ((flags & hasAccept) != 0) options.accept = ownAccept;
  if ((flags & hasBlocked) != 0) {
    options.blocked = ownWalls;
    options.blockedTolerance = frame.blockedTolerance;
  }
}

bool HeldScene::hasWrongFloor() const {
  return hasFloorOfWrongSign(launcher->setup(), aimedAt.target, options);
}

}  // namespace leadshot::wasm
