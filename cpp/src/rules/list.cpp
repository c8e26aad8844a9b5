#include "core/launch_rule.hpp"

namespace leadshot {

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
  return nullptr;
}

}  // namespace leadshot
