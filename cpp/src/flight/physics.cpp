#include "leadshot/physics.hpp"

#include "flight/step_order.hpp"
#include "math/lanes.hpp"

namespace leadshot {

LinearStep stepOf(StepOrder order, double dt, double keep) {
  LinearStep step;
  for (const Stage stage : stagesOf(order)) {
    if (stage == Stage::gravity) {
      step.kick += dt;
    } else if (stage == Stage::drag) {
      step.keep *= keep;
      step.kick *= keep;
    } else {
      step.move = step.keep * dt;
      step.drop = step.kick * dt;
    }
  }
  return step;
}

std::optional<StepOrder> orderOf(const Physics& physics) {
  const LinearStep& step = physics.step;
  const auto isLike = [](double a, double b) { return abs(a - b) <= 1e-12 * abs(a); };
  for (int shift = 0; shift < kStepOrders; ++shift) {
    const auto order =
        static_cast<StepOrder>((static_cast<int>(physics.order) + shift) % kStepOrders);
    const LinearStep plain = stepOf(order, physics.dt, step.keep);
    if (isLike(plain.move, step.move) && isLike(plain.kick, step.kick) &&
        isLike(plain.drop, step.drop))
      return order;
  }
  return std::nullopt;
}

Physics continuous(const ContinuousOptions& options) {
  return {.gravity = options.gravity,
          .wind = options.wind,
          .drag = options.drag,
          .quadraticDrag = options.quadraticDrag,
          .acceleration = options.acceleration,
          .fallGravity = options.fallGravity,
          .maxFallSpeed = options.maxFallSpeed,
          .thrust = options.thrust,
          .topSpeed = options.topSpeed};
}

Physics stepped(const SteppedOptions& options) {
  Physics physics =
      continuous({options.gravity, 0, options.quadraticDrag, options.wind, options.acceleration,
                  options.fallGravity, options.maxFallSpeed, options.thrust, options.topSpeed});
  double keep = options.keep;
  if (const std::optional<Vec3>& each = options.keepByAxis) {
    // The linear part sets the scale of a search, which the fall does most to.
    const Vec3 pull = physics.pull();
    keep = abs(pull.y) >= greater(abs(pull.x), abs(pull.z)) ? each->y
           : abs(pull.x) >= abs(pull.z)                     ? each->x
                                                            : each->z;
    if (*each != Vec3{keep, keep, keep}) physics.keepByAxis = each;
  }
  physics.dt = options.dt;
  physics.step = stepOf(options.order, options.dt, keep);
  physics.order = options.order;
  physics.firstKeep = options.firstKeep;
  return physics;
}

Physics custom(const CustomOptions& options) {
  Physics physics = stepped({options.dt, options.gravity});
  physics.ownStep = options.step;
  physics.controls = options.controls;
  // Without a step it must not pass for plain gravity.
  physics.maxFlights = options.step ? options.maxFlights : 0;
  return physics;
}

Physics colliding(const Physics& physics, const Collisions& collisions,
                  std::optional<int> maxFlights) {
  Physics among = physics;
  among.collisions = collisions;
  // A physics that is refused stays so, and no surfaces are dropped in silence.
  const bool refused = physics.maxFlights == 0 || physics.collisions.any();
  among.maxFlights = refused ? 0 : maxFlights.value_or(physics.maxFlights);
  return among;
}

}  // namespace leadshot
