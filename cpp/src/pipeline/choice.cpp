#include "pipeline/choice.hpp"

#include "pipeline/limits.hpp"
#include "pipeline/turret.hpp"

namespace leadshot {
namespace {

/// Targets with endless hits could otherwise keep a search going, one forbidden hit after another.
constexpr int kMaxHitsTried = 256;

/// The hit that continues the previous shot's arc, if the limits allow it.
std::optional<Shot> continuedShot(const Request& request, const PreviousShot& previous, Arc arc) {
  std::optional<Shot> nearest;
  double leastChange = kUnlimited;
  int tried = 0;
  offerTurnedHits(request, arc, [&](const Shot& hit) {
    const double change = length(hit.direction - previous.direction) +
                          abs(hit.time - previous.time) / (hit.time + previous.time);
    if (change < leastChange) {
      nearest = hit;
      leastChange = change;
    }
    return ++tried < kMaxHitsTried;
  });
  return nearest && breachOf(request, *nearest) == Breach::none ? nearest : std::nullopt;
}

}  // namespace

Shot chooseShot(const Request& request) {
  const Arc arc = request.options.arc.value_or(request.setup.options.arc);
  if (request.options.previous) {
    if (const auto shot = continuedShot(request, *request.options.previous, arc)) return *shot;
  }

  Shot chosen;
  Breach breach = Breach::none;
  int tried = 0;
  const std::optional<Shot> bestTry = offerTurnedHits(request, arc, [&](const Shot& hit) {
    const Breach found = breachOf(request, hit);
    if (tried == 0 || found == Breach::none) {
      chosen = hit;
      breach = found;
    }
    return found != Breach::none && ++tried < kMaxHitsTried;
  });
  if (bestTry) return *bestTry;
  return breach == Breach::none ? chosen : refuse(request, chosen, breach);
}

ShotList listShots(const Request& request) {
  ShotList list;
  int tried = 0;
  offerTurnedHits(request, Arc::low, [&](const Shot& hit) {
    return (breachOf(request, hit) != Breach::none || list.add(hit)) && ++tried < kMaxHitsTried;
  });
  // A turn can make a shorter flight land later.
  const auto landing = [&](std::size_t i) { return list.items[i].delay + list.items[i].time; };
  for (std::size_t end = 1; end < list.count; ++end) {
    for (std::size_t i = end; i > 0 && landing(i) < landing(i - 1); --i) {
      std::swap(list.items[i], list.items[i - 1]);
    }
  }
  return list;
}

}  // namespace leadshot
