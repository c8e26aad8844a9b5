#include "features/contacts/step_loop.hpp"

#include "features/contacts/rebound.hpp"

namespace leadshot {

StepLoop::StepLoop(const detail::Setup& setup, const FlightLeg& leg, int& budget)
    : rule_(setup), leg_(leg), dt_(setup.flight.dt), budget_(budget) {
  restart();
}

void StepLoop::restart() {
  step_ = 0;
  start = leg_.position;
  velocity = rule_.beforeMove(leg_.velocity);
  move();
}

void StepLoop::move() {
  end = start + velocity * dt_;
  hopTime = kUnlimited;
  rebound = velocity;
  if (!leg_.supports.any()) return;
  const Vec3& normal = leg_.supports.first;
  const double after = dot(end, normal) - leg_.level;
  if (!(after <= 0 && closesOn(normal, velocity))) return;
  hopTime = dt_ * shareUntilContact(dot(start, normal) - leg_.level, after);
  rebound = reboundOff({{}, normal, leg_.restitution, leg_.friction}, velocity);
  end = start + velocity * hopTime + rebound * (dt_ - hopTime);
}

void StepLoop::seek(double step) {
  if (step < step_) restart();
  while (step_ < step) {
    step_ += 1;
    --budget_;
    start = end;
    velocity = rule_.nextMove(rebound);
    move();
  }
}

Vec3 StepLoop::positionAt(double time) {
  seek(floor(time / dt_ + kOnStep));
  const double since = time - step_ * dt_;
  if (since <= kOnStep * dt_) return start;
  return start + velocity * lesser(since, hopTime) + rebound * greater(0.0, since - hopTime);
}

Vec3 StepLoop::velocityAt(double time) {
  seek(floor(time / dt_));
  return time - step_ * dt_ > hopTime ? rebound : velocity;
}

}  // namespace leadshot
