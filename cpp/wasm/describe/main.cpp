// Prints all that TypeScript must know of the C++ side, for scripts/lib/generate.mjs.
#include "describe/shapes.hpp"
#include "features/contacts/caster.hpp"
#include "features/contacts/track.hpp"
#include "routines.hpp"
#include "state.hpp"

namespace leadshot::wasm {
namespace {

template <class T>
constexpr double kDoublesIn = static_cast<double>(sizeof(T)) / sizeof(double);

void printConstants() {
  json::number("FRAMES", kFrames);
  json::number("FRAME_SIZE", kDoublesIn<Frame>);
  json::number("SHOT_SIZE", kDoublesIn<Shot>);
  json::number("PENDING_FLAGS", kPendingFlags);
  json::number("WRONG_FLOOR", kWrongFloor);
  json::number("SEARCH_SIZE", kDoublesIn<detail::SearchState>);
  json::number("SEARCH_IS_DONE", kSearchIsDone);
  json::number("LAUNCHER_SLOTS", kLauncherSlots);
  json::number("CHUNK_ROWS", kChunkRows);
  json::number("WAYPOINTS", kWaypoints);
  json::number("WAYPOINT_SIZE", kDoublesIn<Waypoint>);
  json::number("PATH_HEADER", kPathHeader);
  json::number("TRACKER_SIZE", kDoublesIn<Tracker>);
  json::number("MAX_MAGNITUDE", kMaxMagnitude);
  json::number("DEFAULT_MAX_FLIGHTS", kDefaultMaxFlights);
  json::number("MOST_FLIGHTS", kMostFlights);
  json::number("MOST_OWN_STEPS", kMostOwnSteps);
  json::number("MOST_CONTROLS", kMostControls);
  json::number("MOUNT_SIZE", kDoublesIn<Mount>);
  json::number("MOST_SURFACES", kMostSurfaces);
  json::number("SURFACE_SIZE", kDoublesIn<SurfaceRecord>);
  json::number("MOST_LEVELS", kMostLevels);
  json::number("SHAPE_SIZE", kDoublesIn<ShapeRecord>);
  json::number("MOST_SHAPES", kMostShapes);
  json::number("MOST_MOVING_SHAPES", kMostMovingShapes);
  json::number("MOST_TRIANGLES_AND_SEGMENTS", kMostTrianglesAndSegments);
  json::number("MOST_POINTS", kMostPoints);
  json::number("MOST_CELLS", kMostCells);
  json::number("DEFAULT_MAX_BOUNCES", kDefaultMaxBounces);
  json::number("MOST_BOUNCES", kMostBounces);
  json::number("CASTS_TO_LEAVE", kCastsToLeave);
  json::number("LEG_SIZE", kDoublesIn<FlightLeg>);
  json::number("LEG_WINDOW", kLegWindow);
  json::number("MAX_TRACKER_SAMPLES", kMaxTrackerSamples);
  json::number("MAX_LEAD_ITERATIONS", kMaxLeadIterations);
  json::number("MIN_RECORDED_POSITIONS", kMinRecordedPositions);
  json::number("MAX_RECORDED_POSITIONS", kMaxRecordedPositions);
  json::number("MOST_EXPLAINED_POSITIONS", kMostExplainedPositions);
}

template <unsigned bit = 0>
void printFlags() {
  constexpr std::string_view name = enumeratorName<static_cast<Flag>(1U << bit)>();
  if (!name.empty()) json::number(name, 1U << bit);
  // JavaScript's bitwise operators make the last bit a sign.
  if constexpr (bit < 30) printFlags<bit + 1>();
}

/// The codes must count up from 0.
template <class Enum, unsigned code = 0>
void printEnumerators() {
  constexpr std::string_view name = enumeratorName<static_cast<Enum>(code)>();
  if constexpr (!name.empty()) {
    json::text("", name);
    printEnumerators<Enum, code + 1>();
  }
}

/// With a separator, `outOfRange` is spelled in lower case, such as 'out-of-range'.
template <class Enum>
void printEnum(std::string_view constant, std::string_view separator = "") {
  json::open(typeName<Enum>());
  json::text("constant", constant);
  json::text("separator", separator);
  json::open("names", '[');
  printEnumerators<Enum>();
  json::close(']');
  json::close();
}

void printEnums() {
  printEnum<Status>("STATUSES", "-");
  printEnum<StepOrder>("STEP_ORDERS", "-");
  printEnum<Arc>("ARCS");
  printEnum<Refusal>("REFUSALS");
  printEnum<FlightEnd>("FLIGHT_ENDS");
  printEnum<FlightFault>("FLIGHT_FAULTS");
  printEnum<Rule::Kind>("RULES");
  printEnum<Engine>("ENGINES");
  printEnum<minecraft::Item>("ITEMS", "_");
  printEnum<minecraft::Gait>("GAITS");
  printEnum<Calibration::Verdict>("VERDICTS");
  printEnum<Explanation::Verdict>("FINDINGS");
  printEnum<Cause>("CAUSES");
}

/// For these, TypeScript gets an enum of offsets.
void printOffsets() {
  const auto print = [](std::string_view name, const auto& record) {
    ShapePrinter(&record).field(name, record);
  };
  print("InShared", shared());
  print("InFrame", shared().frames[0]);
  print("InShot", shared().frames[0].shots[0]);
  print("InMount", shared().frames[0].mount);
  print("InSurface", shared().surfaces[0]);
  print("InShape", shared().shape);
  print("InLeg", shared().frames[0].legs[0]);
  print("InWaypoint", shared().waypoints[0]);
}

template <class Routine>
void printRoutine() {
  ShapePrinter printer(&shared());
  json::open(unqualified(typeName<Routine>()));
  printer.field("question", *reinterpret_cast<typename Routine::Question*>(&shared().question));
  printer.field("answer", *reinterpret_cast<typename Routine::Answer*>(&shared().answer));
  json::close();
}

template <class... Routine>
void printRoutines(RoutineList<Routine...> /*list*/) {
  (printRoutine<Routine>(), ...);
}

void printSection(std::string_view name, void (*print)()) {
  json::open(name);
  print();
  json::close();
}

void printAll() {
  printSection("constants", printConstants);
  printSection("flags", printFlags<>);
  printSection("enums", printEnums);
  printSection("offsets", printOffsets);
  printSection("routines", [] { printRoutines(Routines{}); });
  ShapePrinter(&shared()).field("launcher", shared().launcher);
}

}  // namespace
}  // namespace leadshot::wasm

int main() { leadshot::wasm::printSection("", leadshot::wasm::printAll); }
