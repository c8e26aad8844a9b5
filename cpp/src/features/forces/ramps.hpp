// What the models share whose flights are made of ramps.
#pragma once

#include "core/flight_model.hpp"
#include "features/forces/ramp.hpp"
#include "features/gaps/lever.hpp"

namespace leadshot {

class RampModel : public FlightModel {
 public:
  constexpr RampModel()
      : FlightModel({.hitError = 5e-10,
                     .touchOfDistance = 1e-11,
                     .touchOfGap = 1e-11,
                     .minimumPrecision = 1e-7,
                     .edgePrecision = 1e-10,
                     .sameSpeed = 1e-5,
                     .sameTime = 1e-6,
                     .rangePrecision = 1e-7,
                     .rangeMargin = 1e-6,
                     .provesBounds = false,
                     .fitsKernels = false,
                     .gap = GapKind::partial}) {}

  Vec3 positionAt(Trajectory& flight, double time) const override {
    return follow(flight, time, &RampState::position);
  }
  Vec3 velocityAt(Trajectory& flight, double time) const override {
    return follow(flight, time, &RampState::velocity);
  }
  double straightFor(Trajectory& flight, double time, double tolerance) const override;
  Summit summit(Trajectory& flight, double until) const override;
  Gap gapTo(const Problem& problem, const Vec3& point, double time, double accuracy) const override;

 protected:
  ~RampModel() = default;

 private:
  /// One part of the ramps' states at a time, as a vector.
  virtual Vec3 follow(Trajectory& flight, double time, double RampState::* part) const = 0;
  virtual Inversion invert(const Problem& problem, const Vec3& goal, double time, double lever,
                           const Vec3& guess) const = 0;
};

}  // namespace leadshot
