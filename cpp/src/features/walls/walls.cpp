// The game's word on a hit: `blocked` and `accept`.
#include "core/hooks.hpp"

namespace leadshot {
namespace {

constexpr double kMaxPieces = 4096;

}  // namespace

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

bool isRefusedByGame(const Request& request, const Shot& shot, bool rough) {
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

}  // namespace leadshot
