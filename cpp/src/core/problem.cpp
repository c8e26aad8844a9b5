#include "core/problem.hpp"

#include "core/flight_model.hpp"
#include "core/hooks.hpp"
#include "kernels/chase.hpp"

namespace leadshot {

AimOptions withoutJudges(AimOptions options) {
  options.blocked = {};
  options.accept = {};
  options.blockedBy = {};
  options.radius.reset();
  options.extent.reset();
  options.blast.reset();
  return options;
}

Problem::Problem(const Request& request, double wait)
    : request(request),
      setup(request.setup),
      delay(request.options.delay + wait),
      from(request.from + request.options.shooterVelocity * delay),
      inherited(inheritedFrom(request.options.shooterVelocity, setup.options.inherit)),
      trend(trendOf(request.course, from)) {
  trend.centre = advanced(trend.centre, delay);
  trend.centre.position = trend.centre.position + request.aimOffset;
  start = targetAt(0);
  distance = length(start);
}

Problem Problem::after(double wait) const {
  return wait == 0 ? *this : Problem(request, delay - request.options.delay + wait);
}

Vec3 Problem::targetAt(double time) const {
  if (isPolynomial()) return advanced(trend.centre, time).position;
  return offsetAt(request.course, delay + time, from) + request.aimOffset;
}

bool Problem::isProvable() const {
  return trend.known && setup.model->traits.provesBounds && !setup.ruleIsFlown;
}

bool Problem::isTooClose() const { return distance <= setup.options.barrel + kLeastDistance; }

double Problem::tolerance(double travel) const {
  // Half of the promise. The other half is for rounding, or for the integrator's own error.
  return setup.model->traits.hitError * greater(greater(1.0, distance), travel);
}

double Problem::targetSpeed(double time) const {
  return length(trend.centre.velocity - inherited) + trend.wobbleSpeed +
         length(trend.centre.acceleration) * time;
}

Shot Problem::plan(double time, const Aim& aim) const {
  return {.velocity = aim.direction * aim.speed + inherited,
          .direction = aim.direction,
          .speed = aim.speed,
          .origin = from + aim.direction * setup.options.barrel,
          .delay = delay,
          .time = time};
}

Shot Problem::report(double time, const Aim& aim, double miss) const {
  Shot shot = plan(time, aim);
  shot.miss = miss;
  shot.impact = offsetAt(request.course, delay + time, {});
  const bool hit = miss <= tolerance(aim.speed * time) && aim.speed < kAbsurdSpeed;
  shot.status = hit ? Status::hit : Status::outOfRange;
  return shot;
}

Shot Problem::fire(double time, const Aim& aim) const {
  if (request.wantsSeeds) return report(time, aim, 0);
  const auto flownAt = [&](double speed) {
    const Aim tried{aim.direction, speed};
    int budget = kReserveBudget;
    const Vec3 flown = Trajectory{setup, plan(time, tried), budget}.at(time);
    request.work.budget -= kReserveBudget - budget;
    return report(time, tried,
                  length(aim.direction * setup.options.barrel + flown - targetAt(time)));
  };
  Shot shot = flownAt(aim.speed);
  if (setup.jumpRate > 0) {
    // On the very edge of a jump, the game's rounding would choose the side. So it is left.
    const Shot slower = flownAt(aim.speed * (1 - kClearOfJump));
    const Shot faster = flownAt(aim.speed * (1 + kClearOfJump));
    if (abs(slower.miss - faster.miss) > tolerance(aim.speed * time) / 2)
      shot = slower.miss < faster.miss ? slower : faster;
  }
  return shot.hit() && request.turns() ? firedAsTurned(*this, shot) : shot;
}

}  // namespace leadshot
