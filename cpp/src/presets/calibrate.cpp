// After n steps a projectile is  move·G·v0 + (drop·n + move·kick·H)·g  from its launch point, where
// G = 1 + keep + … + keep^(n−1) and H is the sum of the earlier G. That is linear in all but keep,
// so Gauss–Newton needs few rounds.
#include "leadshot/calibrate.hpp"

#include <array>

#include "math/vectors.hpp"

namespace leadshot {
namespace {

enum Unknown : std::uint8_t { move, drop, moveTimesKick, keep, count };
using Unknowns = std::array<double, count>;
/// Each row is followed by its right-hand side.
using Equations = std::array<std::array<double, count + 1>, count>;

/// Adds the solution. An unknown that has no effect, such as drop without gravity, stays.
void addSolution(Equations& rows, Unknowns& unknowns) {
  for (std::size_t pivot = 0; pivot < count; ++pivot) {
    if (!(rows[pivot][pivot] > 0)) continue;
    for (std::size_t row = 0; row < count; ++row) {
      const double share = row == pivot ? 0 : rows[row][pivot] / rows[pivot][pivot];
      for (std::size_t i = 0; i <= count; ++i) rows[row][i] -= share * rows[pivot][i];
    }
  }
  for (std::size_t i = 0; i < count; ++i) {
    if (rows[i][i] > 0) unknowns[i] += rows[i][count] / rows[i][i];
  }
}

/// One round of Gauss–Newton. Returns the misfit before it.
double improve(const Recording& recording, Unknowns& x, bool keepIsFree) {
  const auto& [g, dt, v0, positions] = recording;
  Equations rows{};
  double misfit = 0;
  double steps = 0;
  double sumG = 0;
  double sumH = 0;
  // Their derivatives by keep.
  double slopeG = 0;
  double slopeH = 0;
  for (const Vec3& position : positions) {
    const Vec3 model = v0 * (x[move] * sumG) + g * (x[drop] * steps + x[moveTimesKick] * sumH);
    const std::array<Vec3, count + 1> columns{
        v0 * sumG, g * steps, g * sumH,
        keepIsFree ? v0 * (x[move] * slopeG) + g * (x[moveTimesKick] * slopeH) : Vec3{},
        position - positions[0] - model};
    for (std::size_t row = 0; row < count; ++row) {
      for (std::size_t i = 0; i <= count; ++i) rows[row][i] += dot(columns[row], columns[i]);
    }
    misfit = greater(misfit, length(columns[count]));
    steps += 1;
    slopeH += slopeG;
    sumH += sumG;
    slopeG = slopeG * x[keep] + sumG;
    sumG = sumG * x[keep] + 1;
  }
  addSolution(rows, x);
  // Past 1, only so far that keep^n stays finite.
  x[keep] = bounded(x[keep], 1e-9, 1.001);
  return misfit;
}

struct Survey {
  /// The farthest from the launch point, and the same across gravity.
  double travel = 0;
  double sideways = 0;
  /// Across gravity, each step is the last one times keep.
  double keep = 1;
};

Survey survey(std::span<const Vec3> positions, const Vec3& down) {
  Survey found;
  Vec3 lastStep;
  double product = 0;
  double square = 0;
  for (std::size_t i = 1; i < positions.size(); ++i) {
    const Vec3 offset = positions[i] - positions[0];
    const Vec3 step = across(positions[i] - positions[i - 1], down);
    found.travel = greater(found.travel, length(offset));
    found.sideways = greater(found.sideways, length(across(offset, down)));
    product += dot(step, lastStep);
    square += dot(lastStep, lastStep);
    lastStep = step;
  }
  if (square > 0) found.keep = bounded(product / square, 1e-9, 1.0);
  return found;
}

/// The relative error of the type that this came from.
double roundingOf(const Vec3& position) {
  const double largest = largestPart(position);
  return static_cast<float>(largest) == largest ? 0x1p-24 : 0x1p-53;
}

}  // namespace

Calibration calibrate(const Recording& given) {
  using enum Calibration::Verdict;
  Recording recording = given;
  const auto& [gravity, dt, velocity, positions] = recording;
  // Positions that lag by a step, as Bullet's motion states do, have the launch point twice.
  if (positions.size() > kMinRecordedPositions &&
      length(positions[1] - positions[0]) < 0.01 * length(positions[2] - positions[1]))
    recording.positions = positions.subspan(1);
  if (positions.size() < kMinRecordedPositions) return {tooShort};

  const Vec3 down = unitOr(gravity, {});
  const Survey found = survey(positions, down);
  const double rounding = roundingOf(positions.back()) * (length(positions[0]) + found.travel);
  if (!(length(across(velocity, down)) > 0.01 * length(velocity) &&
        found.sideways > 1000 * rounding)) {
    return {degenerate};
  }

  constexpr int kRounds = 12;
  Unknowns x{0, 0, 0, found.keep};
  double misfit = 0;
  for (int round = 0; round < kRounds; ++round) {
    // Noise can put the best keep of an undamped engine above 1. The last rounds fit the rest.
    const bool keepIsFree = round < kRounds - 2;
    if (!keepIsFree) x[keep] = lesser(x[keep], 1.0);
    misfit = improve(recording, x, keepIsFree);
  }
  // An engine rounds at each step, and often the same way many times over.
  const double tolerance =
      1e-5 * found.travel + rounding * (4 + static_cast<double>(positions.size()) / 4);
  const LinearStep step{x[keep], x[moveTimesKick] / x[move], x[move], x[drop]};
  return {misfit <= tolerance && step.move > 0 ? learned : notLinear,
          {.gravity = gravity, .dt = dt, .step = step},
          misfit,
          tolerance};
}

}  // namespace leadshot
