// The script tag has no engine presets.
#include "routines.hpp"

namespace leadshot::wasm {

void EnginePreset::run(const Question& /*asked*/, Answer& /*answer*/) { __builtin_trap(); }

}  // namespace leadshot::wasm
