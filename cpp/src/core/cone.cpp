#include "core/cone.hpp"

#include "core/flight_model.hpp"

namespace leadshot {
Cone speedCone(const Problem& problem, double speed) {
  return {.up = problem.setup.up,
          .sideHorizontal = 1,
          .sideVertical = 1,
          .speed = speed,
          .barrel = problem.setup.options.barrel,
          .likelyTime = problem.distance / speed};
}

Cone groundSpeedCone(const Problem& problem, double speed) {
  return {.up = problem.setup.up,
          .sideHorizontal = 1,
          .speed = speed,
          .barrelCut = problem.setup.options.barrel,
          .likelyTime = problem.distance / speed};
}

Cone pitchCone(const Problem& problem, const SineCosine& pitch) {
  return {.up = problem.setup.up,
          .sideHorizontal = abs(pitch.sine),
          .radiusVertical = pitch.sine < 0 ? -pitch.cosine : pitch.cosine,
          .likelyTime = sqrt(2 * problem.distance / problem.setup.gravity)};
}

ConeBend Cone::bendOf(const Bend& unit, const Vec3& acceleration, double carryChange) const {
  return {unit * length(acceleration), unit * length(sideOf(acceleration)),
          unit * abs(radiusOf(acceleration, carryChange))};
}

Sample sampleOf(const Problem& problem, const Cone& cone, const Gap& gap) {
  const Vec3 offset = cone.flownOffset != nullptr ? cone.flownOffset(problem, gap)
                      : cone.barrelCut > 0
                          ? gap.offset * greater(1 - cone.barrelCut / length(gap.offset), 0.0)
                          : gap.offset;
  const Vec3 side = cone.sideOf(offset);
  return {gap, side, cone.radiusOf(offset, gap.carry) + cone.barrel, length(side)};
}

Sample sampleAt(const Problem& problem, const Cone& cone, double time) {
  for (double accuracy = kRough;;) {
    const Sample sample = sampleOf(problem, cone, gapAt(problem, time, accuracy));
    const double bearable = abs(sample.excess()) / (8 * cone.sensitivity());
    const Gap& gap = sample.gap;
    if (!(gap.error > bearable) || accuracy == kExact ||
        length(gap.offset) - 2 * gap.error > gap.longest)
      return sample;
    accuracy = lesser(accuracy / 4, bearable / (problem.distance + 2 * length(sample.gap.offset)));
    if (!(accuracy > 1e-9)) accuracy = kExact;
  }
}

double touchTolerance(const Problem& problem, const Sample& sample) {
  const ModelTraits& traits = problem.setup.model->traits;
  return traits.touchOfDistance * problem.distance +
         traits.touchOfGap * (sample.width + abs(sample.radius));
}

}  // namespace leadshot
