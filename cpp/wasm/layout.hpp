// The memory that is shared with JavaScript. The build generates web/src/generated from it, so a
// field or a flag that is added here needs no other mention.
#pragma once

#include <array>
#include <cstdint>

#include "fields.hpp"
#include "leadshot/leadshot.hpp"

namespace leadshot::wasm {

inline constexpr std::size_t kFrames = 16;
inline constexpr std::size_t kLauncherSlots = 1024;
inline constexpr std::size_t kChunkRows = 1024;
inline constexpr std::size_t kWaypoints = 245'000;
/// Of a Flight, so many legs cross at a time.
inline constexpr std::size_t kLegWindow = 16;
/// The room for a Path before its waypoints, in waypoints.
inline constexpr std::size_t kPathHeader = 2;

/// In one `blocked`.
inline constexpr std::size_t kMostLevels = 16;

/// Which fields of a call are set.
// NOLINTNEXTLINE(performance-enum-size): as wide as the argument that carries it.
enum Flag : std::uint32_t {
  hasVelocity = 1 << 0,
  hasAcceleration = 1 << 1,
  hasShooterVelocity = 1 << 2,
  lowArc = 1 << 3,
  highArc = 1 << 4,
  hasTurn = 1 << 5,
  onPath = 1 << 6,
  isFunction = 1 << 7,
  hasDelay = 1 << 8,
  hasFacing = 1 << 9,
  hasBlocked = 1 << 10,
  hasPrevious = 1 << 11,
  hasSkill = 1 << 12,
  sharedFrom = 1 << 13,
  flat = 1 << 14,
  hasRadius = 1 << 15,
  hasFloor = 1 << 16,
  /// The launcher's physics has the game's own step, or surfaces.
  isOpaque = 1 << 17,
  hasPriority = 1 << 18,
  hasFloorPoint = 1 << 19,
  hasAccept = 1 << 20,
  hasLevels = 1 << 21,
  hasExtent = 1 << 22,
  hasBlast = 1 << 23,
  hasMount = 1 << 24,
  hasMaxDelay = 1 << 25,
};

/// A call with one of these leaves a callback or a path waiting in JavaScript, or may be refused.
inline constexpr unsigned kPendingFlags =
    onPath | isFunction | hasBlocked | hasAccept | isOpaque | hasFloor | hasLevels;

/// What an aim returns, in place of a status or a count, for a `targetFloor` of the wrong sign.
inline constexpr unsigned kWrongFloor = 255;

/// Added to the status that a search returns, once it is done.
inline constexpr unsigned kSearchIsDone = 16;

/// What is at fault when the solver does not take a launcher.
enum class Refusal : std::uint8_t { none, rule, physics };

/// A restitution below 0 stands for none.
struct CastRecord {
  double fraction;
  Vec3 normal;
  double restitution, friction;
};

struct SurfaceRecord {
  Vec3 point, normal;
  double restitution, friction;
};

/// A shape of a level. A pointer is an address in bytes, and what a form does not use is zero.
struct ShapeRecord {
  /// Its place in Shape::form.
  double form;
  double restitution, friction;
  /// Of a grid, the origin and the counts of cells. A flat box has an infinite z.
  Vec3 center, size;
  /// Of a grid, the cell size.
  double radius;
  /// If these are all zero, `angle` counts.
  Vec3 axis;
  double w, angle;
  /// A velocity, or a polyline's `oneWay`.
  double hasVector;
  Vec3 vector;
  double loop;
  /// Points, cells or positions, and the count of their numbers. Each may be 0.
  double values, valueCount, indices, indexCount, matrix, matrixCount;
};

struct ContactRecord {
  double time;
  Vec3 position, normal, velocity;
  double surface;
};

/// One call's input and output. A call from a callback or a getter takes the next frame.
struct Frame {
  Vec3 from;
  /// A turn takes the place of the acceleration.
  MovingTarget target;
  Vec3 shooterVelocity;
  double path;
  double distance;
  double speed;
  double delay;
  Vec3 facing;
  double blockedTolerance;
  PreviousShot previous;
  Skill skill;
  double radius;
  double targetFloor;
  Vec3 targetFloorPoint;
  Vec3 extent;
  double blast;
  double clearance;
  Mount mount;
  double maxDelay;
  /// Those of a launch that is to be flown.
  Controls controls;
  /// When a function target is gone.
  double until;
  /// What the game's own step moves. All before it is the scene, which a Search keeps.
  Body body;
  /// Those of `blocked`, as their addresses.
  double levelCount;
  std::array<double, kMostLevels> levels;
  /// What a function target answers.
  Vec3 sample;
  /// The piece of the flight that `blocked` or `cast` is asked about.
  Vec3 pieceStart, pieceEnd;
  double pieceStartTime, pieceEndTime;
  CastRecord cast;
  ContactRecord contact;
  NearestPass pass;
  std::array<FlightLeg, kLegWindow> legs;
  /// The first is also what `accept` is asked about.
  std::array<Shot, kMaxShots> shots;
  /// Going in, how many more a Search may fly. Coming out, how many it has flown.
  double flights;
};

struct SpeedCapRecord {
  double speed;
  AsDouble<bool> perAxis;
};

struct CollisionsRecord {
  AsDouble<std::size_t> surfaceCount;
  AsDouble<bool> hasCast;
  double radius;
  AsDouble<int> maxBounces;
  AsDouble<bool> hasLevel;
  Optional<Vec3> extent;
};

/// The fields of JavaScript's Physics.
struct PhysicsRecord {
  Vec3 gravity;
  Vec3 wind;
  double drag, quadraticDrag, dt, keep;
  AsDouble<StepOrder> order;
  Optional<LinearStep> step;
  Optional<AxisDrag> axisDrag;
  Optional<SpeedCapRecord> speedCap;
  Optional<Vec3> acceleration;
  Optional<double> fallGravity, maxFallSpeed, thrust, topSpeed, firstKeep;
  Optional<Vec3> keepByAxis, maxVelocity;
  Optional<double> maxFlights;
};

/// What needs a mount.
struct TurretRecord {
  double minYaw, maxYaw, yawRate, pitchRate;
};

struct LauncherRecord {
  PhysicsRecord physics;
  AsDouble<bool> hasStep;
  Optional<CollisionsRecord> collisions;
  AsDouble<Rule::Kind> rule;
  double value;
  AsDouble<Arc> arc;
  double maxSpeed, maxTime, barrel, inherit;
  double minPitch, maxPitch, ceiling, turnRate;
  Optional<Vec3> up;
  double maxGroundSpeed, maxUpSpeed;
  Optional<Vec3> velocity;
  Optional<TurretRecord> turret;
  List<ControlRange, kMostControls> controls;
};

/// A batch passes through here in pieces, and so does a trace.
struct Chunk {
  using Vectors = std::array<double, 3 * kChunkRows>;
  using Numbers = std::array<double, kChunkRows>;
  Vectors from, position, velocity, acceleration, shooterVelocity, facing, launch;
  Numbers distance, speed, delay, range, priority, time, wait, cost;
  std::array<Mount, kChunkRows> mount;
  std::array<std::int32_t, kChunkRows> target;
  std::array<Status, kChunkRows> status;
  std::array<FlightEnd, kChunkRows> end;
};

/// For the records of routines.hpp.
using QuestionRoom = std::array<double, 16'384>;
using AnswerRoom = std::array<double, 4800>;

struct Shared {
  std::array<Frame, kFrames> frames;
  LauncherRecord launcher;
  /// On their way to the one room that all launchers share.
  std::array<SurfaceRecord, kMostSurfaces> surfaces;
  /// Only for its offsets: JavaScript writes these where a level is built.
  ShapeRecord shape;
  Chunk chunk;
  QuestionRoom question;
  /// The state of a Search passes through here too, both ways.
  AnswerRoom answer;
  /// Each path is its header, its waypoints, and one more for the leg that closes a loop.
  std::array<Waypoint, kWaypoints> waypoints;
};

static_assert(sizeof(detail::SearchState) <= sizeof(AnswerRoom));
static_assert(sizeof(Path) <= kPathHeader * sizeof(Waypoint));
// web/src/vectors.ts takes a vector for three doubles in a row.
static_assert(offsetof(Vec3, y) == sizeof(double) && offsetof(Vec3, z) == 2 * sizeof(double));

}  // namespace leadshot::wasm
