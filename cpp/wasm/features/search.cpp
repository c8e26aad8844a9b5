#include "features/search/pieces.hpp"
#include "guard.hpp"
#include "scene.hpp"

namespace leadshot::wasm {
namespace {

/// Starts it if the frame's count of flights is below 0. Returns the status of its shot.
unsigned search(unsigned index, unsigned slot, unsigned flags) {
  const HeldScene scene(index, slot, flags);
  if (scene.hasWrongFloor()) return kWrongFloor;
  Frame& frame = shared().frames[index];
  const auto& [launcher, aimedAt, options] = scene;
  auto& passed = *std::launder(reinterpret_cast<detail::SearchState*>(shared().answer.data()));
  // A callback may use that room too.
  detail::SearchState state = passed;
  if (frame.flights < 0) {
    startSearch(launcher->setup(), frame.from, aimedAt.target, options, state);
  } else {
    runSearch(*launcher, frame.from, aimedAt.target, options, static_cast<int>(frame.flights),
              state);
  }
  passed = state;
  frame.shots[0] = state.shot;
  frame.flights = state.flights;
  return static_cast<unsigned>(state.shot.status) | (state.done ? kSearchIsDone : 0);
}

}  // namespace

EMSCRIPTEN_BINDINGS(search) { bindGuarded<search>("search"); }

}  // namespace leadshot::wasm
