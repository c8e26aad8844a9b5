// Quadratic drag. There is no closed form, so the launch for a time is found by flying.
#pragma once

#include "core/flight_model.hpp"
#include "flight/bounds.hpp"

namespace leadshot {

/// Its gaps are in quadratic_drag_shooting.cpp, and its direct solves in *_shortcuts.cpp.
class QuadraticDragModel final : public FlightModel {
 public:
  using FlightModel::FlightModel;

  Vec3 positionAt(Trajectory& flight, double time) const override;
  Vec3 velocityAt(Trajectory& flight, double time) const override;
  double straightFor(Trajectory& flight, double time, double tolerance) const override;
  Summit summit(Trajectory& flight, double until) const override;

  Gap gapTo(const Problem& problem, const Vec3& point, double time, double accuracy) const override;
  double fastestLaunch(const Problem& problem) const override;
  bool findsEveryLaunch(const Problem& problem) const override;

  ConeBend bendBetween(const Problem& problem, const Cone& cone, const Sample& a,
                       const Sample& b) const override;
  double sampledLength(const detail::Setup& setup) const override {
    return 3 / setup.options.physics.quadraticDrag;
  }
  bool endsBy(const Problem& problem, const Cone& cone, double time) const override;

  std::optional<Shot> outermostHit(const Problem& problem, const Cone& cone,
                                   Arc arc) const override;
  std::optional<TimedAim> slowest(const Problem& problem, double precision) const override;
};

}  // namespace leadshot
