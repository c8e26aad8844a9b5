// The step of every custom physics: it asks JavaScript, which knows whose step is meant.
#pragma once

#include "leadshot/physics.hpp"

namespace leadshot::wasm {

struct OwnStep {
  bool operator()(Body& body) const;
};

inline constexpr OwnStep ownStep;

}  // namespace leadshot::wasm
