#include "features/explain/disturbance.hpp"

namespace leadshot {
namespace {

/// No force in free flight, not even a heavy fall, grows by more than this factor in one step.
constexpr double kSuddenFactor = 4;

/// Whether the middle one is far from lying between the others.
bool isSpike(const Vec3& before, const Vec3& middle, const Vec3& after, double noise) {
  return length(middle * 2 - before - after) > 2 * length(after - before) + noise;
}

}  // namespace

std::optional<Disturbance> firstDisturbance(const Positions& flight, const Vec3& fall) {
  const Vec3 down = unitOr(fall, {});
  const double noise = flight.tolerance;
  for (std::size_t step = 1; step < flight.steps(); ++step) {
    const Vec3 before = flight.moveOf(step - 1);
    const Vec3 move = flight.moveOf(step);
    const Vec3 after = flight.moveOf(lesser(step + 1, flight.steps() - 1));
    // A step of another length is over at once, and a contact changes all that follows.
    if (isSpike(before, move, after, noise) ||
        isSpike(across(before, down), across(move, down), across(after, down), noise))
      return Disturbance{false, step + 1};
    if (step == 1) continue;
    const Vec3 lastChange = before - flight.moveOf(step - 2);
    const double usual = kSuddenFactor * (length(lastChange) + length(fall));
    if (length(move - before - lastChange) <= usual + noise) continue;
    // A step of another length goes on the same way, but for what gravity bends meanwhile. The last
    // change may hold the start of a contact already.
    const Vec3 earlier = flight.moveOf(step - 2);
    const double pull = length(fall) + (step > 2 ? length(earlier - flight.moveOf(step - 3)) : 0);
    const double bend = kSuddenFactor * pull * (length(move) + length(after)) / length(before) / 2;
    const bool turns = length(across(after, unitOr(before, {}))) > bend + noise;
    const bool halts = kSuddenFactor * dot(after, before) <= dot(before, before);
    return Disturbance{turns || halts, step + 1};
  }
  return std::nullopt;
}

}  // namespace leadshot
