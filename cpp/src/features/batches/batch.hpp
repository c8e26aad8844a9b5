#pragma once

#include "leadshot/launcher.hpp"

namespace leadshot {

/// Solves what rows it can side by side, and hands the others to `launcher.aim()`.
void solveBatch(const Launcher& launcher, const Batch& batch, const BatchResult& result);

}  // namespace leadshot
