#include "core/motion.hpp"

#include "core/hooks.hpp"

namespace leadshot {
namespace {

/// Null for any other form.
const MovingTarget* runnerOf(const Course& course) {
  return course.landing == nullptr ? std::get_if<MovingTarget>(&course.target) : nullptr;
}

}  // namespace

Target asStepped(const Target& target, double lead) {
  const MovingTarget* runner = runnerOf({target});
  return runner != nullptr ? Target{asStepped(*runner, lead)} : target;
}

bool isValid(const Target& target) {
  const MovingTarget* runner = runnerOf({target});
  if (runner == nullptr) return isValidForm(target);
  return inBounds(runner->position) && inBounds(runner->velocity) && inBounds(runner->acceleration);
}

double goneAfter(const Target& target) {
  return runnerOf({target}) != nullptr ? kUnlimited : formGoneAfter(target);
}

Vec3 offsetAt(const Course& course, double time, const Vec3& origin) {
  const MovingTarget* runner = runnerOf(course);
  return runner != nullptr ? runnerOffset(*runner, time, origin)
                           : formOffsetAt(course, time, origin);
}

Trend trendOf(const Course& course, const Vec3& origin) {
  const MovingTarget* runner = runnerOf(course);
  return runner != nullptr ? Trend{seenFrom(*runner, origin)} : formTrend(course, origin);
}

Bend wobbleBend(const Course& course, double from, double to) {
  return runnerOf(course) != nullptr ? Bend{} : formBend(course, from, to);
}

double cornerNear(const Course& course, double time) {
  return runnerOf(course) != nullptr ? NAN : formCornerNear(course, time);
}

}  // namespace leadshot
