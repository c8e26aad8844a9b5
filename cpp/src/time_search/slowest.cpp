// Descends to a local minimum of the speed, and then searches for any time that needs less.
#include "time_search/slowest.hpp"

#include "core/flight_model.hpp"
#include "core/refine.hpp"
#include "time_search/limits.hpp"
#include "time_search/roots.hpp"

namespace leadshot {
namespace {

/// Speeds that differ by less than this share are level.
constexpr double kLevel = 1e-6;

class Descent {
 public:
  Descent(const Problem& problem, const Scale& scale, double precision)
      : problem_(problem),
        traits_(problem.setup.model->traits),
        scale_(scale),
        precision_(traits_.provesBounds ? traits_.minimumPrecision : precision) {}

  /// Looks at times in growing steps. Returns whether the speed is still least at the horizon.
  bool survey() {
    for (double time = scale_.quick / 2; problem_.request.work.budget >= 0; time *= kSpanGrowth) {
      const double speed = tryTime(lesser(time, scale_.horizon));
      if (!(time < scale_.horizon))
        return speed <= speed_ * (1 + 1e-9) && speed > 0 && speed < kUnlimited;
      if (best_.time < time && endsBy(problem_, speedCone(problem_, speed_), time)) break;
    }
    return false;
  }

  TimedAim finish() {
    // An earlier dip than the survey's first time is left to the search below.
    descend(best_.time / kSpanGrowth, lesser(best_.time * kSpanGrowth, scale_.horizon));
    for (int round = 0; round < 64 && speed_ > 0 && findSlower(); ++round) {
    }
    // The barrel alone may reach the target's way, so that some shot needs no speed at all. Or a
    // shot may stop on the target, and hit at all later times. The first such time is taken.
    if (speed_ < 0 || staysOnTarget()) {
      forEachRoot(problem_, scale_, speedCone(problem_, greater(0.0, speed_ * (1 + kLevel))),
                  Arc::low, [&](const Gap& root) {
                    best_ = root;
                    return false;
                  });
    }
    return {best_.time, aimAcross(problem_, best_)};
  }

 private:
  double tryTime(double time) {
    const Gap gap = gapAt(problem_, time, kRough);
    const double speed = speedAcross(problem_, gap);
    if (speed < speed_) {
      best_ = gap;
      speed_ = speed;
    }
    return speed;
  }

  bool staysOnTarget() const {
    if (traits_.provesBounds) return false;
    const Gap sooner = gapAt(problem_, 0.9 * best_.time, kRough);
    return sooner.error == 0 && abs(speedAcross(problem_, sooner) / speed_ - 1) < kLevel / 8;
  }

  void descend(double from, double to) {
    best_ = refineSlowest(problem_, from, best_, to, precision_);
    speed_ = speedAcross(problem_, best_);
  }

  /// Looks for a span of time in which a slightly slower shot is more than enough.
  bool findSlower() {
    const double margin = greater(traits_.sameSpeed, 4 * precision_);
    const double before = speed_;
    const Cone cone = speedCone(problem_, before * (1 - margin));
    double from = 0;
    bool found = false;
    const auto tryUntil = [&](double to) {
      if (from > 0) {
        const Gap middle = sampleAt(problem_, cone, (from + to) / 2).gap;
        found = speedAcross(problem_, middle) < before * (1 - margin / 2);
        if (found) best_ = middle;
      }
      if (found) descend(from, to);
      from = to;
      return !found;
    };
    forEachRoot(problem_, scale_, cone, Arc::low,
                [&](const Gap& root) { return tryUntil(root.time); });
    if (!found && from > 0) tryUntil(scale_.horizon);
    return found;
  }

  const Problem& problem_;
  const ModelTraits& traits_;
  const Scale& scale_;
  double precision_;
  Gap best_{0, problem_.start, 1};
  double speed_ = kUnlimited;
};

}  // namespace

std::optional<TimedAim> searchSlowest(const Problem& problem, double precision) {
  const Scale scale = scaleOf(problem);
  Descent descent(problem, scale, precision);
  if (descent.survey() && scale.patience < scale.horizon) return std::nullopt;
  return descent.finish();
}

TimedAim slowestLaunch(const Problem& problem) {
  const FlightModel& model = *problem.setup.model;
  const double precision = model.traits.minimumPrecision;
  std::optional<TimedAim> slowest = model.slowest(problem, precision);
  if (!slowest) slowest = searchSlowest(problem, precision);
  if (slowest) return *slowest;
  Scale scale = scaleOf(problem);
  scale.horizon = scale.patience;
  Descent descent(problem, scale, precision);
  descent.survey();
  TimedAim patient = descent.finish();
  // Slower is always possible, so a limit on the speed need not be what stops the shot.
  const double maxSpeed = topSpeedAlong(problem.setup, patient.aim.direction);
  if (patient.aim.speed <= maxSpeed) return patient;
  const Cone allowed = speedCone(problem, maxSpeed * (1 - model.traits.sameSpeed));
  forEachRoot(problem, scaleOf(problem), allowed, Arc::low, [&](const Gap& root) {
    patient = {root.time, aimAcross(problem, root)};
    return false;
  });
  return patient;
}

}  // namespace leadshot
