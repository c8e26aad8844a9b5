#include "features/forces/ramp.hpp"

#include "flight/step_order.hpp"
#include "math/roots.hpp"

namespace leadshot {
namespace {

/// What a launch past the clamp counts for, as a share of a free one. With none, the gap would have
/// a cliff. With much, its roots would be poor seeds for the true hits.
constexpr double kClampedShare = 0.1;

/// As a share of the velocity, more than a loop and a formula differ by, and less than
/// kClearOfJump.
constexpr double kTie = 1e-12;

class Run {
 public:
  Run(const Ramp& ramp, double launch) : ramp_(ramp), dt_(ramp.flight.dt), state_{0, launch} {}

  RampState until(double time, int& budget, bool isUnderWay) {
    const double whole = dt_ > 0 ? stepBefore(ramp_.flight, time) : time;
    double left = whole;
    if (ramp_.firstKeep > 0 && !isUnderWay) {
      const double moved = takeStep(lesser(time, dt_), ramp_.firstKeep);
      if (whole == 0) {
        state_.velocity = moved;
        return state_;
      }
      left -= dt_;
    }
    while (left > dt_ / 2) {
      budget -= 4;
      if (budget < 0) return {NAN, NAN};
      left -= dt_ > 0 ? takeSteps(left) : takePiece(left);
    }
    if (dt_ > 0) state_.velocity = takeStep(time - whole, ramp_.keep);
    // Without steps, a clamp acts at once.
    if (dt_ == 0 && time == 0) state_.velocity = bounded(state_.velocity, ramp_.least, ramp_.most);
    return state_;
  }

 private:
  bool pullChanges() const { return ramp_.forwardPull != ramp_.backwardPull; }
  double pullAt(double velocity) const {
    return velocity > 0 ? ramp_.forwardPull : ramp_.backwardPull;
  }
  /// The change of the velocity for each unit of carry.
  double rateUnder(double pull) const {
    return pull * ramp_.kick - ramp_.flight.drag * (state_.velocity - ramp_.wind);
  }

  /// The velocity at which the gravity stage next changes, on from `seen`.
  double edgeAhead(double seen, double pull, double rate) const {
    const double clamp = (rate > 0 ? ramp_.most : ramp_.least) - pull * dt_;
    if (!pullChanges() || (rate > 0) == (pull == ramp_.forwardPull && seen >= 0)) return clamp;
    return rate > 0 ? lesser(0.0, clamp) : greater(0.0, clamp);
  }

  /// Infinite if drag does not let it get so far.
  double timeToCarry(double carry) const {
    const double left = 1 - ramp_.flight.drag * carry;
    if (!(carry >= 0 && left > 0)) return kUnlimited;
    // ln(x)/(x − 1), formed from the rounded x so that it stays exact for weak drag.
    return carry * (left == 1 ? 1 : log(left) / (left - 1));
  }

  void coast(double pull, double span) {
    const LinearFlight& flight = ramp_.flight;
    const Basis<double> basis = smoothBasis(flight, span);
    const double airspeed = state_.velocity - ramp_.wind;
    state_.position += (flight.gain * airspeed + flight.drift.x * pull) * basis.carry +
                       flight.pull.x * pull * basis.fall + ramp_.wind * span;
    state_.positionSlope += flight.gain * basis.carry * state_.velocitySlope;
    state_.velocity += rateUnder(pull) * basis.carry;
    state_.velocitySlope *= basis.carryRate;
  }

  /// Continuous physics. Like takeSteps(), it returns the time that it took.
  double takePiece(double left) {
    const double velocity = bounded(state_.velocity, ramp_.least, ramp_.most);
    if (velocity != state_.velocity) state_.velocitySlope = 0;
    state_.velocity = velocity;
    const bool turns = velocity == 0 && rateUnder(ramp_.backwardPull) > 0;
    const double pull = turns ? ramp_.forwardPull : pullAt(velocity);
    const double rate = rateUnder(pull);
    if (rate == 0 && velocity < ramp_.most) {
      coast(pull, left);
      return left;
    }
    const double edge = edgeAhead(velocity, pull, rate);
    if (edge == velocity || rate == 0) {
      state_.position += velocity * left;
      return left;
    }
    // A faster launch also turns round later.
    if (turns && state_.position != 0) state_.velocitySlope *= rate / rateUnder(ramp_.backwardPull);
    const double span = lesser(left, timeToCarry((edge - velocity) / rate));
    coast(pull, span);
    if (span < left) state_.velocity = edge;
    return span;
  }

