#include "pipeline/limits.hpp"

#include "core/trajectory.hpp"

namespace leadshot {
namespace {

/// Rounding must not forbid a shot that lies on a limit.
constexpr double kSlack = 1e-12;
constexpr double kMaxPieces = 4096;

double pitchOf(const Vec3& direction, const Vec3& up) {
  return atan2(dot(direction, up), length(across(direction, up)));
}

bool reachesSpeedCap(const detail::Setup& setup, const Shot& shot) {
  const Physics& physics = setup.options.physics;
  if (physics.speedCap == kUnlimited) return false;
  const double bound = length(shot.velocity) + 2 * length(physics.wind) +
                       setup.gravity * (shot.time + 2 * physics.dt);
  if (bound < physics.speedCap) return false;
  int budget = kStepBudget;
  return Trajectory{setup, shot.velocity, budget}.topSpeed(shot.time) >
         physics.speedCap * (1 + kSlack);
}

bool reachesCeiling(const detail::Setup& setup, const Shot& shot) {
  const LauncherOptions& options = setup.options;
  if (options.ceiling == kUnlimited) return false;
  int budget = kStepBudget;
  const double climb = Trajectory{setup, shot.velocity, budget}.summit(shot.time).height;
  return options.barrel * dot(shot.direction, setup.up) + climb > options.ceiling * (1 + kSlack);
}

bool meetsWall(const Request& request, const Shot& shot) {
  int budget = kStepBudget;
  Trajectory flight{request.setup, shot.velocity, budget};
  double tolerance = request.options.blockedTolerance;
  if (tolerance == 0) {
    const Vec3 middle = flight.at(shot.time / 2);
    tolerance = (length(middle) + length(flight.at(shot.time) - middle)) / 1000;
  }
  Vec3 start = shot.origin;
  for (double time = 0; time < shot.time;) {
    const double soonest = time + greater(shot.time / kMaxPieces, 1e-300);
    time = lesser(shot.time, greater(soonest, flight.pieceEnd(time, tolerance)));
    const Vec3 end = shot.origin + flight.at(time);
    if (!isFinite(end) || request.options.blocked(start, end)) return true;
    start = end;
  }
  return false;
}

}  // namespace

Breach breachOf(const detail::Setup& setup, const Shot& shot) {
  const LauncherOptions& options = setup.options;
  if (options.minPitch > -kStraightUp || options.maxPitch < kStraightUp) {
    const double pitch = pitchOf(shot.direction, setup.up);
    if (pitch < options.minPitch - kSlack) return Breach::tooFlat;
    if (pitch > options.maxPitch + kSlack) return Breach::tooSteep;
  }
  if (shot.speed > options.maxSpeed || reachesSpeedCap(setup, shot)) return Breach::tooFast;
  return reachesCeiling(setup, shot) ? Breach::ceiling : Breach::none;
}

Breach breachOf(const Request& request, const Shot& shot) {
  const Breach breach = breachOf(request.setup, shot);
  if (breach != Breach::none || !request.options.blocked) return breach;
  return meetsWall(request, shot) ? Breach::wall : Breach::none;
}

Vec3 withPitch(const Vec3& direction, const Vec3& up, double pitch) {
  const Vec3 flat = across(direction, up);
  // What rounding leaves of a vertical direction is no heading.
  const Vec3 heading = length(flat) > 1e-14 ? unitOr(across(flat, up), {}) : perpendicular(up);
  const auto [sine, cosine] = sineCosine(pitch);
  return heading * cosine + up * sine;
}

Shot fireWithinLimits(const Problem& problem, double time, Vec3 direction, double speed,
                      Status status) {
  const detail::Setup& setup = problem.setup;
  const LauncherOptions& options = setup.options;
  if (setup.clampsLaunch) {
    const double pitch = pitchOf(direction, setup.up);
    const double allowed = bounded(pitch, options.minPitch, options.maxPitch);
    if (allowed != pitch) direction = withPitch(direction, setup.up, allowed);
  }
  const double cap =
      options.physics.speedCap / (options.physics.capPerAxis ? largestPart(direction) : 1);
  Shot shot = problem.fire(time, direction, lesser(speed, lesser(options.maxSpeed, cap)));
  shot.status = status;
  return shot;
}

Shot refuse(const Request& request, const Shot& shot, Breach breach) {
  const Status status = breach >= Breach::ceiling   ? Status::blocked
                        : breach == Breach::tooFast ? Status::speedLimit
                                                    : Status::pitchLimit;
  return fireWithinLimits(Problem(request, shot.delay), shot.time, shot.direction, shot.speed,
                          status);
}

}  // namespace leadshot
