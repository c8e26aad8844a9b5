// Flights under quadratic drag, which have to be flown.
#pragma once

#include "leadshot/physics.hpp"
#include "math/vectors.hpp"

namespace leadshot {

/// A launch and three nudged copies, from which finite differences give the flight's derivatives.
using Bundle = Lanes<4>;

/// In the frame of the wind. Of a Bundle, lane 0 chooses the strides.
template <class T>
struct AirState {
  Vector3<T> position;
  Vector3<T> airspeed;
  /// In stepped physics, always that of a step.
  double time = 0;
  double steps = 0;
  /// The length of the next exact stride in continuous physics, or 0 before the first.
  double stride = 0;
};

/// Continuous and stepped physics in one form: a step is Euler's method on ratesAt().
class Air {
 public:
  /// The error of a rough flight, as a share of its length. An exact one's is about 3e-8.
  static constexpr double kRoughError = 1e-3;

  template <class T>
  struct Rates {
    Vector3<T> velocity;
    Vector3<T> acceleration;
  };

  explicit Air(const Physics& physics);

  /// Goes one stride toward `until`, and returns whether there is further to go. A stepped flight
  /// stops on the last step before it. When `budget` runs out, the position is NaN.
  bool advance(AirState<double>& state, double until, bool rough, int& budget) const;
  /// Where each lane is at `until`, roughly. `state` is left as advance() leaves it.
  Vector3<Bundle> flyRoughly(AirState<Bundle>& state, double until, int& budget) const;

  Rates<double> ratesOf(const Vec3& airspeed) const;
  /// For a state that has advanced all the way to `time`.
  Vec3 positionAt(const AirState<double>& state, double time) const;

 private:
  template <class T>
  Rates<T> ratesAt(const Vector3<T>& airspeed) const;
  template <class T>
  bool takeStride(AirState<T>& state, double until, bool rough, int& budget) const;
  template <class T>
  void leap(AirState<T>& state, const Rates<T>& first, double span) const;
  bool takeAdaptiveStride(AirState<double>& state, double until, double resistance) const;

  double dt_;
  double stepsPerTime_ = kUnlimited;
  Vec3 pull_;
  double linearDrag_;
  double quadraticDrag_;
  /// The rate at which a fall settles at terminal velocity.
  double settling_;
  /// An engine step: the velocity that gravity adds before the drag, the share that linear drag
  /// keeps, the time for which drag acts before the move, and the move itself.
  Vec3 kickBeforeDrag_;
  double keep_ = 1;
  double dragBeforeMove_ = 0;
  double moveShare_ = 1;
  Vec3 moveDrift_;
};

}  // namespace leadshot
