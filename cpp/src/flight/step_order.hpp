#pragma once

#include <array>
#include <cstdint>

#include "leadshot/physics.hpp"

namespace leadshot {

enum class Stage : std::uint8_t { gravity, drag, move };

inline const std::array<Stage, 3>& stagesOf(StepOrder order) {
  using enum Stage;
  static constexpr std::array<std::array<Stage, 3>, 6> kStages{{
      {gravity, drag, move},
      {gravity, move, drag},
      {drag, gravity, move},
      {drag, move, gravity},
      {move, gravity, drag},
      {move, drag, gravity},
  }};
  return kStages[static_cast<std::size_t>(order) % kStages.size()];
}

inline bool comesBefore(StepOrder order, Stage first, Stage second) {
  const std::array<Stage, 3>& stages = stagesOf(order);
  return stages.front() == first || stages.back() == second;
}

}  // namespace leadshot
