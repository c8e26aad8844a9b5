// An exact flight in steps takes each of them. Any other takes strides: it crosses one in 1, 2, 3 …
// steps, and extrapolates to the game's own step length, which is 0 in continuous physics. That
// needs a smooth flight, so a stride ends where a clamp or the fall sets in.
#include "flight/mixture.hpp"

#include "flight/step_order.hpp"

namespace leadshot {
namespace {

enum Condition : std::uint8_t { falls = 1, stops = 2, fallIsCut = 4, speedIsCut = 8, rises = 16 };

constexpr std::size_t kMostSteps = 8;
/// The error allowed in a stride, as a share of the speed.
constexpr double kExactError = 2e-8;
constexpr double kRoughError = 6e-3;
/// A change of conditions is placed to these shares of the flight time. The error is their square.
constexpr double kExactChange = 3e-5;
constexpr double kRoughChange = 4e-2;
/// Where one clamp takes over from the other, the error is not squared.
constexpr double kCornerChange = 1.5e-6;

}  // namespace

Mixture::Mixture(const detail::Setup& setup, const Vec3& velocity, bool rough, bool knowsTop)
    : setup_(&setup),
      rough_(rough),
      knowsTop_(knowsTop),
      dt_(setup.flight.dt),
      state_{{}, velocity} {
  const Physics& physics = setup.options.physics;
  // With the clamps last, a continuous flight ends each step within them.
  order_ = dt_ > 0 ? setup.order : StepOrder::dragGravityMove;
  risingPull_ = physics.pull();
  fallingPull_ = physics.gravity * physics.fallGravity + physics.acceleration;
  const Vec3 ones{1, 1, 1};
  loss_ = dt_ > 0 ? (ones - physics.keepByAxis.value_or(ones * physics.step.keep)) * (1 / dt_)
                  : ones * physics.drag;
  clamps_ = physics.hasClamp();
  drags_ = loss_ != Vec3{} || physics.quadraticDrag > 0;
  if (dt_ == 0) step(state_, 0);
  const double speed = length(state_.velocity);
  const double airspeed = length(state_.velocity - physics.wind);
  const double drag = (largestPart(loss_) + physics.quadraticDrag * airspeed) * airspeed;
  ownTime_ = speed / (setup.gravity + abs(physics.thrust) + drag + 1e-300);
  stride_ = ownTime_ / 3;
  mode_ = modeAt(state_);
}

/// A game cuts the fall and then the speed. In the limit of short steps, that is the nearest
/// velocity that keeps both clamps, which is taken `atOnce` so that a long step has the same
/// conditions.
LEADSHOT_INLINE unsigned Mixture::clamp(Vec3& velocity, bool atOnce) const {
  const Physics& physics = setup_->options.physics;
  const double top = physics.topSpeed;
  const double fall = dot(velocity, setup_->down);
  const Vec3 level = velocity - setup_->down * fall;
  const double most = physics.maxFallSpeed;
  if (atOnce && fall > most && top < kUnlimited) {
    const double speed = length(velocity);
    if (fall * top <= most * speed) {
      velocity = velocity * (top / speed);
      return speedIsCut;
    }
    if (const double room = top * top - most * most; room > 0 && dot(level, level) > room) {
      velocity = setup_->down * most + level * sqrt(room / dot(level, level));
      return fallIsCut | speedIsCut;
    }
  }
  if (fall > most) velocity = level + setup_->down * most;
  const bool tooFast = dot(velocity, velocity) > top * top;
  if (tooFast) velocity = velocity * (top / length(velocity));
  return (fall > most ? fallIsCut : 0) | (tooFast ? speedIsCut : 0);
}

LEADSHOT_OUTLINE unsigned Mixture::step(State& state, double span, bool fromMove) const {
  const Physics& physics = setup_->options.physics;
  const Vec3& down = setup_->down;
  Vec3 velocity = state.velocity;
  unsigned mode = 0;
  for (const Stage stage : stagesOf(order_)) {
    if (stage == Stage::move) {
      state.position = state.position + velocity * span;
      fromMove = false;
    } else if (fromMove) {
      continue;
    } else if (stage == Stage::gravity) {
      // Without steps, no drag must come between the start of a step and this test.
      if (physics.fallGravity != 1 && dot(dt_ > 0 ? velocity : state.velocity, down) > 0)
        mode |= falls;
      velocity = velocity + (mode == 0 ? risingPull_ : fallingPull_) * span;
      if (physics.thrust != 0) {
        const double speed = length(velocity);
        const bool moves = speed > 0 && speed + physics.thrust * span > 0;
        velocity = velocity * (moves ? 1 + physics.thrust * span / speed : 0);
        if (!moves) mode |= stops;
      }
      // A long step across the sphere of the top speed also ends outside it.
      const bool slows = dt_ == 0 && dot(velocity - state.velocity, state.velocity) < 0;
      if (clamps_) mode |= clamp(velocity, dt_ == 0 && span > 0);
      if (slows && (mode & (fallIsCut | speedIsCut)) == speedIsCut) mode &= ~speedIsCut;
    } else if (drags_) {
      const Vec3 air = velocity - physics.wind;
      const Vec3 kept = air - Vec3{air.x * loss_.x, air.y * loss_.y, air.z * loss_.z} * span;
      const double resistance = physics.quadraticDrag > 0 ? physics.quadraticDrag * length(air) : 0;
      velocity = physics.wind + kept * greater(0.0, 1 - resistance * span);
    }
  }
  state.velocity = velocity;
  return mode;
}

Vec3 Mixture::afterMove(const Vec3& velocity) const {
  State state{{}, velocity};
  step(state, dt_, true);
  return state.velocity;
}

/// A stride also ends at the top, so that the highest point is one that is visited.
unsigned Mixture::modeAt(State state) const {
  const unsigned rising = knowsTop_ && dot(state.velocity, setup_->up) > 0 ? rises : 0;
  return rising | step(state, dt_ > 0 ? dt_ : 1e-6 * (time_ + lesser(ownTime_, 1e12)) + 1e-100);
}

void Mixture::noteHeight() {
  const double height = dot(state_.position, setup_->up);
  if (!(height > topHeight_)) return;
  topHeight_ = height;
  topTime_ = time_;
}

void Mixture::takeSteps(double steps) {
  const double first = floor(time_ / dt_ + 0.5);
  for (int taken = 1; taken <= steps; ++taken) {
    step(state_, dt_);
    time_ = (first + taken) * dt_;
    if (knowsTop_) noteHeight();
  }
}

/// One short step, in which the conditions may change.
void Mixture::crossChange(double span) {
  const State start = state_;
  const bool fell = (step(state_, span) & falls) != 0;
  const double before = dot(start.velocity, setup_->down);
  const double after = dot(state_.velocity, setup_->down);
  // The other pull acts for the part of the step after the turn.
  if (before * after < 0)
    state_.velocity = state_.velocity + (fallingPull_ - risingPull_) *
                                            ((fell ? -span : span) * after / (after - before));
  state_.position = start.position + (start.velocity + state_.velocity) * (span / 2);
  time_ += span;
}

/// Neville's scheme. Returns whether it took the stride, and leaves the next one's length.
bool Mixture::tryStride(double span, int& budget) {
  std::array<State, kMostSteps> table;
  const double allowed = rough_ ? kRoughError : kExactError;
  const std::size_t most = rough_ ? 4 : kMostSteps;
  for (std::size_t steps = 1; steps <= most; ++steps) {
    const double each = span / static_cast<double>(steps);
    State& finest = table[steps - 1] = {{}, state_.velocity};
    budget -= static_cast<int>(steps) + 2;
    for (std::size_t taken = 0; taken < steps; ++taken) {
      if (step(finest, each) == (mode_ & ~rises)) continue;
      barrier_ = time_ + span;
      return false;
    }
    for (std::size_t i = steps - 1; i > 0; --i) {
      const double weight = (each - dt_) / (span / static_cast<double>(i) - each);
      table[i - 1] = {table[i].position + (table[i].position - table[i - 1].position) * weight,
                      table[i].velocity + (table[i].velocity - table[i - 1].velocity) * weight};
    }
    if (steps < 3) continue;
    const auto& [move, velocity] = table[0];
    const double error =
        length(velocity - table[1].velocity) + length(move - table[1].position) / span;
    const double speed = length(velocity) + length(state_.position) / (time_ + span);
    if (!(error <= allowed * speed)) continue;
    if (modeAt(table[0]) != mode_) {
      barrier_ = time_ + span;
      return false;
    }
    state_ = {state_.position + move, velocity};
    time_ += span;
    stride_ = greater(stride_, span * (steps == most ? 1 : steps + 1 == most ? 1.5 : 3));
    return true;
  }
  stride_ = span / 2;
  return false;
}

void Mixture::advance(double until, int& budget) {
  const double end = dt_ > 0 ? stepBefore(setup_->flight, until) : until;
  const Physics& physics = setup_->options.physics;
  const bool hasCorner = physics.maxFallSpeed < physics.topSpeed && physics.topSpeed < kUnlimited;
  while (end - time_ > dt_ / 2) {
    if (--budget < 0) {
      state_.position = {NAN, NAN, NAN};
      return;
    }
    const double left = end - time_;
    if (dt_ > 0 && !rough_) {
      const double steps = lesser(floor(left / dt_ + 0.5), 64.0);
      budget -= static_cast<int>(steps);
      takeSteps(steps);
      continue;
    }
    const double least = (rough_      ? kRoughChange
                          : hasCorner ? kCornerChange
                                      : kExactChange) *
                         lesser(time_ + ownTime_, end);
    // A share of a denormal time can be 0.
    const double shortest = greater(least, greater(1e-12 * lesser(end, 1.0) + 1e-300, 6 * dt_));
    // The way to a change of conditions is halved until it is short.
    const double way = barrier_ - time_;

    double span = lesser(left, greater(lesser(stride_, way > shortest ? way / 2 : way), shortest));
    if (dt_ > 0) span = floor(span / dt_ + 0.5) * dt_;
    if (span > shortest + dt_) {
      if (!tryStride(span, budget)) continue;
    } else {
      span > 8 * dt_ ? crossChange(span) : takeSteps(floor(span / dt_ + 0.5));
      const unsigned mode = modeAt(state_);
      if (mode != mode_ || time_ >= barrier_) barrier_ = kUnlimited;
      mode_ = mode;
      stride_ = greater(stride_, 2 * span);
    }
    if (span == left) time_ = end;
    noteHeight();
  }
}

Mixture::State Mixture::at(double time) const {
  if (dt_ == 0) return state_;
  State next{{}, state_.velocity};
  step(next, dt_);
  const Vec3 velocity = next.position * (1 / dt_);
  return {state_.position + velocity * (time - time_), velocity};
}

}  // namespace leadshot
