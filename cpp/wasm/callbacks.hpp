// The game's functions, as the solver sees them. Each asks JavaScript, which knows whose is meant.
// That catches what a callback throws, and answers so that the search ends soon.
#pragma once

#include "core/only_with.hpp"
#include "layout.hpp"

namespace leadshot::wasm {

struct OwnStep {
  LEADSHOT_ONLY_WITH(custom) bool operator()(Body& body) const;
};

struct OwnCast {
  LEADSHOT_ONLY_WITH(casts)
  std::optional<CastHit> operator()(const Vec3& a, const Vec3& b) const;
};

struct OwnWalls {
  LEADSHOT_ONLY_WITH(walls)
  bool operator()(const Vec3& a, const Vec3& b, double t0, double t1) const;
};

struct OwnAccept {
  LEADSHOT_ONLY_WITH(walls) bool operator()(const Shot& shot) const;
};

inline constexpr OwnStep ownStep;
inline constexpr OwnCast ownCast;
inline constexpr OwnWalls ownWalls;
inline constexpr OwnAccept ownAccept;

inline std::optional<double> restitutionOf(double record) {
  return record < 0 ? std::nullopt : std::optional(record);
}

/// The target of the call in a frame, in any form.
struct HeldTarget {
  HeldTarget(unsigned index, unsigned flags);
  HeldTarget(const HeldTarget&) = delete;
  HeldTarget& operator=(const HeldTarget&) = delete;

  /// A copy, since a callback may load another in its place.
  Path path;
  Target target;
};

/// Takes a flight's points to JavaScript, a chunk at a time. Returns whether the last is finite.
LEADSHOT_ONLY_WITH(trace) bool sendPoints(FunctionRef<void(FunctionRef<void(const Vec3&)>)> trace);

}  // namespace leadshot::wasm
