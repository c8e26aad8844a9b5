#include "features/drag/air.hpp"

#include <array>
#include <type_traits>

#include "flight/step_order.hpp"

namespace leadshot {
namespace {

/// The length of a leap, in units of the time in which drag changes the flight.
constexpr double kRoughLeap = 0.45;
constexpr double kExactLeap = 0.04;
/// The error allowed in an adaptive stride, as a share of the speed.
constexpr double kStrideError = 3e-8;
/// A leap costs four steps, so one over fewer than this gains nothing.
constexpr double kLeastLeap = 5;

// The Runge–Kutta pair of Dormand and Prince (1980). The last row gives the fifth-order result.
constexpr std::array<std::array<double, 6>, 6> kTableau{{
    {1.0 / 5},
    {3.0 / 40, 9.0 / 40},
    {44.0 / 45, -56.0 / 15, 32.0 / 9},
    {19372.0 / 6561, -25360.0 / 2187, 64448.0 / 6561, -212.0 / 729},
    {9017.0 / 3168, -355.0 / 33, 46732.0 / 5247, 49.0 / 176, -5103.0 / 18656},
    {35.0 / 384, 0, 500.0 / 1113, 125.0 / 192, -2187.0 / 6784, 11.0 / 84},
}};
constexpr std::array<double, 7> kErrorWeights{
    71.0 / 57600, 0, -71.0 / 16695, 71.0 / 1920, -17253.0 / 339200, 22.0 / 525, -1.0 / 40};

LEADSHOT_INLINE Vec3 leader(const Vec3& v) { return v; }
LEADSHOT_INLINE Vec3 leader(const Vector3<Bundle>& v) { return laneOf(v, 0); }

}  // namespace

Air::Air(const Physics& physics)
    : dt_(physics.dt),
      pull_(physics.pull()),
      linearDrag_(physics.drag),
      quadraticDrag_(physics.quadraticDrag),
      settling_(sqrt(physics.quadraticDrag * length(physics.pull()))) {
  if (dt_ == 0) return;
  const LinearStep& step = physics.step;
  stepsPerTime_ = 1 / dt_;
  pull_ = physics.pull() * (step.kick / dt_);
  linearDrag_ = (1 - step.keep) / dt_;
  keep_ = step.keep;
  moveShare_ = step.move / dt_;
  moveDrift_ = physics.pull() * (step.drop / dt_);
  if (comesBefore(physics.order, Stage::gravity, Stage::drag))
    kickBeforeDrag_ = physics.pull() * dt_;
  if (comesBefore(physics.order, Stage::drag, Stage::move)) dragBeforeMove_ = dt_;
}

template <class T>
LEADSHOT_INLINE Air::Rates<T> Air::ratesAt(const Vector3<T>& airspeed) const {
  if (dt_ == 0) {
    return {airspeed,
            spread<T>(pull_) - airspeed * (linearDrag_ + quadraticDrag_ * length(airspeed))};
  }
  const Vector3<T> dragged = airspeed + spread<T>(kickBeforeDrag_);
  // Drag can stop the projectile within a step, but never turns it back.
  const T resistance = lesser(quadraticDrag_ * length(dragged), T(stepsPerTime_));
  return {
      (airspeed - dragged * (resistance * dragBeforeMove_)) * T(moveShare_) + spread<T>(moveDrift_),
      (spread<T>(pull_) - airspeed * T(linearDrag_)) - dragged * (resistance * keep_)};
}

Air::Rates<double> Air::ratesOf(const Vec3& airspeed) const { return ratesAt(airspeed); }

/// Four stages that match span/dt of the engine's steps to fourth order. docs/method.md has the
/// weights. With dt = 0 they are the classic Runge–Kutta method's.
template <class T>
LEADSHOT_INLINE void Air::leap(AirState<T>& state, const Rates<T>& first, double span) const {
  const double share = dt_ / span;
  const double reach = 1 - share;
  const double outer = (1 + share) / (6 * reach);
  const double third = 2 * outer * (1 - 2 * share) / reach;
  const double middle = (1 - 3 * share) * reach / (2 + 2 * share);
  const std::array<std::array<double, 3>, 3> stages{{{reach / 2, 0, 1 - 2 * outer - third},
                                                     {reach / 2 - middle, middle, third},
                                                     {share, 1 - 2 * share, outer}}};
  Rates<T> last = first;
  Rates<T> sum{first.velocity * T(outer), first.acceleration * T(outer)};
  for (const auto& [ofFirst, ofLast, weight] : stages) {
    last = ratesAt((state.airspeed + first.acceleration * T(ofFirst * span)) +
                   last.acceleration * T(ofLast * span));
    sum = {sum.velocity + last.velocity * T(weight),
           sum.acceleration + last.acceleration * T(weight)};
  }
  state.position = state.position + sum.velocity * T(span);
  state.airspeed = state.airspeed + sum.acceleration * T(span);
}

bool Air::takeAdaptiveStride(AirState<double>& state, double until, double resistance) const {
  if (state.stride == 0) state.stride = 8 * sqrt(sqrt(kStrideError)) / (resistance + settling_);
  const double remaining = until - state.time;
  // The second bound keeps the method well inside its region of stability.
  const double h = lesser(lesser(remaining, state.stride), 0.8 / resistance);
  std::array<Vec3, 7> slopes;
  Vec3 airspeed = state.airspeed;
  Vec3 travel;
  Vec3 error;
  for (std::size_t stage = 0;; ++stage) {
    const Vec3 slope = pull_ - airspeed * (linearDrag_ + quadraticDrag_ * length(airspeed));
    slopes[stage] = slope;
    error = error + slope * kErrorWeights[stage];
    if (stage == kTableau.size()) break;
    travel = travel + airspeed * kTableau.back()[stage];
    airspeed = state.airspeed;
    for (std::size_t i = 0; i < stage; ++i)
      airspeed = airspeed + slopes[i] * (h * kTableau[stage][i]);
    airspeed = airspeed + slope * (h * kTableau[stage][stage]);
  }

  const double allowed = kStrideError * greater(length(state.airspeed), length(airspeed));
  const double excess = h * length(error) / (allowed + 1e-300);
  // A stride that was cut short by the caller says nothing about how long the next may be.
  if (h < remaining || excess > 1) state.stride = h * bounded(0.85 / sqrt(sqrt(excess)), 0.2, 3.0);
  if (excess > 1) return true;

  state.position = state.position + travel * h;
  state.airspeed = airspeed;
  state.time = h < remaining ? state.time + h : until;
  return h < remaining;
}

template <class T>
LEADSHOT_INLINE bool Air::takeStride(AirState<T>& state, double until, bool rough,
                                     int& budget) const {
  const double stepsLeft = floor(until * stepsPerTime_) - state.steps;
  if (dt_ > 0 ? !(stepsLeft > 0) : !(state.time < until)) return false;
  budget -= 8;
  if (budget < 0) {
    state.position = spread<T>({NAN, NAN, NAN});
    return false;
  }

  Rates<T> rates = ratesAt(state.airspeed);
  const double speed = length(leader(state.airspeed));
  const double resistance = linearDrag_ + quadraticDrag_ * speed;
  // The share by which the velocity will still change, or the position where the flight stops.
  const double unsettled =
      length(leader(rates.acceleration)) /
      (lesser(resistance, stepsPerTime_) * (speed + length(leader(state.position)) / until));
  // An explicit method would crawl from here on.
  const bool settled = unsettled < (rough ? 1e-4 : 1e-9);
  if constexpr (std::is_same_v<T, double>) {
    if (dt_ == 0 && !rough && !settled) return takeAdaptiveStride(state, until, resistance);
  }

  double span = kUnlimited;
  if (!settled && rough) {
    span = (unsettled < 0.05 ? 2.5 : 1) * kRoughLeap / (resistance + 0.7 * settling_);
  } else if (!settled) {
    // The airspeed has a corner at the top of a steep flight.
    const double corner = bounded(settling_ / (4 * quadraticDrag_ * speed + 1e-300), 1.0, 20.0);
    span = kExactLeap / (resistance + corner * settling_);
  }
  double steps = lesser(stepsLeft, floor(span * stepsPerTime_));
  const bool stepwise = dt_ > 0 && !settled && steps < kLeastLeap;
  if (stepwise) steps = lesser(stepsLeft, rough ? 3.0 : 8.0);
  const double remaining = until - state.time;
  span = dt_ > 0 ? steps * dt_ : lesser(span, remaining);

  if (settled) {
    state.position = state.position + rates.velocity * T(span);
  } else if (stepwise) {
    Vector3<T> position = state.position;
    Vector3<T> airspeed = state.airspeed;
    for (int left = static_cast<int>(steps);; rates = ratesAt(airspeed)) {
      position = position + rates.velocity * T(dt_);
      airspeed = airspeed + rates.acceleration * T(dt_);
      if (--left == 0) break;
    }
    state.position = position;
    state.airspeed = airspeed;
  } else {
    leap(state, rates, span);
  }

  if (dt_ == 0) {
    state.time = span < remaining ? state.time + span : until;
    return span < remaining;
  }
  state.steps += steps;
  state.time = state.steps * dt_;
  return steps < stepsLeft;
}

bool Air::advance(AirState<double>& state, double until, bool rough, int& budget) const {
  return takeStride(state, until, rough, budget);
}

Vector3<Bundle> Air::flyRoughly(AirState<Bundle>& state, double until, int& budget) const {
  // Four lanes cost about half as much again as one.
  while (takeStride(state, until, true, budget)) budget -= 4;
  if (dt_ == 0) return state.position;
  return state.position + ratesAt(state.airspeed).velocity * Bundle(until - state.time);
}

Vec3 Air::positionAt(const AirState<double>& state, double time) const {
  return state.position + ratesOf(state.airspeed).velocity * (time - state.time);
}

}  // namespace leadshot
