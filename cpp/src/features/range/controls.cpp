// Coordinate ascent: each control in turn is scanned, and then placed by Brent's method.
#include "features/range/controls.hpp"

#include "flight/bounds.hpp"
#include "math/roots.hpp"

namespace leadshot {
namespace {

/// Each trial is a whole search for a range, so there are few.
constexpr int kParts = 4;
constexpr int kRounds = 2;
/// As a share of a control's range. A smooth maximum is then known to twice the digits.
constexpr double kPrecision = 1e-2;

}  // namespace

double farthestOverControls(const detail::Setup& setup,
                            FunctionRef<double(const detail::Setup&)> rangeOf) {
  if (!hasControls(setup)) return rangeOf(setup);
  const ControlRanges& ranges = controlRangesOf(setup);
  Controls best;
  for (std::size_t i = 0; i < kMostControls; ++i) best[i] = (ranges[i].min + ranges[i].max) / 2;
  double farthest = withControlsHeld(setup, best, rangeOf);
  // That of the last control to gain. It need not be scanned again until another has.
  std::size_t gainer = kMostControls;
  for (std::size_t turn = 0; turn < kRounds * kMostControls && farthest < kUnlimited; ++turn) {
    const std::size_t i = turn % kMostControls;
    const ControlRange& range = ranges[i];
    if (range.min == range.max || (turn >= kMostControls && gainer == i)) continue;
    // From 1 to 2, so that its precision is even.
    const auto costAt = [&](double place) {
      Controls tried = best;
      tried[i] = lesser(range.min + (range.max - range.min) * (place - 1), range.max);
      const double reach = withControlsHeld(setup, tried, rangeOf);
      if (reach > farthest) {
        farthest = reach;
        best = tried;
        gainer = i;
      }
      return -reach;
    };
    for (int part = 0; part <= kParts; ++part) costAt(1 + static_cast<double>(part) / kParts);
    const double place = 1 + (best[i] - range.min) / (range.max - range.min);
    findMinimum(costAt, greater(1.0, place - 1.0 / kParts), {place, -farthest},
                lesser(2.0, place + 1.0 / kParts), kPrecision);
  }
  return farthest;
}

}  // namespace leadshot
