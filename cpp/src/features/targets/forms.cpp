// Each form of target is one group of overloads here.
#include "core/hooks.hpp"
#include "features/targets/landing.hpp"
#include "features/targets/legs.hpp"
#include "math/elementary.hpp"

namespace leadshot {
namespace {

// Defaults, for forms with no wobble or no corners.

Bend bend(const auto& /*target*/, double /*from*/, double /*to*/) { return {}; }
double corner(const auto& /*target*/, double /*time*/) { return NAN; }

// Turning: a helix about the axis of the turn.

struct Helix {
  double rate;
  Vec3 alongAxis;
  Vec3 forward;
  Vec3 inward;
};

Helix helixOf(const TurningTarget& target) {
  const double rate = length(target.turn);
  if (rate < 1e-100) return {1, target.velocity, {}, {}};
  const Vec3 axis = target.turn * (1 / rate);
  const Vec3 forward = across(target.velocity, axis);
  return {rate, target.velocity - forward, forward, cross(axis, forward)};
}

bool valid(const TurningTarget& target) {
  return inBounds(target.position) && inBounds(target.velocity) && inBounds(target.turn);
}

Vec3 offset(const TurningTarget& target, double time, const Vec3& origin) {
  const Helix helix = helixOf(target);
  // Half angles, because 1 − cos loses the digits of a slow turn.
  const auto [sine, cosine] = sineCosine(helix.rate * time / 2);
  return (target.position - origin) + helix.alongAxis * time +
         (helix.forward * cosine + helix.inward * sine) * (2 * sine / helix.rate);
}

Trend trend(const TurningTarget& target, const Vec3& origin) {
  const Helix helix = helixOf(target);
  const double speed = length(helix.forward);
  const Vec3 centre = (target.position - origin) + helix.inward * (1 / helix.rate);
  return {{centre, helix.alongAxis},
          speed / helix.rate,
          speed,
          speed > 0 ? 2 * kPi / helix.rate : kUnlimited};
}

Bend bend(const TurningTarget& target, double from, double to) {
  const Helix helix = helixOf(target);
  const double speed = length(helix.forward);
  const Bend arc = Bend::ofCurve(speed * helix.rate, to - from);
  return {lesser(arc.maxPositionError, 2 * speed / helix.rate),
          lesser(arc.maxVelocityError, 2 * speed)};
}

// On a path.

double distanceAt(const PathTarget& target, double time) {
  return target.distance + target.speed * time;
}

bool valid(const PathTarget& target) {
  return target.path != nullptr && !target.path->waypoints.empty() && inBounds(target.distance) &&
         inBounds(target.speed);
}

Vec3 offset(const PathTarget& target, double time, const Vec3& origin) {
  const double distance = distanceAt(target, time);
  return legAt(*target.path, distance).offsetAt(distance, origin);
}

Trend trend(const PathTarget& target, const Vec3& origin) {
  if (target.speed == 0) return {{offset(target, 0, origin)}};
  const Path& path = *target.path;
  const double speed = abs(target.speed);
  return {
      {path.centre - origin}, path.radius, speed, path.loop ? path.length() / speed : kUnlimited};
}

Bend bend(const PathTarget& target, double from, double to) {
  const double middle = distanceAt(target, (from + to) / 2);
  const double reach = abs(target.speed) * (to - from) / 2;
  const Leg leg = legAt(*target.path, middle);
  // The slack keeps rounding from turning one whole leg into two.
  const double slack = 1e-15 * (abs(target.distance) + abs(target.speed) * to);
  if (middle - reach >= leg.first - slack && middle + reach <= leg.last + slack) return {};
  return {lesser(reach, 2 * target.path->radius), 2 * abs(target.speed)};
}

double corner(const PathTarget& target, double time) {
  const double distance = distanceAt(target, time);
  const Leg leg = legAt(*target.path, distance);
  const double nearest = distance - leg.first < leg.last - distance ? leg.first : leg.last;
  return (nearest - target.distance) / target.speed;
}

// Landing on a floor: its shadow there is the trend, and its height the wobble.

Vec3 offset(const LandingTarget& target, double time, const Vec3& origin) {
  return runnerOffset(target.level, time, origin) + target.up * target.climbAt(time);
}

double fastestRise(const LandingTarget& target) {
  return greater(abs(target.rise), abs(target.rise + target.lift * target.time));
}

Trend trend(const LandingTarget& target, const Vec3& origin) {
  const double top =
      target.rise > 0 ? target.height + target.climbAt(target.rise / -target.lift) : 0;
  return {seenFrom(target.shadow, origin), greater(abs(target.height), top), fastestRise(target)};
}

Bend bend(const LandingTarget& target, double from, double to) {
  // The slack keeps rounding from putting the landing inside a span that ends on it.
  const double slack = 1e-15 * to;
  if (from >= target.time - slack) return {};
  if (to <= target.time + slack) return Bend::ofCurve(abs(target.lift), to - from);
  const double speed = fastestRise(target);
  return {speed * lesser((to - from) / 2, target.time - from), 2 * speed};
}

double corner(const LandingTarget& target, double /*time*/) { return target.time; }

// Any function of time.

bool valid(const FunctionTarget& target) { return target.positionAt && target.until >= 0; }

Vec3 offset(const FunctionTarget& target, double time, const Vec3& origin) {
  return target.positionAt(time) - origin;
}

Trend trend(const FunctionTarget& /*target*/, const Vec3& /*origin*/) {
  return {.centre = {}, .known = false};
}

/// std::visit can throw, which would link the C++ runtime into the WebAssembly.
/// The first form is the core's own.
template <std::size_t Index = 1>
auto withForm(const auto& action, const Target& target) {
  if constexpr (Index + 1 < std::variant_size_v<Target>) {
    if (target.index() != Index) return withForm<Index + 1>(action, target);
  }
  return action(*std::get_if<Index>(&target));
}

auto withForm(const auto& action, const Course& course) {
  return course.landing != nullptr ? action(*course.landing) : withForm(action, course.target);
}

}  // namespace

bool isValidForm(const Target& target) {
  return withForm([](const auto& form) { return valid(form); }, target);
}

double formGoneAfter(const Target& target) {
  if (const auto* creep = std::get_if<PathTarget>(&target)) return exitTime(*creep);
  const auto* function = std::get_if<FunctionTarget>(&target);
  return function != nullptr ? function->until : kUnlimited;
}

Vec3 formOffsetAt(const Course& course, double time, const Vec3& origin) {
  return withForm([&](const auto& form) { return offset(form, time, origin); }, course);
}

Trend formTrend(const Course& course, const Vec3& origin) {
  return withForm([&](const auto& form) { return trend(form, origin); }, course);
}

Bend formBend(const Course& course, double from, double to) {
  return withForm([&](const auto& form) { return bend(form, from, to); }, course);
}

double formCornerNear(const Course& course, double time) {
  return withForm([&](const auto& form) { return corner(form, time); }, course);
}

}  // namespace leadshot
