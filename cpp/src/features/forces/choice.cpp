// Chooses the cheapest model that can fly a physics with unsteady forces.
#include "features/simulation/mixed.hpp"

namespace leadshot {

const FlightModel& straightModel();
const FlightModel& separableModel();

namespace {

bool keepsDirection(const Physics& physics) {
  const bool blows =
      physics.wind != Vec3{} && (physics.drag > 0 || physics.step.keep < 1 || physics.firstKeep);
  return physics.gravity == Vec3{} && physics.acceleration == Vec3{} && !blows &&
         physics.quadraticDrag == 0 && physics.maxFallSpeed == kUnlimited && !physics.keepByAxis;
}

bool movesByAxis(const Physics& physics) {
  const bool fallsAlongAxis = largestPart(physics.gravity) == length(physics.gravity);
  return physics.quadraticDrag == 0 && !physics.changesSpeed() &&
         (fallsAlongAxis || !physics.keepByAxis || !physics.changesFall());
}

}  // namespace

const FlightModel& modelOfForces(const Physics& physics) {
  if (keepsDirection(physics)) return straightModel();
  return movesByAxis(physics) ? separableModel() : mixedModel();
}

}  // namespace leadshot
