#pragma once

#include "leadshot/search.hpp"

namespace leadshot {

/// An aim in pieces. Both take the same scene.
void startSearch(const detail::Setup& setup, const Vec3& from, const Target& target,
                 const AimOptions& options, detail::SearchState& state);
void runSearch(const Launcher& launcher, const Vec3& from, const Target& target,
               const AimOptions& options, int flights, detail::SearchState& state);

}  // namespace leadshot
