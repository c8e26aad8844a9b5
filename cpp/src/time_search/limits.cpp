#include "time_search/limits.hpp"

#include "core/hooks.hpp"

namespace leadshot {
namespace {

Verdict firstBreach(FunctionRef<double(Breach)> excessOf) {
  for (int code = 1; code < static_cast<int>(Breach::wall); ++code) {
    const auto limit = static_cast<Breach>(code);
    if (const double excess = excessOf(limit); !(excess <= 0)) return {limit, excess};
  }
  return {};
}

}  // namespace

double topSpeedAlong(const detail::Setup& setup, const Vec3& direction) {
  const LauncherOptions& options = setup.options;
  return lesser(options.maxSpeed, options.hasLegs() ? legSpeedAlong(setup, direction) : kUnlimited);
}

Status statusOf(Breach breach) {
  return breach >= Breach::ceiling   ? Status::blocked
         : breach == Breach::tooLate ? Status::outOfRange
         : breach >= Breach::tooFast ? Status::speedLimit
         : breach >= Breach::tooFlat ? Status::pitchLimit
                                     : Status::yawLimit;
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
  if (limit == Breach::tooFast) {
    const bool isCapped = speedCapOf(setup) < kUnlimited;
    return greater(isCapped ? excessOverCap(flight, shot) : kWellWithin,
                   shareOver(shot.speed, options.maxSpeed));
  }
  if (limit == Breach::tooLate)
    return greater(shareOver(shot.time, options.maxTime), setup.rule->overreach(flight, shot.time));
  return setup.limitsAim ? excessOverLaunchLimit(flight, shot, limit) : kWellWithin;
}

double lateness(const Request& request, const Shot& shot) {
  // A turret's wait is cut off there, and has not ended.
  if (shot.delay >= kEndOfTime) return 1;
  return shareOver(shot.delay + shot.time, goneAfter(request.course.target) * (1 + 1e-15));
}

bool isRefused(const Request& request, const Shot& shot, bool rough) {
  const AimOptions& options = request.options;
  return (options.hasWalls() || options.accept) && isRefusedByGame(request, shot, rough);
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
