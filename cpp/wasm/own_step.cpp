#include "own_step.hpp"

#include <emscripten/em_js.h>

#include "guard.hpp"
#include "state.hpp"

// clang-format off
EM_JS(bool, askStep, (unsigned frame), { return Module.askStep(frame); });
// clang-format on

namespace leadshot::wasm {

bool OwnStep::operator()(Body& body) const {
  const unsigned frame = currentDepth();
  Body& shown = shared().frames[frame].body = body;
  const bool goesOn = callOut([&] { return askStep(frame); });
  body = shown;
  return goesOn;
}

}  // namespace leadshot::wasm
