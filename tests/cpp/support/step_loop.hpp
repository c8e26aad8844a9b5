// The oracle's game loop.
#pragma once

#include <array>
#include <string_view>

#include "oracle.hpp"

namespace leadshot::testing {

inline constexpr int kMaxSteps = 20'000;

/// A letter each for gravity, drag and the move.
inline std::string_view stagesOf(StepOrder order) {
  constexpr std::array kWords{"gdm", "gmd", "dgm", "dmg", "mgd", "mdg"};
  return kWords.at(static_cast<std::size_t>(order));
}

/// As fly(). It follows bounces off planes while they are few and hard, so that rounding cannot
/// decide one.
std::optional<Place> runSteps(const Scenario& scenario, const Exact& velocity, Real time,
                              const std::optional<Exact>& origin);

}  // namespace leadshot::testing
