// Any mixture of the forces that a Physics can name. It has no closed form, and is flown by the
// game's own rule for one step.
#pragma once

#include "features/simulation/step_rule.hpp"

namespace leadshot {

class Mixture {
 public:
  using State = StepRule::State;

  /// Thrust turns round with the velocity, at once where that passes zero. That moment is placed to
  /// this share of the flight time.
  static constexpr double kReversalChange = 1e-9;

  /// A `rough` flight is good to about three digits. It costs more to know its top. One that
  /// `isUnderWay` has its first step behind it.
  Mixture(const detail::Setup& setup, const Vec3& velocity, bool rough, bool knowsTop,
          bool isUnderWay, const Supports* supports = nullptr);

  /// A stepped flight stops on the last step before `until`. When `budget` runs out, the position
  /// is NaN.
  void advance(double until, int& budget);
  /// At a time that it has advanced to. In steps, the velocity is that of the segment.
  State at(double time) const;

  double time() const { return time_; }
  bool knowsTop() const { return knowsTop_; }
  /// The highest point so far.
  double topTime() const { return topTime_; }
  double topHeight() const { return topHeight_; }

 private:
  unsigned modeAt(State state) const;
  double shortestStride(double end) const;
  void takeSteps(double steps);
  void crossChange(double span);
  bool tryStride(double span, int& budget);
  void noteHeight();

  const detail::Setup* setup_;
  StepRule rule_;
  bool rough_;
  bool knowsTop_;
  /// Whether `firstKeep` acts in the coming step.
  bool isFirstStep_;
  double dt_;
  /// About the time in which the launch velocity changes.
  double ownTime_;

  State state_;
  double time_ = 0;
  double topTime_ = 0;
  double topHeight_ = 0;
  /// The length that the next stride may have, and a time by which the conditions will change.
  double stride_;
  double barrier_ = kUnlimited;
  unsigned mode_ = 0;
};

}  // namespace leadshot
