// Batches and crowds, a chunk at a time. They are plain exports, as `aim` is.
#include "features/batches/batch.hpp"

#include <emscripten/emscripten.h>

#include "features/batches/pick.hpp"
#include "guard.hpp"
#include "state.hpp"

namespace leadshot::wasm {
namespace {

static_assert(kChunkRows <= kMostPickTargets);

/// The chunk, as the flags describe it.
struct HeldChunk {
  [[gnu::noinline]] HeldChunk(unsigned depth, unsigned rows, unsigned flags, unsigned path) {
    Chunk& chunk = shared().chunk;
    const auto column = [&](Flag flag, const auto& values) {
      return (flags & flag) != 0 ? values.data() : nullptr;
    };
    if ((flags & onPath) != 0) route = pathAt(path);
    batch = {.rows = rows,
             .dimensions = (flags & flat) != 0 ? 2U : 3U,
             .from = chunk.from.data(),
             .sharedFrom = (flags & sharedFrom) != 0,
             .shooterVelocity = column(hasShooterVelocity, chunk.shooterVelocity),
             .position = chunk.position.data(),
             .velocity = column(hasVelocity, chunk.velocity),
             .acceleration = column(hasAcceleration, chunk.acceleration),
             .path = (flags & onPath) != 0 ? &route : nullptr,
             .distance = chunk.distance.data(),
             .speed = chunk.speed.data(),
             .delay = column(hasDelay, chunk.delay),
             .facing = column(hasFacing, chunk.facing),
             .mount = column(hasMount, chunk.mount)};
    if ((flags & hasLevels) != 0) {
      batch.blockedBy = levelsIn(depth);
      batch.clearance = shared().frames[depth].clearance;
    }
    result = {chunk.launch.data(), chunk.time.data(), chunk.status.data(), chunk.wait.data()};
  }

  /// A copy, as of the launcher.
  Path route;
  Batch batch;
  BatchResult result;
};

void aimChunk(unsigned depth, unsigned slot, unsigned rows, unsigned flags, unsigned path) {
  const HeldChunk held(depth, rows, flags, path);
  solveBatch(*HeldLauncher(slot), held.batch, held.result);
}

void pickChunk(unsigned depth, unsigned slot, unsigned rows, unsigned flags, unsigned path,
               unsigned firstTarget, unsigned targetRows) {
  Chunk& chunk = shared().chunk;
  const HeldChunk held(depth, rows, flags, path);
  pickAmong(*HeldLauncher(slot),
            {.batch = held.batch,
             .targetRows = targetRows,
             .ranges = chunk.range.data(),
             .priority = (flags & hasPriority) != 0 ? chunk.priority.data() : nullptr},
            firstTarget, {chunk.target.data(), held.result}, chunk.cost.data());
}

}  // namespace

extern "C" EMSCRIPTEN_KEEPALIVE void aimMany(unsigned depth, unsigned slot, unsigned rows,
                                             unsigned flags, unsigned path) {
  guarded<aimChunk>(depth, slot, rows, flags, path);
}

extern "C" EMSCRIPTEN_KEEPALIVE void pick(unsigned depth, unsigned slot, unsigned rows,
                                          unsigned flags, unsigned path, unsigned firstTarget,
                                          unsigned targetRows) {
  guarded<pickChunk>(depth, slot, rows, flags, path, firstTarget, targetRows);
}

}  // namespace leadshot::wasm
