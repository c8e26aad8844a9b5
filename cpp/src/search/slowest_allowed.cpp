#include "search/slowest_allowed.hpp"

#include "core/gap.hpp"
#include "kernels/single.hpp"
#include "pipeline/limits.hpp"
#include "search/slowest.hpp"

namespace leadshot {
namespace {

struct Trial {
  Shot shot;
  Breach breach;
};

/// Walks away from the slowest shot, through longer or shorter flights.
class Walk {
 public:
  explicit Walk(const Problem& problem) : problem_(problem), scale_(scaleOf(problem)) {}

  std::optional<Shot> firstAllowed(Trial last, bool longer) const {
    // The strides grow, so that the walk ends at about 3,000 times or a 3,000th of the start.
    for (int stride = 1; stride <= 40; ++stride) {
      const double factor = 1 + 0.011 * stride;
      const double time = lesser(last.shot.time * (longer ? factor : 1 / factor), scale_.horizon);
      if (time == last.shot.time) break;
      const Trial next = trialAt(time);
      if (next.breach != last.breach) {
        if (const auto edge = edgeBetween(last, next)) return edge;
      }
      if (!next.shot.hit()) break;
      last = next;
    }
    return std::nullopt;
  }

 private:
  Trial trialAt(double time) const {
    const Shot shot = fireAcross(problem_, gapAt(problem_, scale_, time));
    return {shot, shot.hit() ? breachOf(problem_.request, shot) : Breach::tooFast};
  }

  /// Where one limit lets go, there may be a window before the next takes hold.
  std::optional<Shot> edgeBetween(Trial forbidden, Trial other) const {
    // Each round against a wall is a series of ray tests in the game.
    const int rounds = forbidden.breach == Breach::wall ? 10 : 44;
    for (int round = 0; round < rounds; ++round) {
      const Trial middle = trialAt((forbidden.shot.time + other.shot.time) / 2);
      const bool behind = middle.breach == forbidden.breach ||
                          (other.breach == Breach::none && middle.breach != Breach::none);
      (behind ? forbidden : other) = middle;
    }
    if (other.breach == Breach::none) return other.shot;
    return std::nullopt;
  }

  const Problem& problem_;
  Scale scale_;
};

}  // namespace

Shot slowestAllowed(const Problem& problem, const Shot& slowest) {
  if (slowest.speed > problem.setup.options.maxSpeed) return slowest;
  const Trial start{slowest, breachOf(problem.request, slowest)};
  if (start.breach == Breach::none) return slowest;

  const Walk walk(problem);
  const std::optional<Shot> raised = walk.firstAllowed(start, true);
  if (raised && start.breach == Breach::wall) return *raised;
  const std::optional<Shot> lowered = walk.firstAllowed(start, false);
  if (raised && lowered) return raised->speed < lowered->speed ? *raised : *lowered;
  return raised.value_or(lowered.value_or(slowest));
}

}  // namespace leadshot
