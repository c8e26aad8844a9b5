// All that the pipeline knows of how a projectile moves. features/list.cpp has the models.
#pragma once

#include <cstdint>
#include <optional>

#include "core/cone.hpp"
#include "core/trajectory.hpp"

namespace leadshot {

/// How much of a model's flights its gap shows.
enum class GapKind : std::uint8_t {
  whole,
  /// It leaves out clamped launches and jumps, so a root may miss.
  partial,
  none,
};

/// How finely a model's answers are known, and what it can promise.
struct ModelTraits {
  /// A hit misses by at most this share of its size.
  double hitError;
  /// An excess counts as zero within these shares of the target's distance and of the gap.
  double touchOfDistance;
  double touchOfGap;
  /// To these shares, a search places a smooth minimum, and the edge of a limit.
  double minimumPrecision;
  double edgePrecision;
  /// Speeds, and times of hits, that differ by less than these shares are the same.
  double sameSpeed;
  double sameTime;
  /// The launch of a range is placed to the first share. The range is given as the second share
  /// less than that flight, so that a search finds it.
  double rangePrecision;
  double rangeMargin;
  /// Whether its bounds are proven. Otherwise a search estimates them from samples.
  bool provesBounds;
  /// Whether the kernels in kernels/ describe it.
  bool fitsKernels;
  GapKind gap = GapKind::whole;
  /// Whether a flight can do anything, and end anywhere. `maxTime` then bounds it.
  bool isOpaque = false;

  bool searchesLaunches() const { return gap != GapKind::whole; }
  bool hasGap() const { return gap != GapKind::none; }
};

/// For a model that has no gap.
constexpr ModelTraits gaplessTraits(bool isOpaque) {
  return {.hitError = 5e-7,
          .touchOfDistance = 1e-8,
          .touchOfGap = 1e-8,
          .minimumPrecision = 1e-4,
          .edgePrecision = 1e-6,
          .sameSpeed = 1e-3,
          .sameTime = 1e-4,
          .rangePrecision = 1e-4,
          .rangeMargin = 1e-5,
          .provesBounds = false,
          .fitsKernels = false,
          .gap = GapKind::none,
          .isOpaque = isOpaque};
}

struct Bounce {
  double time;
  Vec3 normal{};
};

/// A model has no state: what it needs is in the Setup, the Trajectory or the call's Work.
class FlightModel {
 public:
  constexpr explicit FlightModel(const ModelTraits& traits) : traits(traits) {}

  /// Works out what all flights share. Returns null, or what is wrong with the options.
  virtual const char* prepare(detail::Setup& /*setup*/) const { return nullptr; }

  // Where a launch goes.

  virtual Vec3 positionAt(Trajectory& flight, double time) const = 0;
  /// The velocity that an engine would hold, and compare with its cap.
  virtual Vec3 velocityAt(Trajectory& flight, double time) const = 0;
  /// For how long from `time` on the flight stays within `tolerance` of a straight piece.
  virtual double straightFor(Trajectory& flight, double time, double tolerance) const = 0;
  /// When the flight has ended, if it has been followed to its end.
  virtual double endOf(Trajectory& /*flight*/) const { return kUnlimited; }
  /// Whether that end is a rest, at which a fuse burns on.
  virtual bool endsAtRest(Trajectory& /*flight*/) const { return false; }
  /// Whether none of its surfaces lies between two points, so long from now.
  virtual bool isClearBetween(const detail::Setup& /*setup*/, const Vec3& /*a*/, const Vec3& /*b*/,
                              double /*time*/) const {
    return true;
  }
  /// The first contact after `time`. If there is none by `until`, it has that time and no normal.
  virtual Bounce contactAfter(Trajectory& /*flight*/, double /*time*/, double until) const {
    return {until};
  }
  /// The highest point up to `until`, which may be infinite. It may skip what the flight has
  /// summed up.
  virtual Summit summit(Trajectory& flight, double until) const = 0;
  /// Whether the height of a flight depends on the upward part of its launch alone.
  virtual bool climbIgnoresHeading(const detail::Setup& /*setup*/) const { return false; }

  // Which launch hits a point at a time. A model with no gap needs nothing from here on.

  /// For a `time` above 0. `accuracy` is as in core/gap.hpp.
  virtual Gap gapTo(const Problem& /*problem*/, const Vec3& /*point*/, double time,
                    double /*accuracy*/) const {
    return {time, {NAN, NAN, NAN}};
  }
  /// No faster launch is tried.
  virtual double fastestLaunch(const Problem& /*problem*/) const { return kUnlimited; }
  /// Whether each launch that hits is one that gapTo() finds. If not, no miss is certain.
  virtual bool findsEveryLaunch(const Problem& /*problem*/) const { return true; }
  /// Whether there may be hits that lie near no root of the gap.
  virtual bool mayHideHits(const Problem& /*problem*/) const { return false; }

  // What it can promise.

  /// How far the flight and the target's trend bend the cone between two samples. A model that
  /// proves no bounds gives only what is too fine for samples to show.
  virtual ConeBend bendBetween(const Problem& /*problem*/, const Cone& /*cone*/,
                               const Sample& /*a*/, const Sample& /*b*/) const {
    return {};
  }
  /// Samples whose gaps lie farther apart than this say nothing of how the gap bends between them.
  virtual double sampledLength(const detail::Setup& /*setup*/) const { return kUnlimited; }
  /// Whether the cone has no root after `time`, for a target whose trend is known.
  virtual bool endsBy(const Problem& /*problem*/, const Cone& /*cone*/, double /*time*/) const {
    return false;
  }

  // Direct solves. Each gives nothing unless it can vouch for its answer.

  /// The hit at the first root of the rule's cone for the low arc, and at the last for the high.
  virtual std::optional<Shot> outermostHit(const Problem& /*problem*/, const Cone& /*cone*/,
                                           Arc /*arc*/) const {
    return std::nullopt;
  }
  /// The hit under `time` or the least speed, ignoring limits and walls.
  virtual std::optional<Shot> onlyHit(const Problem& /*problem*/) const { return std::nullopt; }
  /// The launch with the least speed, ignoring limits and walls. `precision` is that of its time.
  virtual std::optional<TimedAim> slowest(const Problem& /*problem*/, double /*precision*/) const {
    return std::nullopt;
  }

  const ModelTraits traits;

 protected:
  ~FlightModel() = default;
};

/// For how long a flight with at most this acceleration stays within `tolerance` of a chord.
inline double straightUnder(double acceleration, double tolerance) {
  return sqrt(8 * tolerance / acceleration);
}

}  // namespace leadshot
