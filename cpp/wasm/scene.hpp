// The arguments of an aim, as a frame holds them.
#pragma once

#include "callbacks.hpp"
#include "state.hpp"

namespace leadshot::wasm {

inline Arc arcOf(const Launcher& launcher, unsigned flags) {
  if ((flags & (lowArc | highArc)) == 0) return launcher.options().arc;
  return (flags & highArc) != 0 ? Arc::high : Arc::low;
}

struct HeldScene {
  HeldScene(unsigned index, unsigned slot, unsigned flags);

  bool hasWrongFloor() const;

  HeldLauncher launcher;
  HeldTarget aimedAt;
  AimOptions options;
};

}  // namespace leadshot::wasm
