#include "features/turrets/cell.hpp"

#include <algorithm>

namespace leadshot {
namespace {

/// A function that is linear along each side of the cell, by its values at the corners.
template <class T>
struct Patch {
  std::array<T, 4> at;

  T mean() const { return (at[0] + at[1] + at[2] + at[3]) * 0.25; }
  T byWait() const { return (at[1] - at[0] + at[3] - at[2]) * 0.5; }
  T byTime() const { return (at[2] - at[0] + at[3] - at[1]) * 0.5; }
  /// By how much those two differ between the middle and a side.
  T twist() const { return (at[3] - at[2] - at[1] + at[0]) * 0.5; }
};

/// Whether a·f + b·g is farther from zero than `doubt` all over the cell.
bool staysClear(const Patch<double>& f, double a, const Patch<double>& g, double b, double doubt) {
  double low = kUnlimited;
  double high = -kUnlimited;
  for (std::size_t i = 0; i < 4; ++i) {
    low = lesser(low, a * f.at[i] + b * g.at[i]);
    high = greater(high, a * f.at[i] + b * g.at[i]);
  }
  return low > doubt || high < -doubt;
}

}  // namespace

Cell::Cell(const Corners& corners, const CurvatureEstimate& error, const Turn& turn,
           double longest) {
  Patch<double> excess;
  Patch<double> lateness;
  Patch<Vec3> sides;
  Patch<Vec3> aims;
  for (std::size_t i = 0; i < 4; ++i) {
    excess.at[i] = corners[i]->sample.excess();
    lateness.at[i] = corners[i]->lateness;
    sides.at[i] = corners[i]->sample.side;
    aims.at[i] = corners[i]->direction;
  }
  const Vec3 outward = unitOr(sides.mean(), {});
  const Vec3 aim = unitOr(aims.mean(), {});
  double lowest = kUnlimited;
  double highest = -kUnlimited;
  double rounding = 0;
  double spread = 0;
  double nearest = kUnlimited;
  double farthest = 0;
  for (const Node* node : corners) {
    // The excess is convex in the side, so it lies between its chord and its tangent.
    const Sample& sample = node->sample;
    const double slack = sample.width - dot(outward, sample.side);
    lowest = lesser(lowest, sample.excess() - slack);
    highest = greater(highest, sample.excess());
    rounding = greater(rounding, slack);
    spread = greater(spread, length(node->direction - aim));
    nearest = lesser(nearest, dot(aim, sample.gap.offset));
    farthest = greater(farthest, dot(aim, sample.gap.offset));
  }
  if (lowest > error.cone || highest < -error.cone || nearest - error.gap > longest) return;

  // Where the gap may pass through the shooter, the aim can be anything.
  empty_ = false;
  if (!(nearest > 2 * error.gap && spread < 0.7)) return;
  const double waits = corners[1]->wait - corners[0]->wait;
  const double turned = turn.rate * waits;
  const double hullTurn = turn.spin * waits;
  // As the hull sees the aim.
  spread += hullTurn / 2;
  const double wander = error.gap / (nearest - error.gap);
  const double aimError = wander + spread * (spread + (farthest - nearest) / nearest) / 2;
  const TurnShape shape = turn.shapeAround(corners[0]->wait + waits / 2, aim, spread + aimError);
  const double clearance = 0.6 * shape.clearance - 2 * spread;
  const auto angleAt = [&](std::size_t i) { return lateness.at[i] + turn.rate * corners[i]->wait; };
  for (std::size_t i = 1; i < 4; ++i)
    jump_ = greater(jump_, jumpIn(angleAt(i) - angleAt(0), 2 * spread, shape));
  const double lateError =
      shape.gain * (aimError + spread * spread / greater(spread, 2 * clearance + 1e-300)) + jump_;
  const double excessError = error.cone + rounding;

  const double a = excess.byWait();
  const double b = excess.byTime();
  const double c = lateness.byWait();
  const double d = lateness.byTime();
  // The turn alone, and then both equations with the time, or the wait, taken out.
  empty_ = staysClear(excess, 0, lateness, 1, lateError) ||
           staysClear(excess, d, lateness, -b, abs(d) * excessError + abs(b) * lateError) ||
           staysClear(excess, c, lateness, -a, abs(c) * excessError + abs(a) * lateError);
  const double determinant = a * d - b * c;
  root_ = {0.5 + (b * lateness.mean() - d * excess.mean()) / determinant,
           0.5 + (c * excess.mean() - a * lateness.mean()) / determinant};

  // A turret that just keeps up with its hull fits each wait, and the first stands for all.
  const bool keepsUp = turn.spin > 0 && std::ranges::all_of(lateness.at, [](double left) {
                         return abs(left) < kSameYaw;
                       });
  if (keepsUp) root_ = {0, excess.at[0] / (excess.at[0] - excess.at[2])};

  // A curve's slope is off by four times as much as the curve is.
  const double excessDoubt = abs(excess.twist()) + 4 * excessError;
  const double lateDoubt = abs(lateness.twist()) + 4 * lateError;
  const double aimDoubt = length(aims.twist()) + 4 * aimError;
  const double swing =
      length(aims.byWait()) + aimDoubt +
      (length(aims.byTime()) + aimDoubt) * (abs(a) + excessDoubt) / (abs(b) - excessDoubt);
  // The second test holds at the corner too: along the arc, the aim swings slower than the turn.
  regular_ =
      abs(determinant) >
          excessDoubt * (abs(c) + abs(d) + 2 * lateDoubt) + lateDoubt * (abs(a) + abs(b)) ||
      (abs(b) > excessDoubt && (keepsUp || shape.gain * (swing + hullTurn) + jump_ < turned));
}

}  // namespace leadshot
