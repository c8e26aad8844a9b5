// All that the module keeps between calls. JavaScript decides what goes where.
#pragma once

#include <new>

#include "layout.hpp"

namespace leadshot::wasm {

/// Raw zeros, which take no room in the binary and no time at start-up.
template <class T>
struct Storage {
  alignas(16) std::array<std::byte, sizeof(T)> bytes;

  T& get() { return *std::launder(reinterpret_cast<T*>(bytes.data())); }
};

constinit inline Storage<Shared> sharedStorage{};
constinit inline std::array<Storage<Launcher>, kLauncherSlots> launcherSlots{};
/// JavaScript keeps here the surfaces of the launcher that is at work.
constinit inline Storage<std::array<Surface, kMostSurfaces>> surfaceRoom{};
/// And here its level.
constinit inline Storage<Level> levelRoom{};

inline Shared& shared() { return sharedStorage.get(); }
inline const Launcher& launcherIn(unsigned slot) { return launcherSlots[slot].get(); }
inline const Path& pathAt(unsigned waypoint) {
  return *std::launder(reinterpret_cast<const Path*>(&shared().waypoints[waypoint]));
}

/// Those of `blocked` in this frame.
std::span<const Level> levelsIn(unsigned frame);

inline Launch launchIn(const Frame& frame) {
  return {frame.from, frame.target.velocity, frame.delay, frame.controls};
}

/// JavaScript leaves what is absent as it was.
inline void clearAbsent(Frame& frame, unsigned flags) {
  if ((flags & hasVelocity) == 0) frame.target.velocity = {};
  if ((flags & (hasAcceleration | hasTurn)) == 0) frame.target.acceleration = {};
  if ((flags & hasShooterVelocity) == 0) frame.shooterVelocity = {};
}

/// A launcher for the length of a call. A callback may load another in its slot, so it is copied.
class HeldLauncher {
 public:
  [[gnu::noinline]] explicit HeldLauncher(unsigned slot, bool callsBack = false)
      : held_(&launcherIn(slot)) {
    if (callsBack || held_->setup().solver == detail::Solver::amongLaunches)
      held_ = new (copy_.bytes.data()) Launcher(*held_);
  }

  const Launcher& operator*() const { return *held_; }
  const Launcher* operator->() const { return held_; }

 private:
  const Launcher* held_;
  Storage<Launcher> copy_;
};

}  // namespace leadshot::wasm
