#include "launches/hits.hpp"

#include "core/flight_model.hpp"
#include "launches/banks.hpp"
#include "launches/hunt.hpp"

namespace leadshot {
namespace {

constexpr int kGapBudget = 90'000;

/// The shot of a seed that misses, once it is corrected.
Attempt corrected(LaunchSpace& space, const TimedAim& seed) {
  Corrector corrector(space);
  const Spot spot = space.spotOf(seed);
  return hasSurfaces(space.setup) ? bankFrom(corrector, spot) : corrector.hitFrom(spot);
}

/// Whether the target is ever where a launch that `maxFallSpeed` cuts could be.
bool isInCutFall(const LaunchSpace& space) {
  const detail::Setup& setup = space.setup;
  const double fall = setup.options.physics.maxFallSpeed;
  const double speed =
      length(space.problem.inherited) +
      (setup.rule->fixesSpeed() ? setup.options.rule.value
                                : lesser(setup.options.maxSpeed, 8 * space.scale.speed));
  for (double time = space.problem.distance / speed / 2;
       fall < speed && time > 0 && time < 2 * space.lastTime; time *= 1.4) {
    const Vec3 target = space.problem.targetAt(lesser(time, space.lastTime));
    const double depth = dot(target, setup.down);
    if (depth > 0.5 * fall * time && depth < 2 * fall * time + setup.options.barrel &&
        length(across(target, setup.down)) < 1.4 * speed * time)
      return true;
  }
  return false;
}

/// The gap has a root near each hit, which is the hit itself unless a clamp or a jump is in play.
SearchReport mendRoots(const Problem& problem, Arc arc, HitVisitor visit) {
  const detail::Setup& setup = problem.setup;
  Request seeding = problem.request;
  seeding.wantsSeeds = true;
  FoundHits hits(setup, arc, visit);
  // The gap gets a share of the work, and the rest is held back for launches.
  int& budget = problem.request.work.budget;
  const int held = greater(0, budget - kGapBudget);
  budget -= held;
  LaunchSpace space(problem, 0);
  // A turret's search can lose its way on the stairs that jumps make of the gap.
  bool doubt = problem.request.turns() && jumpsInSteps(setup.options.physics);
  SearchReport report = setup.rule->findHits(Problem(seeding), arc, [&](const Shot& seed) {
    const TimedAim launch{seed.time, {seed.direction, seed.speed}};
    const Problem turned = problem.after(seed.delay - problem.delay);
    Shot shot = turned.fire(launch.time, launch.aim);
    // Thrust takes even the slowest launch past the target by then.
    if (!shot.hit() && seed.speed < 2e-4 * setup.options.physics.thrust * seed.time) return true;
    Trajectory flight{setup, shot, budget};
    if (!shot.hit() ||
        (setup.ruleIsFlown && !(abs(setup.rule->excessOf(flight, launch.aim, launch.time)) <=
                                16 * setup.model->traits.hitError))) {
      shot = space.shotOf(corrected(space, launch));
      doubt = doubt || !shot.hit() || setup.rule->hasOneHit();
    }
    hits.add(shot);
    return hits.offer();
  });
  budget += held;
  if (!hits.isWanted() || (report.complete && !doubt && !isInCutFall(space))) return report;

  const auto [hunted, cameClose] = hunt(problem, arc, hits, true);
  if (isInJump(setup, space.nearest.time, space.nearest.miss))
    return {.nearest = TimedAim{space.nearest.time, space.nearest.aim},
            .endedInJump = true,
            .amongLaunches = true};
  // Where it did not even come close, the best try is the usual one.
  if (!hunted.endedInJump && !cameClose) return {hunted.complete, report.nearest};
  return hunted;
}

}  // namespace

SearchReport findHits(const Problem& problem, Arc arc, HitVisitor visit) {
  const LaunchSearch search = problem.setup.model->traits.launchSearch;
  if (search == LaunchSearch::never) return problem.setup.rule->findHits(problem, arc, visit);
  // Thrust takes even the slowest launch to a target, and the gap has no such launches.
  const bool creeps = problem.setup.rule->hasOneHit() && problem.setup.options.physics.thrust > 0;
  if (search == LaunchSearch::inDoubt && !creeps) return mendRoots(problem, arc, visit);
  FoundHits hits(problem.setup, arc, visit);
  return hunt(problem, arc, hits, false).report;
}

std::optional<Shot> hitNear(const Problem& problem, const PreviousShot& previous) {
  const detail::Setup& setup = problem.setup;
  if (setup.model->traits.hasGap()) {
    const std::optional<Shot> shot = setup.rule->hitNear(problem, previous);
    if (!setup.model->traits.searchesLaunches() || (shot && shot->hit())) return shot;
  }
  LaunchSpace space(problem, sparedIn(problem));
  const double speed = previous.speed > 0 ? previous.speed : space.scale.speed / 2;
  const Attempt found =
      corrected(space, {previous.time, {unitOr(previous.direction, setup.up), speed}});
  return space.shotOf(found);
}

}  // namespace leadshot
