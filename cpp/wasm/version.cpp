// Lets JavaScript tell the solver.wasm of its own release from any other.
#include "guard.hpp"

namespace leadshot::wasm {
namespace {

constexpr const char* kVersion =
#include "version.json"
    ;

/// The text ends in a zero.
unsigned versionAddress(unsigned /*depth*/) { return reinterpret_cast<std::uintptr_t>(kVersion); }

}  // namespace

EMSCRIPTEN_BINDINGS(version) { bindGuarded<versionAddress>("versionAddress"); }

}  // namespace leadshot::wasm
