#include "pipeline/call.hpp"

#include "pipeline/aim.hpp"
#include "pipeline/best_try.hpp"
#include "pipeline/skill.hpp"

namespace leadshot {

Shot answer(const detail::Setup& setup, const Vec3& from, const Target& target,
            const AimOptions& options, const KernelFindings* findings) {
  Work work;
  const Request request{setup, from, target, options, work, {}, findings};
  Shot shot = chooseShot(request);
  if (shot.hit() && options.skill) shot = scatter(request, *options.skill, shot);

  // Overflow, or a search that ran out of work, can leave a best try that is not finite.
  const double sum = shot.speed + shot.delay + shot.time + shot.miss;
  if (std::isfinite(sum) && isFinite(shot.velocity + shot.direction + shot.origin + shot.impact))
    return shot;
  const Problem problem(request);
  if (!std::isfinite(problem.distance)) return {};
  const bool unfit = shot.hit() || shot.status == Status::tooClose;
  return lastResort(problem, unfit ? Status::unresolved : shot.status);
}

}  // namespace leadshot
