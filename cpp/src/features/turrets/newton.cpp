#include "features/turrets/newton.hpp"

#include "core/refine.hpp"

namespace leadshot {
namespace {

/// As a share of the turret's rate: what rounding leaves of a slope of zero.
constexpr double kKeepingUp = 1e-6;

}  // namespace

Sample sampleAfter(const Problem& problem, const Turn& turn, const Cone& cone, double wait,
                   double time, double accuracy) {
  Cone turned = cone;
  turned.up = upAfter(problem, cone, wait);
  return sampleOf(problem, turned, gapTo(problem, turn.pointAt(wait, time), time, accuracy));
}

std::optional<TurnedRoot> refineTurnedRoot(const Problem& problem, const Cone& cone, double wait,
                                           double time, double waitLeash, double timeLeash,
                                           double accuracy) {
  const Turn turn(problem);
  const double firstWait = wait;
  const double firstTime = time;
  Vec3 lastMove;
  double longest = kUnlimited;
  for (int round = 0;
       round < 20 && abs(wait - firstWait) <= waitLeash && abs(time - firstTime) <= timeLeash;
       ++round) {
    const Sample now = sampleAfter(problem, turn, cone, wait, time, accuracy);
    const double lateness = turn.lateness(wait, now.gap.offset);
    // Far from zero, rounding can keep the last digits of the turn from settling.
    const bool turned =
        abs(lateness) <= (round < 8 ? 1e-11 + problem.setup.model->traits.touchOfGap : 1e-7);
    if (turned && abs(now.excess()) <= touchTolerance(problem, now) && now.gap.error == 0)
      return TurnedRoot{wait, now.gap};

    const double waitNudge = kNudge * lesser(time, turn.longest);
    const Sample waited = sampleAfter(problem, turn, cone, wait + waitNudge, time, kLikeLast);
    const Sample longer = sampleAfter(problem, turn, cone, wait, time * (1 + kNudge), kLikeLast);
    // Where the rule is met all around, the time stays as it is.
    const bool metAround =
        now.excess() == waited.excess() && now.excess() == longer.excess() && now.excess() == 0;
    const double a = waited.excess() - now.excess();
    const double b = metAround ? 1 : longer.excess() - now.excess();
    const double byWait = turn.lateness(wait + waitNudge, waited.gap.offset) - lateness;
    // Where the turret just keeps up with its hull, so does the wait.
    const double c = turned && abs(byWait) < kKeepingUp * turn.rate * waitNudge ? 1 : byWait;
    const double d = turn.lateness(wait, longer.gap.offset) - lateness;
    double waitStep = waitNudge * (b * lateness - d * now.excess()) / (a * d - b * c);
    double step = bounded(kNudge * (c * now.excess() - a * lateness) / (a * d - b * c), -0.5, 1.0);
    // Across corners, whole steps can go round for ever. So each turn back halves the longest step.
    const Vec3 move{step, waitStep / time, 0};
    if (round > 1 && dot(move, lastMove) < 0) longest = lesser(longest, length(lastMove)) / 2;
    const double share = lesser(1.0, longest / length(move));
    step *= share;
    waitStep *= share;
    lastMove = move * share;
    accuracy = accuracyAfter(abs(step) + abs(waitStep) * problem.targetSpeed(wait + time) /
                                             (problem.distance + length(now.gap.offset)));
    time += time * step;
    wait = lesser(wait + waitStep, turn.longest);
    if (wait * turn.rate < kAligned) wait = 0;
  }
  return std::nullopt;
}

std::optional<TurnedRoot> turnedRootNear(const Problem& problem, const Cone& cone,
                                         const PreviousShot& previous, double accuracy) {
  const Turn turn(problem);
  return refineTurnedRoot(problem, cone, turn.waitFor(previous.direction), previous.time,
                          turn.longest / 10, previous.time / 5, accuracy);
}

}  // namespace leadshot
