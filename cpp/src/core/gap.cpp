#include "core/gap.hpp"

#include "core/flight_model.hpp"

namespace leadshot {

Gap gapTo(const Problem& problem, const Vec3& point, double time, double accuracy) {
  // With what a search does for each gap. A call into the game costs more than a formula does.
  int& budget = problem.request.work.budget;
  if (budget >= 0) budget -= problem.trend.known ? 16 : 30;
  if (budget < 0) return {time, {NAN, NAN, NAN}};
  if (time == 0) return {0, point};
  return problem.setup.model->gapTo(problem, point, time, accuracy);
}

Gap gapAt(const Problem& problem, double time, double accuracy) {
  const bool spent = problem.request.work.budget < 0;
  return gapTo(problem, time == 0 || spent ? problem.start : problem.targetAt(time), time,
               accuracy);
}

double longestUseful(const Problem& problem, const Gap& gap) {
  return lesser(gap.longest, problem.setup.options.barrel +
                                 1.001 * problem.request.work.usefulSpeed * gap.carry);
}

Aim aimAcross(const Problem& problem, const Gap& gap) {
  const detail::Setup& setup = problem.setup;
  return {unitOr(gap.offset, setup.up * -1), greater(gap.speed(setup.options.barrel), 0.0)};
}

}  // namespace leadshot
