#pragma once

#include <cstddef>
#include <cstdint>
#include <span>

#include "leadshot/level.hpp"
#include "leadshot/options.hpp"
#include "leadshot/path.hpp"
#include "leadshot/physics.hpp"
#include "leadshot/shot.hpp"

namespace leadshot {

/// A vector column with an array for each part, as an ECS stores it. A null part counts as zeros.
struct SplitColumn {
  const double* x = nullptr;
  const double* y = nullptr;
  const double* z = nullptr;
};

/// Each that has a part takes the place of the Batch's column of its name.
struct SplitColumns {
  SplitColumn from{}, shooterVelocity{}, position{}, velocity{}, acceleration{}, facing{};
};

/// Rows of shooters and targets, in the caller's buffers. Vectors are interleaved, with
/// `dimensions` numbers a row. A null column counts as zeros.
struct Batch {
  std::size_t rows = 0;
  /// 2 or 3.
  std::size_t dimensions = 3;
  const double* from = nullptr;
  /// Whether `from` holds one row for all.
  bool sharedFrom = false;
  const double* shooterVelocity = nullptr;

  const double* position = nullptr;
  const double* velocity = nullptr;
  const double* acceleration = nullptr;

  /// With a path, each target is one number of `distance` and one of `speed`.
  const Path* path = nullptr;
  const double* distance = nullptr;
  const double* speed = nullptr;

  /// As in AimOptions. Without `facing`, no launcher has to turn.
  const double* delay = nullptr;
  const double* facing = nullptr;
  const SplitColumns* split = nullptr;
  /// As in AimOptions, for all rows.
  std::span<const Level> blockedBy{};
  double clearance = 0;
  /// One for each shooter, or with `sharedMount` one for all.
  const Mount* mount = nullptr;
  bool sharedMount = false;
};

/// One entry a row, and `dimensions` of them in `velocity`. They must not overlap the batch.
struct BatchResult {
  double* velocity = nullptr;
  double* time = nullptr;
  Status* status = nullptr;
  /// Filled if the batch has `facing`, unless it is null.
  double* delay = nullptr;
};

/// Shooters that each choose one of the targets.
struct Crowd {
  /// Its `rows` are the shooters. The columns of the targets have `targetRows`.
  Batch batch{};
  std::size_t targetRows = 0;
  /// Only targets that are now so near count. `ranges` has one for each shooter, in its place.
  double range = kUnlimited;
  const double* ranges = nullptr;
  /// For each target. Without it, the soonest hit is chosen.
  const double* priority = nullptr;
};

struct PickResult {
  /// The row of each shooter's target, or −1.
  std::int32_t* target = nullptr;
  BatchResult shots{};
};

}  // namespace leadshot
