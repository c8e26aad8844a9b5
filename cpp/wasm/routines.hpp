// A routine is a cold call that takes one record and gives another. All share one binding, which
// keeps the module small. To add one, declare it here, name it in `Routines` and define its `run`.
// TypeScript then has it in web/src/generated/records.ts.
#pragma once

#include <cstdint>

#include "fields.hpp"
#include "leadshot/leadshot.hpp"

namespace leadshot::wasm {

enum class Engine : std::uint8_t {
  rapier,
  cannon,
  matter,
  planck,
  box2d,
  box2d3,
  arcade,
  jolt,
  havok,
  ammo,
  p2,
  physx,
  excalibur,
  kaplay,
  oldMatter,
  kaplay4000
};

struct EnginePreset {
  struct Question {
    AsDouble<Engine> engine;
    Optional<Vec3> gravity;
    Optional<double> dt, damping, substeps, speedCap;
    /// Rapier's.
    Optional<double> minorVersion, lengthUnit;
    /// Matter's.
    Optional<double> gravityScale;
    /// Arcade's.
    Optional<AsDouble<bool>> useDamping;
    Optional<double> dampingY, timeScale;
    Optional<Vec3> maxVelocity, acceleration;
    /// Arcade's and KAPLAY's.
    Optional<double> maxSpeed;
    /// PhysX's: 1 on each axis that is locked.
    Optional<Vec3> locked;
  };
  struct Answer {
    Vec3 gravity;
    double dt;
    LinearStep step;
    AxisDrag axisDrag;
    double speedCap;
    AsDouble<bool> capPerAxis;
    Vec3 acceleration;
    double topSpeed;
    Optional<Vec3> maxVelocity;
  };
  static void run(const Question& asked, Answer& answer);
};

struct MinecraftVersion {
  AsDouble<int> major, minor, patch;
};

struct MinecraftEntity {
  Vec3 position, velocity;
  /// To a shooter's eye, or to a target's top.
  double height;
  AsDouble<bool> onGround;
  Optional<double> nextRise;
  AsDouble<bool> flying;
  AsDouble<minecraft::Gait> gait;
};

struct MinecraftItem {
  struct Question {
    AsDouble<minecraft::Item> item;
    MinecraftVersion version;
    double drawTicks;
    AsDouble<bool> water, blue;
    AsDouble<int> flightDuration;
  };
  struct Answer {
    AsDouble<Rule::Kind> rule;
    double value, inherit, maxTime, maxPitch;
    Vec3 gravity;
    double keep, thrust;
    Optional<Vec3> keepByAxis;
    Optional<double> firstKeep;
    AsDouble<StepOrder> order;
    AsDouble<bool> isJavaEdition;
  };
  static void run(const Question& asked, Answer& answer);
};

struct MinecraftEncounter {
  struct Question {
    AsDouble<minecraft::Item> item;
    MinecraftVersion version;
    MinecraftEntity shooter, target;
    Optional<Vec3> toward;
  };
  struct Answer {
    Vec3 from, shooterVelocity;
    MovingTarget target;
    double inheritedRise;
    AsDouble<bool> isTooClose;
    Optional<double> takeOffHeight;
  };
  static void run(const Question& asked, Answer& answer);
};

struct MinecraftMotion {
  using Question = MinecraftEntity;
  using Answer = MinecraftEntity;
  static void run(const Question& asked, Answer& answer);
};

struct MinecraftLeap {
  struct Question {
    MinecraftEntity entity;
    double floor, time;
  };
  using Answer = Vec3;
  static void run(const Question& asked, Answer& answer);
};

struct MinecraftLook {
  struct Question {
    AsDouble<minecraft::Item> item;
    AsDouble<bool> forMineflayer;
    Vec3 direction;
  };
  using Answer = minecraft::Angles;
  static void run(const Question& asked, Answer& answer);
};

struct NewtonPitch {
  using Question = classic::PitchProblem;
  struct Answer {
    Optional<double> pitch;
    List<classic::PitchStep, classic::kPitchRounds> steps;
  };
  static void run(const Question& asked, Answer& answer);
};

inline constexpr std::size_t kMaxLeadIterations = 1000;

struct IterateLead {
  struct Question {
    Vec3 from, target, gravity;
    double speed;
    AsDouble<Arc> arc;
    Vec3 velocity;
    double alpha;
    AsDouble<int> iterations;
    double epsilon;
  };
  struct Answer {
    Vec3 velocity;
    double time;
    AsDouble<bool> hit;
    List<classic::LeadStep, kMaxLeadIterations> steps;
  };
  static void run(const Question& asked, Answer& answer);
};

inline constexpr std::size_t kMaxRecordedPositions = 5000;

struct Calibrate {
  struct Question {
    Vec3 gravity;
    double dt;
    Vec3 velocity;
    List<Vec3, kMaxRecordedPositions> positions;
  };
  struct Answer {
    AsDouble<Calibration::Verdict> verdict;
    double misfit, tolerance;
    LinearStep step;
    double dt;
    Vec3 gravity;
  };
  static void run(const Question& asked, Answer& answer);
};

struct Explain {
  struct Question {
    /// Of a launcher with the physics.
    AsDouble<unsigned> slot;
    Vec3 velocity;
    List<Vec3, kMostExplainedPositions> positions;
  };
  struct Answer {
    AsDouble<Explanation::Verdict> verdict;
    AsDouble<std::size_t> step;
    double misfit;
    AsDouble<unsigned> causes;
    AsDouble<bool> isReproduced;
    struct Seen {
      double dt;
      Vec3 gravity;
      AsDouble<StepOrder> order;
      double keep, quadraticDrag;
      Vec3 acceleration;
      double fallGravity, maxFallSpeed, thrust, topSpeed;
      Vec3 wind;
      Optional<Vec3> keepByAxis;
    } seen;
    AsDouble<StepOrder> describedOrder;
  };
  static void run(const Question& asked, Answer& answer);
};

/// JavaScript keeps the tracker's bytes between calls.
struct Track {
  struct Question {
    Tracker tracker;
    AsDouble<std::size_t> samples;
    double maxSpeed;
    double time;
    /// Left out to ask about `time`, and add nothing.
    Optional<Vec3> position;
  };
  struct Answer {
    Vec3 position, velocity;
    Tracker tracker;
  };
  static void run(const Question& asked, Answer& answer);
};

template <class... Routine>
struct RoutineList {};

using Routines =
    RoutineList<EnginePreset, MinecraftItem, MinecraftEncounter, MinecraftMotion, MinecraftLeap,
                MinecraftLook, NewtonPitch, IterateLead, Calibrate, Explain, Track>;

}  // namespace leadshot::wasm
