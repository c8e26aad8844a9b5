#include "launches/along.hpp"

#include <utility>

#include "core/flight_model.hpp"
#include "math/roots.hpp"
#include "search/cheapest.hpp"

namespace leadshot {
namespace {

Trial trialOf(const LaunchSpace& space, double place, const Attempt& attempt, bool rough) {
  const bool exists =
      rough ? attempt.miss < kUnlimited : !attempt.rough && attempt.miss <= attempt.tolerance;
  if (!exists) return {place};
  const Problem turned = space.problem.after(attempt.wait);
  if (turned.isTooClose()) return {place};
  return {place, attempt.aim.speed, turned.report(attempt.time, attempt.aim, attempt.miss), rough};
}

/// Returns the index of the slowest sample. If that is `refused`, it goes on as far as `maxSpeed`.
std::size_t walkBothWays(HitCurve& curve, LaunchSpace& space, bool refused) {
  const Request& request = space.problem.request;
  const auto slowestIndex = [&] {
    std::size_t slowest = 0;
    for (std::size_t i = 1; i < curve.size(); ++i) {
      if (curve[i].aim.speed < curve[slowest].aim.speed) slowest = i;
    }
    return slowest;
  };
  // Nothing is known of walls between two samples, so those are taken anew, and closer together.
  const bool amongWalls = refused && request.options.blocked;
  if (amongWalls) {
    const Spot seed = curve[slowestIndex()].spot;
    curve.start(seed, curve.size() > 1 ? curve[1].spot - curve[0].spot : Spot{0, 0, 0, 1});
  }
  const int spared = space.spared;
  for (int way = 0; way < 2 && curve.size() > 0; ++way) {
    // Each way leaves most of the work for what follows.
    space.spared = request.work.budget - (request.work.budget - spared) / (3 - way);
    if (way > 0) curve.reverse();
    for (bool goesOn = true; goesOn;) {
      const double speed = curve[curve.size() - 1].aim.speed;
      const double least = curve[slowestIndex()].aim.speed;
      const double useful =
          refused ? lesser(space.setup.options.maxSpeed, 16 * greater(least, space.scale.speed))
                  : least;
      const bool steady = space.isCalm(speed) || space.setup.isOpaque;
      curve.longestStride = amongWalls && speed < 3 * least ? 0.08 : 1;
      goesOn = speed < (steady ? 1.03 : 2.5) * greater(useful, least) && curve.extend();
    }
  }
  curve.longestStride = 1;
  space.spared = spared;
  return slowestIndex();
}

}  // namespace

void catchRoots(HitCurve& curve, Corrector& corrector, std::size_t index, FoundHits& hits) {
  const auto sampleAt = [&](std::size_t i) {
    return Point{static_cast<double>(i + 1), curve[i].rows[kRuleRow]};
  };
  bool rough = greater(abs(sampleAt(index - 1).y), abs(sampleAt(index).y)) >= kRoughExcess;
  const auto excessAt = [&](double place) {
    const Attempt found = curve.at(place, rough);
    return found.miss < kUnlimited ? found.rows[kRuleRow] : NAN;
  };
  const auto catchAt = [&](double place) {
    const Attempt found = corrector.hitFrom(curve.at(place, rough).spot);
    const Shot shot = corrector.space.shotOf(found);
    hits.add(shot);
    return shot.hit() || corrector.isAtKnownEdge(found.spot);
  };
  const auto catchBetween = [&](const Point& a, const Point& b) {
    if (catchAt(findRoot(excessAt, a, b, lesser(kRoughExcess, abs(a.y - b.y) / 16), 0.05 / b.x).x))
      return;
    // Newton's method can be lost where a clamp leaves the rule nearly met for a long way.
    const bool wasRough = std::exchange(rough, false);
    catchAt(findRoot(excessAt, a, b, corrector.space.setup.model->traits.hitError, 1e-3 / b.x).x);
    rough = wasRough;
  };
  const Point last = sampleAt(index - 1);
  const Point next = sampleAt(index);
  if (last.y * next.y <= 0) return catchBetween(last, next);
  if (curve[index].time >= corrector.space.lastTime && abs(next.y) < kRoughExcess) catchAt(next.x);
  if (index < 2) return;

  // Two roots can lie around a sample that is nearer to zero than its neighbours.
  const Point first = sampleAt(index - 2);
  const double least = abs(last.y);
  const double most = greater(abs(first.y), abs(next.y));
  if (first.y * last.y <= 0 || least > lesser(abs(first.y), abs(next.y)) ||
      2 * least - most > kRoughExcess)
    return;
  const double sign = last.y < 0 ? -1 : 1;
  Point dip = findMinimum([&](double place) { return lesser(kUnlimited, sign * excessAt(place)); },
                          first.x, {last.x, least}, next.x, 0.04 / last.x);
  if (dip.y < -kRoughExcess) {
    dip.y *= sign;
    catchBetween(first, dip);
    catchBetween(dip, next);
  } else if (dip.y < kRoughExcess) {
    catchAt(greater(first.x, dip.x - 0.3));
    catchAt(lesser(next.x, dip.x + 0.3));
  }
}

double catchSlowest(HitCurve& curve, Corrector& corrector, FoundHits& hits) {
  LaunchSpace& space = corrector.space;
  const Request& request = space.problem.request;
  const std::size_t middle = walkBothWays(curve, space, false);
  const auto speedAt = [&](double place) {
    const Attempt found = curve.at(place, true);
    return found.miss < kUnlimited ? found.aim.speed : kUnlimited;
  };
  const auto place = static_cast<double>(middle + 1);
  const Point least =
      findMinimum(speedAt, greater(1.0, place - 1), {place, curve[middle].aim.speed},
                  lesser(static_cast<double>(curve.size()), place + 1), 0.03 / place);
  Attempt exact = curve.at(least.x, false);
  if (!space.shotOf(exact).hit()) exact = corrector.hitFrom(curve[middle].spot);
  const Shot slowest = space.shotOf(exact);
  const Breach breach = slowest.hit() ? judge(request, slowest).breach : Breach::wall;
  hits.add(slowest);
  if (breach == Breach::none) return slowest.speed;
  if (slowest.hit() && slowest.speed > 1.005 * space.setup.options.maxSpeed) return kUnlimited;

  const std::size_t first = walkBothWays(curve, space, true);
  const auto trialAt = [&](double at, bool rough) {
    return trialOf(space, at, curve.at(at, rough), rough);
  };
  const auto sampleAt = [&](std::size_t index) {
    return trialOf(space, static_cast<double>(index + 1), curve[index], true);
  };
  // An edge can be too sensitive to settle, or lie in a jump, so some allowed hit comes first.
  double safe = kUnlimited;
  for (double above = 0; safe == kUnlimited && above < kUnlimited && space.canFly();) {
    Trial next;
    for (std::size_t i = 0; i < curve.size(); ++i) {
      if (curve[i].aim.speed > above && curve[i].aim.speed < next.cost &&
          sampleAt(i).cost < kUnlimited)
        next = sampleAt(i);
    }
    above = next.cost;
    if (above == kUnlimited || judge(request, next.shot, true).breach != Breach::none) continue;
    const Shot hit =
        space.shotOf(corrector.hitFrom(curve[static_cast<std::size_t>(next.parameter) - 1].spot));
    if (hit.hit() && judge(request, hit).breach == Breach::none && hits.add(hit)) safe = hit.speed;
    above *= 1.1;
  }
  CheapestAllowed cheapest(request, trialAt, 1e-2 / static_cast<double>(curve.size() + 4), 1e-5);
  // From the slowest sample outward, so that few others need an exact flight.
  for (std::size_t turn = 0; turn < 2 * curve.size() && space.canFly(); ++turn) {
    const std::size_t index = turn % 2 == 0 ? first + turn / 2 : first - (turn + 1) / 2;
    if (index >= curve.size()) continue;
    Trial before = sampleAt(index > 0 ? index - 1 : 0);
    Trial here = sampleAt(index);
    Trial after = sampleAt(index + 1 < curve.size() ? index + 1 : index);
    cheapest.examine(before, here, after);
  }
  const Trial& best = cheapest.best();
  if (best.cost >= safe) return safe;
  const Problem turned = space.problem.after(best.shot.delay - space.problem.delay);
  const bool jumps = jumpsInSteps(space.setup.options.physics);
  hits.add(jumps ? turned.fire(best.shot.time, {best.shot.direction, best.shot.speed}) : best.shot);
  return best.cost;
}

}  // namespace leadshot
