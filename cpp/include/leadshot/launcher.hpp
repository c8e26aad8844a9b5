#pragma once

#include <span>

#include "leadshot/batch.hpp"
#include "leadshot/detail/setup.hpp"
#include "leadshot/options.hpp"
#include "leadshot/shot.hpp"
#include "leadshot/target.hpp"

namespace leadshot {

class Search;

/// Aims shots. It never allocates, throws or changes, so threads can share one.
class Launcher {
 public:
  explicit Launcher(const LauncherOptions& options);

  /// Null, or which option is wrong. With a wrong option, each shot is Status::invalid.
  const char* error() const { return setup_.error; }
  const LauncherOptions& options() const { return setup_.options; }
  /// For the bindings. It is not API.
  const detail::Setup& setup() const { return setup_; }

  /// The preferred valid hit, or else the best try.
  Shot aim(const Vec3& from, const Target& target, const AimOptions& options = {}) const;
  /// Every valid hit, earliest first.
  ShotList aimAll(const Vec3& from, const Target& target, const AimOptions& options = {}) const;
  /// The same as aim(), in pieces. With bad input it is done at once, and its shot is invalid.
  Search search(const Vec3& from, const Target& target, const AimOptions& options = {}) const;
  /// Gives each row the bits that aim() gives it.
  void aimMany(const Batch& batch, const BatchResult& result) const;
  /// Gives each shooter the best target that it can hit, and the bits that aim() gives that shot.
  /// Ties go to the lower row. A target with a bad number is passed over.
  void pick(const Crowd& crowd, const PickResult& result) const;

  /// `time` counts from launch. NaN if a simulated flight would need too many steps.
  Vec3 positionAt(const Launch& launch, double time) const;
  /// Calls `visit` with `segments` + 1 points at equal times, from launch until `time`.
  void trace(const Launch& launch, double time, std::size_t segments,
             FunctionRef<void(const Vec3&)> visit) const;
  /// The farthest horizontal reach at this height above `from`: 0 if none, infinity if unbounded.
  /// It is that of the free flight, since it has no place among surfaces.
  double range(double height = 0) const;

 private:
  friend Launcher unclamped(const Launcher& launcher);

  detail::Setup setup_;
};

}  // namespace leadshot
