// Runs a routine by its place in `Routines`.
#include "routines.hpp"

#include "guard.hpp"
#include "state.hpp"

namespace leadshot::wasm {
namespace {

template <class Record>
Record& recordIn(auto& room) {
  static_assert(sizeof(Record) <= sizeof(room) && std::is_trivially_copyable_v<Record>);
  return *std::launder(reinterpret_cast<Record*>(&room));
}

template <class Routine>
void run() {
  Routine::run(recordIn<typename Routine::Question>(shared().question),
               recordIn<typename Routine::Answer>(shared().answer));
}

template <class... Routine>
constexpr auto tableOf(RoutineList<Routine...> /*list*/) {
  return std::array{&run<Routine>...};
}

void runRoutine(unsigned /*depth*/, unsigned index) {
  static constexpr auto kTable = tableOf(Routines{});
  kTable[index]();
}

}  // namespace

EMSCRIPTEN_BINDINGS(routines) { bindGuarded<runRoutine>("runRoutine"); }

}  // namespace leadshot::wasm
