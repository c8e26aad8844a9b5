#include "callbacks.hpp"

#include <cmath>
#include <utility>

#include "guard.hpp"
#include "state.hpp"

// Call these through `callOut`.
LEADSHOT_IMPORT(askStep) bool askStep(unsigned frame);
LEADSHOT_IMPORT(askCast) bool askCast(unsigned frame);
LEADSHOT_IMPORT(askBlocked) bool askBlocked(unsigned frame);
LEADSHOT_IMPORT(askAccept) bool askAccept(unsigned frame);
LEADSHOT_IMPORT(askTarget) void askTarget(unsigned frame, double time);
LEADSHOT_IMPORT(takePoints) void takePoints(unsigned count);

namespace leadshot::wasm {
namespace {

/// Returns the index of the frame.
unsigned showPiece(const Vec3& a, const Vec3& b) {
  const unsigned index = currentDepth();
  shared().frames[index].pieceStart = a;
  shared().frames[index].pieceEnd = b;
  return index;
}

}  // namespace

bool OwnStep::operator()(Body& body) const {
  const unsigned frame = currentDepth();
  Body& shown = shared().frames[frame].body = body;
  const bool goesOn = callOut([&] { return askStep(frame); });
  body = shown;
  return goesOn;
}

std::optional<CastHit> OwnCast::operator()(const Vec3& a, const Vec3& b) const {
  const unsigned frame = showPiece(a, b);
  if (!callOut([&] { return askCast(frame); })) return std::nullopt;
  const CastRecord& hit = shared().frames[frame].cast;
  return CastHit{hit.fraction, hit.normal, restitutionOf(hit.restitution), hit.friction};
}

bool OwnWalls::operator()(const Vec3& a, const Vec3& b, double t0, double t1) const {
  const unsigned frame = showPiece(a, b);
  shared().frames[frame].pieceStartTime = t0;
  shared().frames[frame].pieceEndTime = t1;
  return callOut([&] { return askBlocked(frame); });
}

bool OwnAccept::operator()(const Shot& shot) const {
  const unsigned frame = currentDepth();
  shared().frames[frame].shots[0] = shot;
  return callOut([&] { return askAccept(frame); });
}

HeldTarget::HeldTarget(unsigned index, unsigned flags) {
  Frame& frame = shared().frames[index];
  clearAbsent(frame, flags);
  const auto& [position, velocity, turn] = frame.target;
  target = frame.target;
  if ((flags & hasTurn) != 0) target = TurningTarget{position, velocity, turn};
  if ((flags & onPath) != 0) {
    path = pathAt(static_cast<unsigned>(frame.path));
    target = PathTarget{&path, frame.distance, frame.speed};
  }
  if ((flags & isFunction) == 0) return;
  target = FunctionTarget{[index](double time) {
                            callOut([&] { askTarget(index, time); });
                            return shared().frames[index].sample;
                          },
                          frame.until};
}

bool sendPoints(FunctionRef<void(FunctionRef<void(const Vec3&)>)> trace) {
  Chunk::Vectors& points = shared().chunk.launch;
  std::size_t filled = 0;
  bool finite = true;
  const auto flush = [&] { callOut([&] { takePoints(std::exchange(filled, 0)); }); };
  trace([&](const Vec3& point) {
    finite = std::isfinite(point.x + point.y + point.z);
    for (const double part : {point.x, point.y, point.z}) points[filled++] = part;
    if (filled == points.size()) flush();
  });
  flush();
  return finite;
}

}  // namespace leadshot::wasm
