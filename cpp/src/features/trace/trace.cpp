#include "core/trajectory.hpp"
#include "leadshot/launcher.hpp"

namespace leadshot {
namespace {

Shot shotOf(const Launch& launch) {
  return {.velocity = launch.velocity,
          .origin = launch.origin,
          .delay = launch.delay,
          .controls = launch.controls};
}

}  // namespace

Vec3 Launcher::positionAt(const Launch& launch, double time) const {
  if (error() != nullptr || !(time >= 0)) return {NAN, NAN, NAN};
  int budget = kTraceBudget;
  Trajectory flight{setup_, shotOf(launch), budget};
  return launch.origin + flight.at(time);
}

void Launcher::trace(const Launch& launch, double time, std::size_t segments,
                     FunctionRef<void(const Vec3&)> visit) const {
  if (error() != nullptr || !(time >= 0) || segments == 0) return;
  // Stopping at a point cuts a step of the integrator short, which is not the flight's fault.
  int budget = kTraceBudget + static_cast<int>(lesser(8 * static_cast<double>(segments), 1e9));
  Trajectory flight{setup_, shotOf(launch), budget};
  for (std::size_t i = 0; i <= segments; ++i) {
    const double share = static_cast<double>(i) / static_cast<double>(segments);
    visit(launch.origin + flight.at(time * share));
  }
}

}  // namespace leadshot
