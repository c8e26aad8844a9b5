#include "features/simulation/step_rule.hpp"

namespace leadshot {
namespace {

Vec3 scaledByAxis(const Vec3& v, const Vec3& factors) {
  return {v.x * factors.x, v.y * factors.y, v.z * factors.z};
}

}  // namespace

Vec3 freePart(const Vec3& v, const Supports& supports) {
  constexpr double kRounding = 1e-12;
  if (!supports.any()) return v;
  const Vec3 part = across(across(v, supports.first), supports.second);
  return length(part) > kRounding * length(v) ? part : Vec3{};
}

StepRule::StepRule(const detail::Setup& setup, bool isFirstStep, const Supports* supports)
    : physics_(&setup.options.physics),
      supports_(supports),
      // With the clamps last, a continuous flight ends each step within them.
      stages_(stagesOf(physics_->dt > 0 ? setup.order : StepOrder::dragGravityMove).data()),
      gravity_(physics_->gravity),
      down_(setup.down),
      maxFall_(physics_->maxFallSpeed),
      risingPull_(physics_->pull()),
      fallingPull_(gravity_ * physics_->fallGravity + physics_->acceleration),
      clamps_(physics_->hasClamp()) {
  const Physics& physics = *physics_;
  while (stages_[moveStage_] != Stage::move) ++moveStage_;
  const Vec3 ones{1, 1, 1};
  keep_ = physics.keepByAxis.value_or(ones * physics.step.keep);
  if (isFirstStep && physics.firstKeep) keep_ = ones * *physics.firstKeep;
  loss_ = physics.dt > 0 ? (ones - keep_) * (1 / physics.dt) : ones * physics.drag;
  drags_ = loss_ != Vec3{} || physics.quadraticDrag > 0;
  if (supports == nullptr) return;
  for (Vec3* v : {&gravity_, &down_, &risingPull_, &fallingPull_}) *v = freePart(*v, *supports);
  maxFall_ /= length(down_);
  down_ = unitOr(down_, {});
}

/// A game cuts the fall and then the speed. In the limit of short steps, that is the nearest
/// velocity that keeps both clamps, which is taken `atOnce` so that a long step has the same
/// conditions.
LEADSHOT_INLINE unsigned StepRule::clamp(Vec3& velocity, bool atOnce) const {
  const double top = physics_->topSpeed;
  const double fall = dot(velocity, down_);
  const Vec3 level = velocity - down_ * fall;
  const double most = maxFall_;
  if (atOnce && fall > most && top < kUnlimited) {
    const double speed = length(velocity);
    if (fall * top <= most * speed) {
      velocity = velocity * (top / speed);
      return speedIsCut;
    }
    if (const double room = top * top - most * most; room > 0 && dot(level, level) > room) {
      velocity = down_ * most + level * sqrt(room / dot(level, level));
      return fallIsCut | speedIsCut;
    }
  }
  if (fall > most) velocity = level + down_ * most;
  const bool tooFast = dot(velocity, velocity) > top * top;
  if (tooFast) velocity = velocity * (top / length(velocity));
  return (fall > most ? fallIsCut : 0) | (tooFast ? speedIsCut : 0);
}

LEADSHOT_OUTLINE unsigned StepRule::run(State& state, double span, std::size_t firstStage,
                                        std::size_t endStage) const {
  const Physics& physics = *physics_;
  const bool inSteps = physics.dt > 0;
  Vec3 velocity = state.velocity;
  unsigned mode = 0;
  for (std::size_t index = firstStage; index < endStage; ++index) {
    const Stage stage = stages_[index < 3 ? index : index - 3];
    if (stage == Stage::move) {
      state.position = state.position + velocity * span;
    } else if (stage == Stage::gravity) {
      // Without steps, no drag must come between the start of a step and this test.
      if (physics.fallGravity != 1 &&
          dot(inSteps ? velocity : state.velocity, gravity_) > fallsFrom)
        mode |= falls;
      velocity = velocity + (mode == 0 ? risingPull_ : fallingPull_) * span;
      if (physics.thrust != 0) {
        if (dot(velocity, state.velocity) < 0) mode |= turnsRound;
        const double speed = length(velocity);
        const double pushed = speed + physics.thrust * span;
        const bool moves = speed > 0 && pushed > 0;
        velocity = velocity * (moves ? pushed / speed : 0);
        if (!moves) mode |= stops;
      }
      // A long step across the sphere of the top speed also ends outside it.
      const bool slows = !inSteps && dot(velocity - state.velocity, state.velocity) < 0;
      if (clamps_) mode |= clamp(velocity, !inSteps && span > 0);
      if (slows && (mode & (fallIsCut | speedIsCut)) == speedIsCut) mode &= ~speedIsCut;
    } else if (drags_) {
      const Vec3 air = velocity - physics.wind;
      const Vec3 kept =
          span == physics.dt ? scaledByAxis(air, keep_) : air - scaledByAxis(air, loss_) * span;
      const double resistance = physics.quadraticDrag > 0 ? physics.quadraticDrag * length(air) : 0;
      velocity = physics.wind + kept * greater(0.0, 1 - resistance * span);
      if (supports_ != nullptr) velocity = freePart(velocity, *supports_);
    }
  }
  state.velocity = velocity;
  return mode;
}

Vec3 StepRule::beforeMove(const Vec3& velocity) const {
  State state{{}, velocity};
  run(state, physics_->dt, 0, moveStage_);
  return state.velocity;
}

Vec3 StepRule::nextMove(const Vec3& velocity) const {
  State state{{}, velocity};
  run(state, physics_->dt, moveStage_ + 1, moveStage_ + 3);
  return state.velocity;
}

Vec3 StepRule::afterMove(const Vec3& velocity) const {
  State state{{}, velocity};
  run(state, physics_->dt, moveStage_ + 1, 3);
  return state.velocity;
}

}  // namespace leadshot
