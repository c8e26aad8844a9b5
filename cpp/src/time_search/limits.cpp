#include "time_search/limits.hpp"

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

Verdict firstBreach(FunctionRef<double(Breach)> excessOf) {
  using enum Breach;
  for (const Breach limit : {tooFlat, tooSteep, tooFast, tooLate, ceiling}) {
    if (const double excess = excessOf(limit); !(excess <= 0)) return {limit, excess};
  }
  return {};
}

double excessOverCap(Trajectory& flight, const Shot& shot) {
  const detail::Setup& setup = flight.setup;
  const double cap = speedCapOf(setup);
  const double bound = speedBound(setup, length(shot.velocity), shot.time);
  if (bound < cap || cap == kUnlimited) return shareOver(bound, cap);
  const double top = flight.topSpeed(shot.time);
  // A search that has used up its work must not let a shot pass unseen.
  return shareOver(flight.budget >= 0 ? top : bound, cap * (1 + kSlack));
}

}  // namespace

Status statusOf(Breach breach) {
  return breach >= Breach::ceiling   ? Status::blocked
         : breach == Breach::tooFast ? Status::speedLimit
         : breach == Breach::tooLate ? Status::outOfRange
                                     : Status::pitchLimit;
}

double excessOver(const detail::Setup& setup, const Shot& shot, Breach limit, int& budget,
                  bool rough) {
  // An engine's cap is worth a flight even after the work has run out.
  int reserve = kReserveBudget;
  const bool isCap = limit == Breach::tooFast;
  Trajectory flight{setup, shot, isCap && budget < reserve ? reserve : budget,
                    rough && limit == Breach::ceiling};
  return excessOver(flight, shot, limit);
}

double excessOver(Trajectory& flight, const Shot& shot, Breach limit) {
  const detail::Setup& setup = flight.setup;
  const LauncherOptions& options = setup.options;
  if (limit == Breach::tooFlat && options.minPitch > -kStraightUp) {
    return options.minPitch - kSlack - pitchOf(shot.direction, setup.up);
  }
  if (limit == Breach::tooSteep && options.maxPitch < kStraightUp) {
    return pitchOf(shot.direction, setup.up) - (options.maxPitch + kSlack);
  }
  if (limit == Breach::tooFast) {
    return greater(excessOverCap(flight, shot), shareOver(shot.speed, options.maxSpeed));
  }
  if (limit == Breach::tooLate)
    return greater(shareOver(shot.time, options.maxTime), setup.rule->overreach(flight, shot.time));
  if (limit == Breach::ceiling && options.ceiling < kUnlimited) {
    const double climb = flight.summit(shot.time).height;
    // A flight that ran out of budget has no known top.
    if (flight.budget < 0) return 1;
    // The top is known as well as the rest of the flight is, but a ceiling of 0 must still hold.
    const double travel = shot.speed * shot.time;
    const double doubt =
        16 * setup.model->traits.touchOfGap * lesser(travel, 100 * options.ceiling) +
        1e-30 * travel;
    const double top = options.barrel * dot(shot.direction, setup.up) + climb - doubt;
    // All launches that sink have the same top, so their slope tells how far away the edge is.
    if (options.ceiling == 0 && top <= 0)
      return lesser(0.0,
                    dot(unitOr(flight.fliesOnce ? shot.velocity : flight.at(1e-9 * shot.time), {}),
                        setup.up));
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

bool isBlocked(const Request& request, Trajectory& flight, const Shot& shot, const Piece& piece) {
  const Vec3 start = shot.origin + flight.at(piece.from);
  const Vec3 end = shot.origin + flight.at(piece.to);
  return --request.work.rayTests < 0 || !isFinite(start + end) ||
         request.options.blocked(start, end, shot.delay + piece.from, shot.delay + piece.to);
}

std::optional<Piece> firstBlockedPiece(const Request& request, Trajectory& flight, const Shot& shot,
                                       double length) {
  const double given = request.options.blockedTolerance;
  const double tolerance = given > 0 ? given : length / 1000;
  // Each flight leaves some of the call's ray tests for the next.
  const double shortest = shot.time / bounded(request.work.rayTests * 0.82, 48.0, kMaxPieces);
  for (Piece piece{0, 0}; piece.to < shot.time;) {
    piece.from = piece.to;
    const double end =
        greater(piece.from + greater(shortest, 1e-300), flight.pieceEnd(piece.from, tolerance));
    piece.to = flight.untilContact(piece.from, lesser(shot.time, end));
    if (isBlocked(request, flight, shot, piece)) return piece;
  }
  return std::nullopt;
}

bool isRefused(const Request& request, const Shot& shot, bool rough) {
  const AimOptions& options = request.options;
  if (options.blocked) {
    Trajectory sketch{request.setup, shot, request.work.budget, true};
    const Vec3 middle = sketch.at(shot.time / 2);
    const double way = length(middle) + length(sketch.at(shot.time) - middle);
    Trajectory flight{request.setup, shot, request.work.budget};
    if (firstBlockedPiece(request, flight, shot, way)) return true;
  }
  if (rough || !options.accept) return false;
  // A shot that is only planned has yet to prove that it hits.
  const Shot fired = shot.hit() ? shot
                                : Problem(request, shot.delay - options.delay)
                                      .fire(shot.time, {shot.direction, shot.speed});
  return !(fired.hit() && options.accept(fired));
}

Verdict judge(const detail::Setup& setup, const Shot& shot, int& budget, bool rough) {
  return firstBreach([&](Breach limit) { return excessOver(setup, shot, limit, budget, rough); });
}

Verdict judge(Trajectory& flight, const Shot& shot) {
  return firstBreach([&](Breach limit) { return excessOver(flight, shot, limit); });
}

Verdict judge(const Request& request, const Shot& shot, bool rough) {
  const Verdict own = judge(request.setup, shot, request.work.budget, rough);
  if (const double late = lateness(request, shot); own.breach == Breach::none && late > 0)
    return {Breach::tooLate, late};
  return own.breach == Breach::none && isRefused(request, shot, rough) ? Verdict{Breach::wall, 1}
                                                                       : own;
}

}  // namespace leadshot
