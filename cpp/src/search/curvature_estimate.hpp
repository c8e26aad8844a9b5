#pragma once

#include "core/cone.hpp"

namespace leadshot {

/// An estimate from samples of how far the cone and the gap stray from straight lines over a span.
struct CurvatureEstimate {
  double cone = 0;
  double gap = 0;

  /// For each half of a span, from the sample that cuts it at `share` of the way. Each half of a
  /// smooth curve strays a quarter as much as the whole, so a `factor` of 1 has a margin of four.
  static CurvatureEstimate ofHalves(const Sample& a, const Sample& middle, const Sample& b,
                                    double share, double factor);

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
bool isTooLongToEstimate(const Problem& problem, const Gap& a, const Gap& b,
                         const CurvatureEstimate& error);

}  // namespace leadshot
