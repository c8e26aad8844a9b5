#include <utility>

#include "core/hooks.hpp"
#include "leadshot/launcher.hpp"
#include "pipeline/aim.hpp"
#include "pipeline/call.hpp"

namespace leadshot {
namespace {

/// Hits that land together keep their order.
void sortByLanding(ShotList& list) {
  const auto landingOf = [&](std::size_t index) {
    return list.items[index].delay + list.items[index].time;
  };
  for (std::size_t next = 1; next < list.count; ++next) {
    for (std::size_t i = next; i > 0 && landingOf(i) < landingOf(i - 1); --i)
      std::swap(list.items[i], list.items[i - 1]);
  }
}

}  // namespace

ShotList Launcher::aimAll(const Vec3& from, const Target& target, const AimOptions& options) const {
  if (!isValid(setup_, from, target, options)) return {};
  ShotList list;
  withRequest(setup_, from, target, options, nullptr, [&](const Request& request) {
    (isAmongLaunches(setup_) ? listAmongLaunches : listShots)(request, list);
  });
  sortByLanding(list);
  return list;
}

}  // namespace leadshot