  double takeSteps(double left) {
    const double seenShare = comesBefore(ramp_.order, Stage::drag, Stage::gravity) ? ramp_.keep : 1;
    const double velocity = state_.velocity;
    const double seen = ramp_.wind + (velocity - ramp_.wind) * seenShare;
    if (pullChanges() && abs(seen) < kTie * abs(ramp_.wind)) state_.isTied = true;
    const double pull = pullAt(seen);
    const double kicked = seen + pull * dt_;
    if (kicked > ramp_.most || kicked < ramp_.least) {
      const double moved = takeStep(dt_, ramp_.keep);
      if (state_.velocity != velocity) return dt_;
      state_.position += moved * (left - dt_);
      return left;
    }
    const double rate = rateUnder(pull);
    // Rounding can put an edge that this step just reaches a little behind.
    const double carry = abs((edgeAhead(seen, pull, rate) - seen) / (seenShare * rate));
    const double span = lesser(left, stepBefore(ramp_.flight, timeToCarry(carry)) + dt_);
    coast(pull, span);
    const double next = ramp_.wind + (state_.velocity - ramp_.wind) * seenShare;
    const double rounding = kTie * (abs(seen) + abs(ramp_.wind));
    if (pullChanges() && abs(next) <= rounding) state_.isTied = true;
    if (pullChanges() && seen <= 0 && next > 0) {
      const double slope = state_.velocitySlope * seenShare;
      const double lastStep =
          rateUnder(pull) * ramp_.flight.stepCarry * dt_ * seenShare / ramp_.keep;
      const double before = ramp_.wind + (next - ramp_.wind - pull * dt_ * ramp_.keep) / ramp_.keep;
      if (span > dt_ && abs(before) <= rounding) state_.isTied = true;
      state_.roomBelow = next / slope;
      state_.roomAbove = (lastStep - next) * ramp_.keep / slope;
    }
    return span;
  }

  /// One step as the game takes it, whose move lasts for `span`. Returns the velocity of the move.
  double takeStep(double span, double keep) {
    double moved = 0;
    double& velocity = state_.velocity;
    for (const Stage stage : stagesOf(ramp_.order)) {
      if (stage == Stage::gravity) {
        const double kicked = velocity + pullAt(velocity) * dt_;
        velocity = bounded(kicked, ramp_.least, ramp_.most);
        if (velocity != kicked) state_.velocitySlope = 0;
      } else if (stage == Stage::drag) {
        velocity = ramp_.wind + (velocity - ramp_.wind) * keep;
        state_.velocitySlope *= keep;
      } else {
        moved = velocity;
        state_.position += velocity * span;
        state_.positionSlope += state_.velocitySlope * span;
      }
    }
    return moved;
  }

  const Ramp& ramp_;
  double dt_;
  RampState state_;
};

/// The launch from which on the first gravity stage clamps it.
double firstClamped(const Ramp& ramp) {
  const double seen = ramp.most - ramp.forwardPull * ramp.flight.dt;
  if (!comesBefore(ramp.order, Stage::drag, Stage::gravity)) return seen;
  return ramp.wind + (seen - ramp.wind) / ramp.keep;
}

}  // namespace

Ramp rampAlong(const Vec3& axis, const detail::Setup& setup) {
  const Physics& physics = setup.options.physics;
  const Vec3 squares{axis.x * axis.x, axis.y * axis.y, axis.z * axis.z};
  const double keep = physics.keepByAxis ? dot(*physics.keepByAxis, squares) : physics.step.keep;
  const Physics unit{.gravity = {1, 0, 0},
                     .drag = physics.drag,
                     .dt = physics.dt,
                     .step = stepOf(setup.order, physics.dt, keep)};
  const LinearFlight flight = linearPartOf(unit);
  const double pull = dot(physics.pull(), axis);
  return {.axis = axis,
          .flight = flight,
          .kick = physics.dt > 0 ? unit.step.kick / (flight.stepCarry * physics.dt) : 1,
          .keep = physics.dt > 0 ? keep : 1,
          .firstKeep = physics.firstKeep.value_or(0),
          .order = setup.order,
          .wind = flight.drag > 0 || physics.firstKeep ? dot(physics.wind, axis) : 0,
          .backwardPull = pull,
          .forwardPull = pull};
}

RampState rampAt(const Ramp& ramp, double launch, double time, int& budget, bool isUnderWay) {
  return Run(ramp, launch).until(time, budget, isUnderWay);
}

RampLaunch rampLaunchFor(const Ramp& ramp, double goal, double time, double lever, double guess,
                         int& budget) {
  const double carry = time / (1 + ramp.flight.drag * time);
  const double clamped = firstClamped(ramp);
  const double reach = (abs(ramp.forwardPull) * time + abs(ramp.wind)) * time + abs(goal);
  double slope = 1;
  const auto excessAt = [&](double velocity) {
    const RampState end = rampAt(ramp, velocity, time, budget);
    const double extra = velocity > clamped ? kClampedShare * carry : 0;
    const double excess =
        end.position + lever * velocity + extra * greater(0.0, velocity - clamped) - goal;
    slope = end.positionSlope + lever + extra;
    return Tangent{excess, greater(slope, 1e-3 * carry), 1e-14 * (reach + abs(velocity) * carry),
                   excess < 0 ? end.roomAbove : end.roomBelow};
  };
  const double first = guess > ramp.least ? guess : goal / (carry + lever);
  return {findRootByNewton(excessAt, ramp.least, first, kUnlimited), slope};
}

}  // namespace leadshot
