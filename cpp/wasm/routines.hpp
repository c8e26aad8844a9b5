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
  havok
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
    Optional<double> dampingY;
  };
  struct Answer {
    Vec3 gravity;
    double dt;
    LinearStep step;
    AxisDrag axisDrag;
    double speedCap;
    AsDouble<bool> capPerAxis;
  };
  static void run(const Question& asked, Answer& answer);
};

struct MinecraftItem {
  struct Question {
    AsDouble<minecraft::Item> item;
    AsDouble<int> major, minor, patch;
    double drawTicks;
    AsDouble<bool> water;
  };
  struct Answer {
    double speed, inherit;
    Vec3 gravity;
    double keep;
    AsDouble<StepOrder> order;
  };
  static void run(const Question& asked, Answer& answer);
};

struct MinecraftEncounter {
  struct Entity {
    Vec3 position, velocity;
    /// To the shooter's eye, or to the target's top.
    double height;
    AsDouble<bool> onGround;
  };
  struct Question {
    AsDouble<minecraft::Item> item;
    Entity shooter, target;
  };
  using Answer = minecraft::Encounter;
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

using Routines = RoutineList<EnginePreset, MinecraftItem, MinecraftEncounter, MinecraftLook,
                             NewtonPitch, IterateLead, Calibrate, Track>;

}  // namespace leadshot::wasm
