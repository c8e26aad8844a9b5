#include "search/limits.hpp"

#include "core/flight_model.hpp"
#include "core/launch_rule.hpp"

namespace leadshot {
namespace {

/// Rounding must not forbid a shot that lies on a limit.
constexpr double kSlack = 1e-12;
constexpr double kMaxPieces = 4096;
constexpr double kWellWithin = -1;

/// Above 0 if `value` is above `limit`, and always between −1 and 1.
double shareOver(double value, double limit) {
  return limit == kUnlimited ? kWellWithin : (value - limit) / (abs(value) + limit + 1e-300);
}

double excessOverCap(const detail::Setup& setup, const Shot& shot, int& budget) {
  const Physics& physics = setup.options.physics;
  const double bound = speedBound(setup, length(shot.velocity), shot.time);
  if (physics.speedCap == kUnlimited || (bound < physics.speedCap && physics.isBallistic()))
    return shareOver(bound, physics.speedCap);
  // A search that has used up its work must not let a shot pass unseen.
  int reserve = kReserveBudget;
  int& left = setup.isOpaque || budget >= reserve ? budget : reserve;
  const double top = Trajectory{setup, shot, left}.topSpeed(shot.time);
  return shareOver(left >= 0 ? top : greater(top, bound + abs(physics.thrust) * shot.time),
                   physics.speedCap * (1 + kSlack));
}

}  // namespace

double excessOver(const detail::Setup& setup, const Shot& shot, Breach limit, int& budget,
                  bool rough) {
  const LauncherOptions& options = setup.options;
  if (limit == Breach::tooFlat && options.minPitch > -kStraightUp) {
    return options.minPitch - kSlack - pitchOf(shot.direction, setup.up);
  }
  if (limit == Breach::tooSteep && options.maxPitch < kStraightUp) {
    return pitchOf(shot.direction, setup.up) - (options.maxPitch + kSlack);
  }
  if (limit == Breach::tooFast) {
    return greater(excessOverCap(setup, shot, budget), shareOver(shot.speed, options.maxSpeed));
  }
  if (limit == Breach::tooLate)
    return greater(shareOver(shot.time, options.maxTime),
                   setup.rule->overreach(setup, shot, budget));
  if (limit == Breach::ceiling && options.ceiling < kUnlimited) {
    Trajectory flight{setup, shot, budget, rough};
    const double climb = flight.summit(shot.time).height;
    // A flight that ran out of budget has no known top.
    if (budget < 0) return 1;
    // The top is known as well as the rest of the flight is, but a ceiling of 0 must still hold.
    const double travel = shot.speed * shot.time;
    const double doubt =
        16 * setup.model->traits.touchOfGap * lesser(travel, 100 * options.ceiling) +
        1e-30 * travel;
    const double top = options.barrel * dot(shot.direction, setup.up) + climb - doubt;
    // All launches that sink have the same top, so their slope tells how far away the edge is.
    if (options.ceiling == 0 && top <= 0)
      return lesser(0.0, dot(unitOr(flight.at(1e-9 * shot.time), {}), setup.up));
    return (top - options.ceiling * (1 + kSlack)) /
           (abs(top) + options.ceiling + 1e-3 * travel + 1e-300);
  }
  return kWellWithin;
}

double lateness(const Request& request, const Shot& shot) {
  // A turret's wait is cut off there, and has not ended.
  if (shot.delay >= kEndOfTime) return 1;
  return shareOver(shot.delay + shot.time, goneAfter(request.course.target) * (1 + 1e-15));
}

bool meetsWall(const Request& request, const Shot& shot) {
  Work& work = request.work;
  Trajectory flight{request.setup, shot, work.budget};
  double tolerance = request.options.blockedTolerance;
  if (tolerance == 0) {
    Trajectory sketch{request.setup, shot, work.budget, true};
    const Vec3 middle = sketch.at(shot.time / 2);
    tolerance = (length(middle) + length(sketch.at(shot.time) - middle)) / 1000;
  }
  // Each flight leaves some of the call's ray tests for the next.
  const double shortest = shot.time / bounded(work.rayTests * 0.82, 48.0, kMaxPieces);
  Vec3 start = shot.origin;
  for (double time = 0; time < shot.time;) {
    const double pieceEnd =
        greater(time + greater(shortest, 1e-300), flight.pieceEnd(time, tolerance));
    time = flight.untilContact(time, lesser(shot.time, pieceEnd));
    const Vec3 end = shot.origin + flight.at(time);
    if (--work.rayTests < 0 || !isFinite(end) || request.options.blocked(start, end)) return true;
    start = end;
  }
  return false;
}

Verdict judge(const detail::Setup& setup, const Shot& shot, int& budget, bool rough) {
  using enum Breach;
  for (const Breach limit : {tooFlat, tooSteep, tooFast, tooLate, ceiling}) {
    if (const double excess = excessOver(setup, shot, limit, budget, rough); !(excess <= 0))
      return {limit, excess};
  }
  return {};
}

Verdict judge(const Request& request, const Shot& shot, bool rough) {
  const Verdict own = judge(request.setup, shot, request.work.budget, rough);
  if (const double late = lateness(request, shot); own.breach == Breach::none && late > 0)
    return {Breach::tooLate, late};
  const bool walled =
      own.breach == Breach::none && request.options.blocked && meetsWall(request, shot);
  return walled ? Verdict{Breach::wall, 1} : own;
}

}  // namespace leadshot
