// After n steps a projectile is  move·G·v0 + (drop·n + move·kick·H)·g  from its launch point, where
// G = 1 + keep + … + keep^(n−1) and H is the sum of the earlier G. That is linear in all but keep,
// so Gauss–Newton needs few rounds.
#include "leadshot/calibrate.hpp"

#include "features/calibrate/positions.hpp"
#include "math/normal_equations.hpp"

namespace leadshot {
namespace {

enum Unknown : std::uint8_t { move, drop, moveTimesKick, keep, count };
using Unknowns = std::array<double, count>;

/// Unknowns that can stand in for each other are so many times less certain than the positions.
constexpr double kFitDoubt = 8;

/// One round of Gauss–Newton. Returns the misfit before it.
double improve(const Recording& recording, Unknowns& x, bool keepIsFree) {
  const auto& [g, dt, v0, positions] = recording;
  NormalEquations equations(count);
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
    equations.add(columns);
    misfit = greater(misfit, length(columns[count]));
    steps += 1;
    slopeH += slopeG;
    sumH += sumG;
    slopeG = slopeG * x[keep] + sumG;
    sumG = sumG * x[keep] + 1;
  }
  const NormalEquations::Unknowns change = equations.solve();
  for (std::size_t i = 0; i < count; ++i) x[i] += change[i];
  // Past 1, only so far that keep^n stays finite.
  x[keep] = bounded(x[keep], 1e-9, 1.001);
  return misfit;
}

struct Survey {
  /// The farthest from the launch point across gravity.
  double sideways = 0;
  /// Across gravity, each step is the last one times keep.
  double keep = 1;
};

Survey survey(const Positions& flight, const Vec3& down) {
  Survey found;
  Vec3 lastStep;
  double product = 0;
  double square = 0;
  for (std::size_t i = 0; i < flight.steps(); ++i) {
    const Vec3 step = across(flight.moveOf(i), down);
    const Vec3 offset = flight.points[i + 1] - flight.points[0];
    found.sideways = greater(found.sideways, length(across(offset, down)));
    product += dot(step, lastStep);
    square += dot(lastStep, lastStep);
    lastStep = step;
  }
  if (square > 0) found.keep = bounded(product / square, 1e-9, 1.0);
  return found;
}

/// Each move is the last one times keep, plus this.
Vec3 gainPerStep(const Positions& flight) {
  NormalEquations equations(4);
  for (std::size_t i = 1; i < flight.steps(); ++i) {
    equations.add(std::array<Vec3, 5>{
        {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}, flight.moveOf(i - 1), flight.moveOf(i)}});
  }
  const NormalEquations::Unknowns x = equations.solve();
  return {x[0], x[1], x[2]};
}

/// How many digits it takes to write a positive number, or its inverse, as in 1/60.
int digitsOf(double x) {
  constexpr int kMostDigits = 4;
  constexpr double kFitted = 2e-5;
  int fewest = kMostDigits;
  for (double scaled : {x, 1 / x}) {
    for (int round = 0; round < 40 && (scaled < 1 || scaled >= 10); ++round)
      scaled *= scaled < 1 ? 10 : 0.1;
    for (int digits = 1; digits < fewest; ++digits, scaled *= 10) {
      if (abs(scaled - floor(scaled + 0.5)) <= kFitted * scaled) fewest = digits;
    }
  }
  return fewest;
}

/// Drag may come before or after the stage that shows a `value`, so the true one lies between that
/// and value/keep. If `given` does not, this is the end at which a game would have put it.
std::optional<double> inPlaceOf(double given, double value, double keep, double doubt) {
  const double other = value / keep;
  if (given >= lesser(value, other) - doubt && given <= greater(value, other) + doubt)
    return std::nullopt;
  return abs(value) <= doubt ? 0 : digitsOf(abs(other)) < digitsOf(abs(value)) ? other : value;
}

Calibration fit(const Positions& flight, const Vec3& velocity, const Vec3& gravity, double dt) {
  using enum Calibration::Verdict;
  const Vec3 down = unitOr(gravity, {});
  const Survey found = survey(flight, down);
  if (!(length(across(velocity, down)) > 0.01 * length(velocity) &&
        found.sideways > 1000 * flight.rounding)) {
    return {degenerate};
  }

  constexpr int kRounds = 12;
  Unknowns x{0, 0, 0, found.keep};
  double misfit = 0;
  for (int round = 0; round < kRounds; ++round) {
    // Noise can put the best keep of an undamped engine above 1. The last rounds fit the rest.
    const bool keepIsFree = round < kRounds - 2;
    if (!keepIsFree) x[keep] = lesser(x[keep], 1.0);
    misfit = improve({gravity, dt, velocity, flight.points}, x, keepIsFree);
  }
  const LinearStep step{x[keep], x[moveTimesKick] / x[move], x[move], x[drop]};
  const Physics physics{.gravity = gravity, .dt = dt, .step = step};
  Calibration result{notLinear, physics, misfit, flight.tolerance, dt, gravity};
  if (!(misfit <= flight.tolerance && step.move > 0)) return result;

  const double doubt = kFitDoubt * flight.tolerance / found.sideways;
  const std::optional<double> seenDt = inPlaceOf(dt, step.move, step.keep, doubt * dt);
  result.dt = seenDt.value_or(dt);
  const double time = static_cast<double>(flight.steps()) * result.dt;
  const std::optional<double> seenPull =
      inPlaceOf(length(gravity), length(gravity) * step.kick / result.dt, step.keep,
                2 * doubt * flight.travel / (time * time));
  if (seenPull) result.gravity = down * *seenPull + Vec3{};
  result.verdict = seenDt ? wrongDt : seenPull ? wrongGravity : learned;
  return result;
}

}  // namespace

Calibration calibrate(const Recording& recording) {
  using enum Calibration::Verdict;
  const auto& [gravity, dt, velocity, positions] = recording;
  const Positions flight(positions, velocity);
  if (flight.points.size() < kMinRecordedPositions) return {tooShort};
  const Calibration asGiven = fit(flight, velocity, gravity, dt);
  if (asGiven.verdict != notLinear) return asGiven;

  // Gravity may point another way. This has twice its size, so that the fit gives the true one.
  const Calibration turned = fit(flight, velocity, gainPerStep(flight) * (2 / (dt * dt)), dt);
  return turned.verdict == wrongDt || turned.verdict == wrongGravity ? turned : asGiven;
}

}  // namespace leadshot
