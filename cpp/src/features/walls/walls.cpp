// The game's word on a hit: `blocked` and `accept`.
#include "core/hooks.hpp"
#include "core/level_hooks.hpp"

namespace leadshot {
namespace {

constexpr double kMaxPieces = 4096;
/// A flight is followed through a Level this many times as finely as a hit must be.
constexpr double kLevelMargin = 8;

/// When the flight first comes within `clearance` of a Level, by `until`. One that the work does
/// not cover is blocked.
LEADSHOT_ONLY_WITH(level)
std::optional<double> timeOfBlock(const Request& request, const Level& level, Trajectory& flight,
                                  const Shot& shot, double until, double length) {
  const detail::Setup& setup = request.setup;
  const Hull hull{{}, request.options.clearance, skinIn(level, shot.origin)};
  const Vec3 up = setup.down * (setup.gravity > 0 ? -1 : 0);
  const auto [origin, inside] = startIn(level, hull, shot.origin, shot.velocity, up, shot.delay);
  if (inside >= 0 || (hull.radius > 0 && roomAt(level, hull, origin, shot.delay) < hull.radius))
    return 0;
  const auto at = [&](double time) { return origin + flight.at(time); };
  const double tolerance = flight.model->traits.hitError / kLevelMargin * length;
  for (double time = 0; time < until;) {
    const double end = flight.untilContact(time, lesser(until, time + setup.longestStride));
    const std::optional<LevelTouch> touch =
        firstTouch(level, hull, {at, time, end, shot.delay, setup.flight.dt, tolerance, end - time},
                   request.work.budget);
    if (touch) return touch->time < until ? std::optional(touch->time) : std::nullopt;
    if (request.work.budget < 0 || !isFinite(at(end))) return time;
    time = end;
  }
  return std::nullopt;
}

}  // namespace

bool isBlocked(const Request& request, Trajectory& flight, const Shot& shot, const Piece& piece) {
  const Vec3 start = shot.origin + flight.at(piece.from);
  const Vec3 end = shot.origin + flight.at(piece.to);
  return --request.work.rayTests < 0 || !isFinite(start + end) ||
         request.options.blocked(start, end, shot.delay + piece.from, shot.delay + piece.to);
}

std::optional<Piece> firstBlockedPiece(const Request& request, Trajectory& flight, const Shot& shot,
                                       double length) {
  std::optional<Piece> onLevel;
  double until = shot.time;
  for (const Level& level : request.options.blockedBy) {
    // A target may lie on a surface, which a hit then meets as much too soon as it may miss by.
    const double end =
        lesser(until, shot.time * (1 - kLevelMargin * flight.model->traits.hitError));
    if (const std::optional<double> time = timeOfBlock(request, level, flight, shot, end, length)) {
      until = *time;
      onLevel = {until, until};
    }
  }
  const double given = request.options.blockedTolerance;
  const double tolerance = given > 0 ? given : length / 1000;
  // Each flight leaves some of the call's ray tests for the next.
  const double shortest = shot.time / bounded(request.work.rayTests * 0.82, 48.0, kMaxPieces);
  for (Piece piece{0, 0}; request.options.blocked && piece.to < until;) {
    piece.from = piece.to;
    const double end =
        greater(piece.from + greater(shortest, 1e-300), flight.pieceEnd(piece.from, tolerance));
    piece.to = flight.untilContact(piece.from, lesser(until, end));
    if (isBlocked(request, flight, shot, piece)) return piece;
  }
  return onLevel;
}

bool isWallBetween(const Request& request, const Vec3& a, const Vec3& b, double time) {
  const AimOptions& options = request.options;
  for (const Level& level : options.blockedBy) {
    if (!isClearBetween(level, a, b, time)) return true;
  }
  return options.blocked && (--request.work.rayTests < 0 || options.blocked(a, b, time, time));
}

bool isRefusedByGame(const Request& request, const Shot& shot, bool rough) {
  const AimOptions& options = request.options;
  if (options.hasWalls()) {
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

}  // namespace leadshot
