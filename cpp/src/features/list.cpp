// Chooses the model and the rule of a launcher. It goes into the core, and is all there that names
// them. So it asks a feature for nothing unless the launcher needs that feature.
#include "core/hooks.hpp"

namespace leadshot {

const FlightModel& linearModel();
const FlightModel& customModel();
const FlightModel& quadraticDragModel();
const FlightModel& arcadeModel();
const FlightModel& clampedArcadeModel();
const FlightModel& modelOfForces(const Physics& physics);
const FlightModel& collidingModel();

const FlightModel& freeModelFor(const Physics& physics) {
  if (physics.hasClosedForm()) return linearModel();
  if (physics.ownStep) return customModel();
  if (physics.isArcade()) return physics.maxVelocity ? clampedArcadeModel() : arcadeModel();
  return physics.isBallistic() ? quadraticDragModel() : modelOfForces(physics);
}

const FlightModel& modelFor(const Physics& physics) {
  return physics.collisions.any() ? collidingModel() : freeModelFor(physics);
}

const LaunchRule* ruleFor(Rule::Kind kind) {
// NOLINTNEXTLINE(bugprone-macro-parentheses): the arguments are names.
#define LEADSHOT_RULE(name, instance)  \
  extern const LaunchRule& instance(); \
  if (kind == Rule::Kind::name) return &instance()

  LEADSHOT_RULE(speed, speedRule);
  LEADSHOT_RULE(leastSpeed, leastSpeedRule);
  LEADSHOT_RULE(time, timeRule);
  LEADSHOT_RULE(apex, apexRule);
  LEADSHOT_RULE(pitch, pitchRule);
  LEADSHOT_RULE(groundSpeed, groundSpeedRule);
  LEADSHOT_RULE(impactPitch, impactPitchRule);
  LEADSHOT_RULE(fishingRod, fishingRodRule);
  LEADSHOT_RULE(velocity, velocityRule);
  return nullptr;
}

}  // namespace leadshot
