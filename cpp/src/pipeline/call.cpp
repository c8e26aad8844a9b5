#include "pipeline/call.hpp"

#include <new>
#include <type_traits>
#include <utility>

#include "pipeline/aim.hpp"
#include "pipeline/best_try.hpp"
#include "pipeline/shooting_aim.hpp"
#include "pipeline/skill.hpp"
#include "setup/setup.hpp"

namespace leadshot {
namespace {

/// Runs `call` on a request whose target is stepped and keeps to its floor, and whose `maxTime`
/// ends when the target is gone.
void withRequest(const detail::Setup& setup, const Vec3& from, const Target& given,
                 const AimOptions& options, const KernelFindings* findings,
                 FunctionRef<void(const Request&)> call) {
  const Target target = asStepped(given, setup.targetLead);
  Work work(setup);
  const double until = goneAfter(target);
  std::optional<detail::Setup> hurried;
  if (const double left = greater(1e-9 * until + 1e-12, until - options.delay);
      left < setup.options.maxTime) {
    hurried = setup;
    hurried->options.maxTime = left;
    if (setup.fixedTime == 0) hurried->lastTime = left;
  }
  const auto run = [&](const Course& course) {
    call({hurried ? *hurried : setup, from, course, options, work, {}, findings});
  };
  if (!options.targetFloor && !options.targetFloorPoint) return run({target});
  const double floor =
      options.targetFloor.value_or(dot(options.targetFloorPoint.value_or(Vec3{}), setup.up));
  if (const auto* moving = std::get_if<MovingTarget>(&target)) {
    const LandingTarget landing(*moving, setup.up, floor);
    if (landing.time == 0) return run({landing.shadow});
    return run({target, landing.time < kEndOfTime ? &landing : nullptr});
  }
  // Any other form says where it goes, and only cannot go under the floor.
  const auto aboveFloor = [&](double time) {
    const Vec3 position = offsetAt({target}, time, {});
    return position + setup.up * greater(0.0, floor - dot(position, setup.up));
  };
  run({FunctionTarget{aboveFloor, until}});
}

bool isAmongLaunches(const detail::Setup& setup) {
  return setup.solver == detail::Solver::amongLaunches;
}

Shot aimInTime(const Request& request) {
  const Shot shot = chooseShot(request);
  return shot.hit() && request.options.skill ? scatter(request, *request.options.skill, shot)
                                             : shot;
}

LEADSHOT_OUTLINE Shot aimAmongLaunches(const Request& request) {
  ShootingAim aim(request);
  while (!aim.isDone()) aim.run(request, kMostFlights);
  return aim.shot();
}

ShootingAim& aimIn(detail::SearchState& state) {
  static_assert(sizeof(ShootingAim) <= sizeof(state.room) &&
                std::is_trivially_copyable_v<ShootingAim>);
  return *std::launder(reinterpret_cast<ShootingAim*>(state.room.data()));
}

/// Hits that land together keep their order.
void sortByLanding(ShotList& list) {
  const auto landingOf = [&](std::size_t index) {
    return list.items[index].delay + list.items[index].time;
  };
  for (std::size_t next = 1; next < list.count; ++next) {
    for (std::size_t i = next; i > 0 && landingOf(i) < landingOf(i - 1); --i)
      std::swap(list.items[i], list.items[i - 1]);
  }
}

Shot madeFinite(const Request& request, const Shot& shot) {
  // Overflow, or a search that ran out of work, can leave a best try that is not finite.
  const double sum = shot.speed + shot.delay + shot.time + shot.miss;
  if (std::isfinite(sum) && isFinite(shot.velocity + shot.direction + shot.origin + shot.impact))
    return shot;
  const Problem problem(request);
  if (!std::isfinite(problem.distance)) return {};
  const bool unfit = shot.hit() || shot.status == Status::tooClose;
  return lastResort(problem, unfit ? Status::unresolved : shot.status);
}

}  // namespace

bool hasFloorOfWrongSign(const detail::Setup& setup, const Target& target,
                         const AimOptions& options) {
  const Vec3& up = setup.up;
  if (!options.targetFloor || lesser(up.x, lesser(up.y, up.z)) != -1) return false;
  const double height = dot(offsetAt({target}, 0, {}), up);
  return height < *options.targetFloor && height >= -*options.targetFloor;
}

bool isValid(const detail::Setup& setup, const Vec3& from, const Target& target,
             const AimOptions& options) {
  return setup.error == nullptr && inBounds(from) && isValid(target) && isValid(options) &&
         !hasFloorOfWrongSign(setup, target, options);
}

Shot answer(const detail::Setup& setup, const Vec3& from, const Target& target,
            const AimOptions& options, const KernelFindings* findings) {
  Shot shot;
  withRequest(setup, from, target, options, findings, [&](const Request& request) {
    shot = madeFinite(request,
                      isAmongLaunches(setup) ? aimAmongLaunches(request) : aimInTime(request));
  });
  return shot;
}

ShotList answerAll(const detail::Setup& setup, const Vec3& from, const Target& target,
                   const AimOptions& options) {
  ShotList list;
  withRequest(setup, from, target, options, nullptr, [&](const Request& request) {
    (isAmongLaunches(setup) ? listAmongLaunches : listShots)(request, list);
  });
  sortByLanding(list);
  return list;
}

void startSearch(const detail::Setup& setup, const Vec3& from, const Target& target,
                 const AimOptions& options, detail::SearchState& state) {
  state.flights = 0;
  state.done = false;
  withRequest(setup, from, target, options, nullptr, [&](const Request& request) {
    state.shot = madeFinite(request, (new (state.room.data()) ShootingAim(request))->shot());
  });
}

void runSearch(const Launcher& launcher, const Vec3& from, const Target& target,
               const AimOptions& options, int flights, detail::SearchState& state) {
  if (!isAmongLaunches(launcher.setup())) {
    state.shot = launcher.aim(from, target, options);
    state.done = true;
    return;
  }
  withRequest(launcher.setup(), from, target, options, nullptr, [&](const Request& request) {
    ShootingAim& aim = aimIn(state);
    aim.run(request, flights);
    state.shot = madeFinite(request, aim.shot());
    state.flights = aim.flights();
    state.done = aim.isDone();
  });
}

}  // namespace leadshot
