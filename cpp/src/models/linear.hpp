// Gravity, linear drag and wind, continuous or in steps. The launch for a time is one division.
#pragma once

#include "core/flight_model.hpp"

namespace leadshot {

/// linear.cpp flies it, linear_bounds.cpp has its proofs, and linear_shortcuts.cpp its direct
/// solves.
class LinearModel final : public FlightModel {
 public:
  using FlightModel::FlightModel;

  Vec3 positionAt(Trajectory& flight, double time) const override;
  Vec3 velocityAt(Trajectory& flight, double time) const override;
  double straightFor(Trajectory& flight, double time, double tolerance) const override;
  Summit summit(Trajectory& flight, double until) const override;
  bool climbIgnoresHeading(const detail::Setup& /*setup*/) const override { return true; }

  Gap gapTo(const Problem& problem, const Vec3& point, double time, double accuracy) const override;

  ConeBend bendBetween(const Problem& problem, const Cone& cone, const Sample& a,
                       const Sample& b) const override;
  bool endsBy(const Problem& problem, const Cone& cone, double time) const override;

  std::optional<Shot> outermostHit(const Problem& problem, const Cone& cone,
                                   Arc arc) const override;
  std::optional<Shot> onlyHit(const Problem& problem) const override;
  std::optional<TimedAim> slowest(const Problem& problem, double precision) const override;
};

}  // namespace leadshot
