// Minecraft's fishing rod, which casts the faster the steeper it points.
#include "rules/cone_rule.hpp"

namespace leadshot {
namespace {

/// The game casts at a slope of at most 5.
constexpr double kLeastCosine = 0.19611613513818404;
constexpr double kSameCosine = 1e-9;
constexpr double kTopSpeed = 0.6 + 0.5 / kLeastCosine;
/// The game takes away a bobber that is farther than this from the angler's feet.
constexpr double kLineLength = 32;
/// From those feet to where a cast starts.
constexpr double kTipAhead = 0.3;
constexpr double kTipHeight = 1.62;

double castSpeed(const detail::Setup& setup, const Vec3& direction) {
  const double cosine = greater(kLeastCosine, length(across(direction, setup.up)));
  return setup.options.rule.value * (0.6 + 0.5 / cosine);
}

/// No cast rises as far as the line is long, so only its end can be too far.
double excessOverLine(Trajectory& flight, double time) {
  const detail::Setup& setup = flight.setup;
  const Vec3 tip = headingOf(flight.direction, setup.up) * kTipAhead + setup.up * kTipHeight;
  return shareOff(length(tip + flight.at(time)), kLineLength);
}

/// Stretched by as much as the rod is slower that way than at its steepest.
Vec3 stretchedOffset(const Problem& problem, const Gap& gap) {
  const LauncherOptions& options = problem.setup.options;
  const Vec3 direction = unitOr(gap.offset, {});
  const double stretch = options.rule.value * kTopSpeed / castSpeed(problem.setup, direction);
  return gap.offset +
         direction * (greater(0.0, length(gap.offset) - options.barrel) * (stretch - 1));
}

class FishingRodRule final : public ConeRule {
 public:
  const char* prepare(detail::Setup& setup) const override {
    setup.limited = true;
    return ConeRule::prepare(setup);
  }
  double typicalSpeed(const detail::Setup& setup, double /*distance*/) const override {
    return setup.options.rule.value;
  }

  double speedAlong(const detail::Setup& setup, const Vec3& direction) const override {
    return castSpeed(setup, direction);
  }

  /// A mount tilts the launcher's own limits on the pitch, and not the game's.
  double overreach(Trajectory& flight, double time) const override {
    const double cosine = length(across(flight.direction, flight.setup.up));
    return cosine < kLeastCosine - kSameCosine ? kLeastCosine - cosine
                                               : excessOverLine(flight, time);
  }
  /// Just before the line ends.
  double cueAt(Trajectory& flight, double time) const override {
    return excessOverLine(flight, time) + 1e-6;
  }

  Cone cone(const Problem& problem) const override {
    Cone cone = speedCone(problem, problem.setup.options.rule.value * kTopSpeed);
    cone.flownOffset = stretchedOffset;
    cone.isWarped = true;
    return cone;
  }
};

}  // namespace

const LaunchRule& fishingRodRule() {
  static constexpr FishingRodRule kRule;
  return kRule;
}

}  // namespace leadshot
