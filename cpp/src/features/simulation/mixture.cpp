// An exact flight in steps takes each of them. Any other takes strides: it crosses one in 1, 2, 3 …
// steps, and extrapolates to the game's own step length, which is 0 in continuous physics. That
// needs a smooth flight, so a stride ends where a clamp or the fall sets in, or thrust turns round.
#include "features/simulation/mixture.hpp"

namespace leadshot {
namespace {

/// Beside the conditions of the step.
constexpr unsigned kRises = 32;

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

Mixture::Mixture(const detail::Setup& setup, const Vec3& velocity, bool rough, bool knowsTop,
                 bool isUnderWay, const Supports* supports)
    : setup_(&setup),
      rule_(setup, !isUnderWay, supports),
      rough_(rough),
      knowsTop_(knowsTop),
      isFirstStep_(setup.options.physics.firstKeep && !isUnderWay),
      dt_(setup.flight.dt),
      state_{{}, velocity} {
  const Physics& physics = setup.options.physics;
  if (dt_ == 0) rule_.step(state_, 0);
  const double speed = length(state_.velocity);
  const double airspeed = length(state_.velocity - physics.wind);
  const double drag = (rule_.loss() + physics.quadraticDrag * airspeed) * airspeed;
  ownTime_ = speed / (setup.gravity + abs(physics.thrust) + drag + 1e-300);
  stride_ = ownTime_ / 3;
  mode_ = modeAt(state_);
}

/// A stride also ends at the top, so that the highest point is one that is visited.
unsigned Mixture::modeAt(State state) const {
  const unsigned rising = knowsTop_ && dot(state.velocity, setup_->up) > 0 ? kRises : 0;
  return rising |
         rule_.step(state, dt_ > 0 ? dt_ : 1e-6 * (time_ + lesser(ownTime_, 1e12)) + 1e-100);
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
    rule_.step(state_, dt_);
    time_ = (first + taken) * dt_;
    if (knowsTop_) noteHeight();
  }
}

/// One short step, in which the conditions may change.
void Mixture::crossChange(double span) {
  const State start = state_;
  const bool fell = (rule_.step(state_, span) & StepRule::falls) != 0;
  const double before = dot(start.velocity, setup_->down);
  const double after = dot(state_.velocity, setup_->down);
  // The other pull acts for the part of the step after the turn.
  if ((before > 0) != (after > 0))
    state_.velocity =
        state_.velocity + rule_.extraPull() * ((fell ? -span : span) * after / (after - before));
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
      if (rule_.step(finest, each) == (mode_ & ~kRises)) continue;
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

/// That in which a change of conditions is crossed.
double Mixture::shortestStride(double end) const {
  const Physics& physics = setup_->options.physics;
  const bool hasCorner = physics.maxFallSpeed < physics.topSpeed && physics.topSpeed < kUnlimited;
  const double scale = lesser(time_ + ownTime_, end);
  double least = scale * (rough_ ? kRoughChange : hasCorner ? kCornerChange : kExactChange);
  if (physics.thrust != 0 && setup_->gravity > 0 && !rough_) {
    const double untilStop = length(state_.velocity) / (setup_->gravity + abs(physics.thrust));
    least = bounded(untilStop / 8, kReversalChange * scale, least);
  }
  // A share of a denormal time can be 0.
  return greater(least, greater(1e-12 * lesser(end, 1.0) + 1e-300, 6 * dt_));
}

void Mixture::advance(double until, int& budget) {
  const double end = dt_ > 0 ? stepBefore(setup_->flight, until) : until;
  while (end - time_ > dt_ / 2) {
    if (--budget < 0) {
      state_.position = {NAN, NAN, NAN};
      return;
    }
    if (isFirstStep_) {
      takeSteps(1);
      isFirstStep_ = false;
      rule_ = StepRule(*setup_);
      mode_ = modeAt(state_);
      continue;
    }
    const double left = end - time_;
    if (dt_ > 0 && !rough_) {
      const double steps = lesser(floor(left / dt_ + 0.5), 64.0);
      budget -= static_cast<int>(steps);
      takeSteps(steps);
      continue;
    }
    const double shortest = shortestStride(end);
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
  const Vec3 velocity = rule_.beforeMove(state_.velocity);
  return {state_.position + velocity * (time - time_), velocity};
}

}  // namespace leadshot
