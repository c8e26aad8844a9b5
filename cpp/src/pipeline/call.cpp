#include "pipeline/call.hpp"

#include "core/hooks.hpp"
#include "core/mounting.hpp"
#include "pipeline/aim.hpp"
#include "pipeline/best_try.hpp"
#include "setup/setup.hpp"

namespace leadshot {
namespace {

Shot aimInTime(const Request& request) {
  const Shot shot = chooseShot(request);
  return shot.hit() && request.options.skill ? scatter(request, *request.options.skill, shot)
                                             : shot;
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
         fitsLauncher(setup, options) && !hasFloorOfWrongSign(setup, target, options);
}

void withRequest(const detail::Setup& setup, const Vec3& from, const Target& given,
                 const AimOptions& options, const KernelFindings* findings,
                 FunctionRef<void(const Request&)> call) {
  if (options.mount && setup.mounting == nullptr) {
    return withMounting(setup, options, [&](const detail::Setup& mounted) {
      withRequest(mounted, from, given, options, findings, call);
    });
  }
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
  keepToFloor(target, options, setup.up, run);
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

Shot answer(const detail::Setup& setup, const Vec3& from, const Target& target,
            const AimOptions& options, const KernelFindings* findings) {
  Shot shot;
  withRequest(setup, from, target, options, findings, [&](const Request& request) {
    shot = madeFinite(request,
                      isAmongLaunches(setup) ? aimAmongLaunches(request) : aimInTime(request));
  });
  return shot;
}

}  // namespace leadshot
