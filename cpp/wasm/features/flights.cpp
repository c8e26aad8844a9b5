// fly(), and the methods of a Flight. Its legs live in JavaScript, and cross a window at a time.
#include <utility>

#include "callbacks.hpp"
#include "features/flights/ends.hpp"
#include "guard.hpp"
#include "state.hpp"

// None of these runs the game's code.
LEADSHOT_IMPORT(takeLegs) void takeLegs(unsigned frame, unsigned count);
LEADSHOT_IMPORT(takeContact) void takeContact(unsigned frame);
LEADSHOT_IMPORT(askLegs) void askLegs(unsigned frame, unsigned first);

namespace leadshot::wasm {
namespace {

/// Returns the FlightEnd, or minus the FlightFault.
int flyLaunch(unsigned index, unsigned slot, double maxTime) {
  Frame& frame = shared().frames[index];
  std::size_t filled = 0;
  const auto [end, fault] = recordFlight(
      HeldLauncher(slot)->setup(), launchIn(frame), maxTime,
      [&](const FlightLeg& leg) {
        if (filled == kLegWindow) takeLegs(index, std::exchange(filled, 0));
        frame.legs[filled++] = leg;
      },
      [&](const Contact& met) {
        frame.contact = {met.time, met.position, met.normal, met.velocity,
                         static_cast<double>(met.surface)};
        takeContact(index);
      });
  takeLegs(index, filled);
  return fault == FlightFault::none ? static_cast<int>(end) : -static_cast<int>(fault);
}

/// Flies the launches of the chunk. Returns the FlightFault, and leaves its row in the frame.
unsigned flyChunk(unsigned index, unsigned slot, unsigned rows, unsigned flags, double maxTime) {
  Chunk& chunk = shared().chunk;
  const auto [count, fault] = flyRows(
      HeldLauncher(slot)->setup(),
      {rows, (flags & flat) != 0 ? 2U : 3U, chunk.from.data(), (flags & sharedFrom) != 0,
       chunk.velocity.data()},
      maxTime, {chunk.time.data(), chunk.launch.data(), chunk.end.data(), chunk.target.data()});
  shared().frames[index].flights = static_cast<double>(count);
  return static_cast<unsigned>(fault);
}

/// JavaScript has filled the first window.
class LegWindow {
 public:
  explicit LegWindow(unsigned index) : index_(index) {}

  FlightLeg operator()(std::size_t leg) const {
    if (const std::size_t first = leg - leg % kLegWindow; std::exchange(first_, first) != first)
      askLegs(index_, first);
    return shared().frames[index_].legs[leg - first_];
  }

 private:
  unsigned index_;
  mutable std::size_t first_ = 0;
};

void followFlight(unsigned index, unsigned slot, unsigned legs, double time, bool forVelocity) {
  const LegWindow window(index);
  const Track track{launcherIn(slot).setup(), legs, window};
  shared().frames[index].sample = forVelocity ? track.velocityAt(time) : track.positionAt(time);
}

void traceFlight(unsigned index, unsigned slot, unsigned legs, unsigned segments) {
  const LegWindow window(index);
  sendPoints([&](FunctionRef<void(const Vec3&)> visit) {
    Track{launcherIn(slot).setup(), legs, window}.trace(segments, visit);
  });
}

void findPass(unsigned index, unsigned slot, unsigned legs, unsigned flags) {
  const LegWindow window(index);
  const auto passUnder = [&](const Launcher& launcher) {
    return Track{launcher.setup(), legs, window}.closest(HeldTarget(index, flags).target);
  };
  shared().frames[index].pass =
      passUnder((flags & isFunction) != 0 ? *HeldLauncher(slot, true) : launcherIn(slot));
}

}  // namespace

EMSCRIPTEN_BINDINGS(flight) {
  bindGuarded<flyLaunch>("flyLaunch");
  bindGuarded<flyChunk>("flyChunk");
  bindGuarded<followFlight>("followFlight");
  bindGuarded<traceFlight>("traceFlight");
  bindGuarded<findPass>("findPass");
}

}  // namespace leadshot::wasm
