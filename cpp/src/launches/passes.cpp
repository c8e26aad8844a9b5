#include "launches/passes.hpp"

#include "core/flight_model.hpp"

namespace leadshot {
namespace {

/// Later bounces are mostly those that die out, and tell no routes apart.
constexpr double kLongestRoute = 1000;

/// The order of the bounces counts, and so does the side from which each comes.
double routeAfter(double route, const Bounce& bounce) {
  if (route > kLongestRoute) return route;
  return 2.3 * route + 3 + dot(bounce.normal, {1.9, 1.1, 0.47});
}

}  // namespace

double routeUntil(Trajectory& flight, double time) {
  double route = 0;
  for (double since = 0; route <= kLongestRoute;) {
    const Bounce bounce = flight.model->contactAfter(flight, since, time * (1 - 1e-6));
    if (bounce.normal == Vec3{}) break;
    route = routeAfter(route, bounce);
    since = bounce.time;
  }
  return route;
}

/// Between samples, projectile and target are taken to move straight.
void forEachPass(const Problem& problem, Trajectory& flight, double end, int mostBounces,
                 Vec3& extent, FunctionRef<void(const RoughPass&)> visit) {
  const detail::Setup& setup = problem.setup;
  const Vec3 muzzle = flight.origin - problem.from;
  const double longest = end / (problem.isPolynomial() ? 4 : 24);
  Vec3 last = muzzle - problem.start;
  double route = 0;
  bool closes = false;
  for (double time = 0; time < lesser(end, setup.model->endOf(flight));) {
    const double tolerance = 0.01 * problem.distance + 0.03 * length(last);
    const double stride =
        bounded(setup.model->straightFor(flight, time, tolerance), end / 96, longest);
    const Bounce bounce = setup.model->contactAfter(flight, time, lesser(end, time + stride));
    const Vec3 flown = flight.at(bounce.time);
    const double next = lesser(bounce.time, setup.model->endOf(flight));
    const bool isLast = next >= lesser(end, setup.model->endOf(flight));
    const Vec3 offset = muzzle + flown - problem.targetAt(next);
    if (!isFinite(offset)) return;
    widen(extent, offset);
    widen(extent, bounce.normal);
    const Vec3 way = offset - last;
    const double share = -dot(last, way) / (dot(way, way) + 1e-300);
    if (setup.fixedTime > 0) {
      if (isLast) visit({end, length(muzzle + flown - problem.targetAt(end)), route});
    } else if (share < 1 ? share > 0 || closes : isLast) {
      // A little inside the piece, so that a nudge stays on its side of a bounce.
      const double part = bounded(share, 0.02, 0.98);
      visit({time + (next - time) * part, length(last + way * bounded(share, 0.0, 1.0)), route});
    }
    closes = share >= 1;
    if (bounce.normal != Vec3{}) {
      if (--mostBounces < 0) return;
      route = routeAfter(route, bounce);
    } else if (!(next > time)) {
      // The stride has underflowed.
      return;
    }
    last = offset;
    time = next;
  }
}

}  // namespace leadshot
