#pragma once

#include "core/flight_model.hpp"

namespace leadshot {

/// An estimate from samples of how far the cone and the gap stray from straight lines over a span.
struct CurvatureEstimate {
  double cone = 0;
  double gap = 0;

  /// For each half of a span, from the sample that cuts it at `share` of the way. Each half of a
  /// smooth curve strays a quarter as much as the whole, so a `factor` of 1 has a margin of four.
  static CurvatureEstimate ofHalves(const Sample& a, const Sample& middle, const Sample& b,
                                    double share, double factor) {
    const auto off = [&](const auto& first, const auto& seen, const auto& last) {
      return first + (last - first) * share - seen;
    };
    const double scale = factor / (4 * share * (1 - share));
    return {scale * (length(off(a.side, middle.side, b.side)) +
                     abs(off(a.radius, middle.radius, b.radius))),
            scale * length(off(a.gap.offset, middle.gap.offset, b.gap.offset))};
  }

  /// One straight-looking span is no proof that its halves are, so the estimate only fades.
  CurvatureEstimate faded() const { return {cone / 8, gap / 8}; }
  CurvatureEstimate atLeast(const CurvatureEstimate& other) const {
    return {greater(cone, other.cone), greater(gap, other.gap)};
  }
  friend CurvatureEstimate operator+(const CurvatureEstimate& a, const CurvatureEstimate& b) {
    return {a.cone + b.cone, a.gap + b.gap};
  }
};

/// Whether the gap sweeps through the launches that count so quickly that no estimate holds.
inline bool isTooLongToEstimate(const Problem& problem, const Gap& a, const Gap& b,
                                const CurvatureEstimate& error) {
  const double surplus =
      length(b.offset - a.offset) - problem.setup.model->sampledLength(problem.setup);
  if (!(surplus > 0)) return false;
  const double nearest = distanceToSegment(a.offset, b.offset) - error.gap;
  return surplus > nearest / 2 && nearest < greater(a.longest, b.longest);
}

}  // namespace leadshot
