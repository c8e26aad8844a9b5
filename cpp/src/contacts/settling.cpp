#include "contacts/settling.hpp"

#include <utility>

namespace leadshot {
namespace {

/// A restitution of 0.9 comes to this share within the usual maxBounces.
constexpr double kFaintRebound = 2e-3;
/// A game's steps can keep a hop going for ever, at a rebound of up to so many steps' push.
constexpr double kJitterSteps = 6;

}  // namespace

bool Settling::diesOut(const Impact& impact, double dt) {
  const double arrival = -dot(impact.arrival, impact.normal);
  const double rebound = dot(impact.rebound, impact.normal);
  const double press = -dot(impact.push, impact.normal);
  const bool again = dot(std::exchange(normal_, impact.normal), impact.normal) > 0.99;
  const bool jitters = again && rebound >= lastRebound_ && rebound < 0.999 * arrival;
  hardest_ = greater(again ? hardest_ : 0, arrival);
  lastRebound_ = rebound;
  fastest_ = greater(fastest_, length(impact.arrival));
  if (impact.push == Vec3{}) return length(impact.rebound) <= 1e-6 * fastest_;
  return press > 1e-9 * length(impact.push) &&
         (rebound <= kFaintRebound * hardest_ ||
          rebound <= (jitters ? kJitterSteps : 1) * press * dt ||
          rebound * rebound <= 2 * press * impact.lowestHop);
}

}  // namespace leadshot
