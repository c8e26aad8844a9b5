#pragma once

#include "leadshot/launcher.hpp"

namespace leadshot {

inline constexpr std::size_t kMostPickTargets = 1024;

/// One tile of Launcher::pick(), with interleaved columns. Its targets are the rows from
/// `firstTarget` on. Unless that is 0, it improves on the `result` of the tiles before, whose
/// `costs` it has kept there for each shooter.
void pickAmong(const Launcher& launcher, const Crowd& tile, std::size_t firstTarget,
               const PickResult& result, double* costs);

}  // namespace leadshot
