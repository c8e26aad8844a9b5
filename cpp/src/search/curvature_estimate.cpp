#include "search/curvature_estimate.hpp"

#include "core/flight_model.hpp"

namespace leadshot {

bool isTooLongToEstimate(const Problem& problem, const Gap& a, const Gap& b,
                         const CurvatureEstimate& error) {
  const double surplus =
      length(b.offset - a.offset) - problem.setup.model->sampledLength(problem.setup);
  if (!(surplus > 0)) return false;
  const double nearest = distanceToSegment(a.offset, b.offset) - error.gap;
  return surplus > nearest / 2 && nearest < greater(a.longest, b.longest);
}

CurvatureEstimate CurvatureEstimate::ofHalves(const Sample& a, const Sample& middle,
                                              const Sample& b, double share, double factor) {
  const auto off = [&](const auto& first, const auto& seen, const auto& last) {
    return first + (last - first) * share - seen;
  };
  const double scale = factor / (4 * share * (1 - share));
  return {scale * (length(off(a.side, middle.side, b.side)) +
                   abs(off(a.radius, middle.radius, b.radius))),
          scale * length(off(a.gap.offset, middle.gap.offset, b.gap.offset))};
}

}  // namespace leadshot
