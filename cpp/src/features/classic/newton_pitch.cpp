// docs/classic.md has the published formulas. They divide by the drag, so here they are rearranged
// around logRemainder, which stays accurate down to no drag at all.
#include "leadshot/classic.hpp"
#include "math/elementary.hpp"

namespace leadshot::classic {
namespace {

constexpr double kTolerance = 1e-4;
/// A target with less horizontal distance than this counts as straight above or below.
constexpr double kVertical = 1e-3;

/// (−ln(1 − z) − z)/z², for z in [0, 1).
double logRemainder(double z) {
  return z < 1e-4 ? 0.5 + z * (1.0 / 3 + z / 4) : (-log(1 - z) - z) / (z * z);
}

struct Fall {
  double depth;
  double slope;
};

/// How far gravity has pulled a shot off its line, when it is `u` launch velocities along it, and
/// the derivative by u.
Fall fallAt(const PitchProblem& problem, double u) {
  const double d = problem.drag;
  const double first = logRemainder(d);
  const double weight = problem.gravity / (1 + d * first);
  return {weight * u * (u * logRemainder(u * d) - first), weight * (u / (1 - u * d) - first)};
}

bool reachesVertically(const PitchProblem& problem) {
  const auto& [distance, height, v, d, g] = problem;
  if (g == 0) return abs(height) * d < v;
  if (height <= 0) return true;
  // At the top, the fall grows as fast as the climb.
  const double first = logRemainder(d);
  const double climb = v * (1 + d * first) + g * first;
  const double u = climb / (g + climb * d);
  return u * d < 1 ? height <= u * v - fallAt(problem, u).depth : height * d < v;
}

}  // namespace

std::optional<double> newtonPitch(const PitchProblem& problem,
                                  FunctionRef<void(const PitchStep&)> visit) {
  const double x = problem.distance;
  if (x <= kVertical) {
    if (!reachesVertically(problem)) return {};
    return problem.height < 0 ? -kStraightUp : kStraightUp;
  }
  double pitch = atan2(problem.height, x);
  double lastError = kUnlimited;
  for (int round = 0; round < kPitchRounds && abs(pitch) < kStraightUp; ++round) {
    const auto [sine, cosine] = sineCosine(pitch);
    const double tangent = sine / cosine;
    const double u = x / (problem.speed * cosine);
    // Drag stops the shot short of the target.
    if (!(u * problem.drag < 1)) break;
    const Fall fall = fallAt(problem, u);
    const double excess = x * tangent - fall.depth - problem.height;
    const double error = abs(excess);
    if (!(error < kUnlimited)) break;
    if (visit) visit({pitch, error});
    if (error < kTolerance) return pitch;
    if (error > lastError) break;
    lastError = error;
    pitch -= excess / (x * (1 + tangent * tangent) - fall.slope * u * tangent);
  }
  return {};
}

}  // namespace leadshot::classic
