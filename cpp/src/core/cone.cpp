#include "core/cone.hpp"

namespace leadshot {
Cone speedCone(const Problem& problem, double speed) {
  return {.up = problem.setup.up,
          .sideHorizontal = 1,
          .sideVertical = 1,
          .speed = speed,
          .barrel = problem.setup.options.barrel};
}

ConeBend Cone::bendOf(const Bend& unit, const Vec3& acceleration, double carryChange) const {
  return {unit * length(acceleration), unit * length(sideOf(acceleration)),
          unit * abs(radiusOf(acceleration, carryChange))};
}

Sample sampleOf(const Problem& problem, const Scale& scale, const Cone& cone, const Gap& gap) {
  if (cone.flownRadius != nullptr) return {gap, {}, cone.flownRadius(problem, scale, gap)};
  const Vec3 offset = cone.barrelCut > 0
                          ? gap.offset * greater(1 - cone.barrelCut / length(gap.offset), 0.0)
                          : gap.offset;
  const Vec3 side = cone.sideOf(offset);
  return {gap, side, cone.radiusOf(offset, gap.carry) + cone.barrel, length(side)};
}

}  // namespace leadshot
