#include "features/contacts/settling.hpp"

#include <utility>

namespace leadshot {
namespace {

/// A restitution of 0.9 comes to this share within the usual maxBounces.
constexpr double kFaintRebound = 2e-3;

}  // namespace

bool Settling::diesOut(const Impact& impact, double dt) {
  const double arrival = -dot(impact.arrival, impact.normal);
  const double rebound = dot(impact.rebound, impact.normal);
  const double press = -dot(impact.push, impact.normal);
  const bool again = dot(std::exchange(normal_, impact.normal), impact.normal) > kSameSide;
  const bool jitters = again && rebound >= lastRebound_ && rebound < 0.999 * arrival;
  hardest_ = greater(again ? hardest_ : 0, arrival);
  lastRebound_ = rebound;
  return press > 1e-9 * length(impact.push) &&
         (rebound <= kFaintRebound * hardest_ ||
          rebound <= (jitters ? kJitterSteps : 1) * press * dt ||
          rebound * rebound <= 2 * press * impact.lowestHop);
}

}  // namespace leadshot
