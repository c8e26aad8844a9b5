#include "core/gap.hpp"

#include "core/flight_model.hpp"

namespace leadshot {

Gap gapAt(const Problem& problem, const Scale& scale, double time, const Vec3* near) {
  // In simulation steps. A call into the game costs more than a formula does.
  problem.request.budget -= problem.trend.known ? 4 : 40;
  if (problem.request.budget < 0) return {time, {NAN, NAN, NAN}};
  if (time == 0) return {0, problem.start};
  return problem.setup.model->gapAt(problem, scale, time, near);
}

Shot fireAcross(const Problem& problem, const Gap& gap) {
  const detail::Setup& setup = problem.setup;
  return problem.fire(gap.time, unitOr(gap.offset, setup.up * -1),
                      greater(gap.speed(setup.options.barrel), 0.0));
}

}  // namespace leadshot
