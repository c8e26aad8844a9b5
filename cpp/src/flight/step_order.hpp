#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include "leadshot/physics.hpp"

namespace leadshot {

enum class Stage : std::uint8_t { gravity, drag, move };

inline constexpr int kStepOrders = 6;

inline const std::array<Stage, 3>& stagesOf(StepOrder order) {
  using enum Stage;
  static constexpr std::array<std::array<Stage, 3>, kStepOrders> kStages{{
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

LinearStep stepOf(StepOrder order, double dt, double keep);
/// An order of the three stages that makes up `physics.step`, if there is one. Its own comes first.
std::optional<StepOrder> orderOf(const Physics& physics);

}  // namespace leadshot
