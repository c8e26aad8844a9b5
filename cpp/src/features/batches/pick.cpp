// Each shooter tries its targets in the order of the least that they can cost, until none that is
// left can beat its best hit.
#include "features/batches/pick.hpp"

#include <algorithm>

#include "core/motion.hpp"
#include "features/batches/hit_time_lower_bound.hpp"
#include "features/batches/nearby.hpp"
#include "features/batches/rows.hpp"
#include "math/vectors.hpp"
#include "pipeline/call.hpp"
#include "setup/setup.hpp"

namespace leadshot {
namespace {

struct Candidate {
  /// The priority's negative, or else the time from now until the hit.
  double cost;
  std::int32_t row;
  Nearby::Place place;

  bool beats(const Candidate& other) const {
    return cost < other.cost || (cost == other.cost && row < other.row);
  }
};

constexpr Candidate kNone{kUnlimited, INT32_MAX, 0};

class Picker {
 public:
  Picker(const Launcher& launcher, const Crowd& crowd, std::size_t firstTarget,
         const PickResult& result)
      : launcher_(launcher),
        crowd_(crowd),
        batch_(crowd.batch),
        firstTarget_(static_cast<std::int32_t>(firstTarget)),
        result_(result),
        nearby_(crowd) {}

  void pickFor(std::size_t shooter, double& cost) {
    shooter_ = shooter;
    from_ = shooterIn(batch_, shooter);
    const double range = crowd_.ranges != nullptr ? crowd_.ranges[shooter] : crowd_.range;
    const AimOptions options = optionsIn(batch_, shooter);
    const bool isSound = launcher_.error() == nullptr && inBounds(from_) && range >= 0 &&
                         isValid(options) && fitsBatches(launcher_.setup()) &&
                         fitsLauncher(launcher_.setup(), options);
    if (firstTarget_ == 0) {
      putShot(batch_, result_.shots, shooter,
              {.status = isSound ? Status::outOfRange : Status::invalid});
      result_.target[shooter] = -1;
    }
    if (!isSound) return;
    best_ = result_.target[shooter] < 0 ? kNone : Candidate{cost, result_.target[shooter], 0};
    if (const auto places = nearby_.within(from_, range); !places.empty())
      chooseAmong(places, options);
    cost = best_.cost;
  }

 private:
  void chooseAmong(std::span<const Nearby::Place> places, const AimOptions& options) {
    const HitTimeLowerBound bound(launcher_.setup(), options);
    Candidate* end = candidates_.data();
    Candidate first = kNone;
    for (const Nearby::Place place : places) {
      const std::size_t row = nearby_.rowAt(place);
      *end = {crowd_.priority != nullptr ? -crowd_.priority[row] : bound.soonest(sight(place)),
              firstTarget_ + static_cast<std::int32_t>(row), place};
      if (end->beats(first)) first = *end;
      ++end;
    }
    // The first mostly settles it, and then no others need be put in order.
    if (first.beats(best_)) attempt(first, bound, options);
    if (!first.beats(best_)) return;
    Candidate* heap = candidates_.data();
    end = std::remove_if(heap, end, [&](const Candidate& other) {
      return other.row == first.row || !other.beats(best_);
    });
    const auto isLater = [](const Candidate& a, const Candidate& b) { return b.beats(a); };
    std::make_heap(heap, end, isLater);
    for (; end != heap && heap->beats(best_); std::pop_heap(heap, end--, isLater))
      attempt(*heap, bound, options);
  }

  Sighting sight(Nearby::Place place) const {
    const std::size_t row = nearby_.rowAt(place);
    const Vec3 offset = nearby_.positionAt(place) - from_;
    if (batch_.path != nullptr) return {{offset}, abs(numberIn(batch_.speed, row))};
    const MovingTarget target{offset, vectorIn(batch_, batch_.velocity, row),
                              vectorIn(batch_, batch_.acceleration, row)};
    return {asStepped(target, launcher_.setup().targetLead)};
  }

  LEADSHOT_OUTLINE void attempt(Candidate candidate, const HitTimeLowerBound& bound,
                                const AimOptions& options) {
    const Sighting seen = sight(candidate.place);
    const Target target = targetIn(batch_, nearby_.rowAt(candidate.place));
    if (crowd_.priority == nullptr) {
      const double speed = seen.turnSpeed + length(seen.offset.velocity);
      if (candidate.cost == kUnlimited ||
          (best_.cost < kUnlimited && seen.offset.acceleration == Vec3{} &&
           bound.isTooFarBy(best_.cost, offsetAt({target}, best_.cost, from_), speed)))
        return;
    }
    if (bound.isHopeless(seen)) return;
    const Shot shot = launcher_.aim(from_, target, options);
    if (crowd_.priority == nullptr) candidate.cost = shot.delay + shot.time;
    if (!shot.hit() || leavesPlane(launcher_, batch_, shot) || !candidate.beats(best_)) return;
    best_ = candidate;
    result_.target[shooter_] = candidate.row;
    putShot(batch_, result_.shots, shooter_, shot);
  }

  const Launcher& launcher_;
  const Crowd& crowd_;
  const Batch& batch_;
  std::int32_t firstTarget_;
  const PickResult& result_;
  Nearby nearby_;
  std::array<Candidate, kMostPickTargets> candidates_;

  std::size_t shooter_ = 0;
  Vec3 from_;
  Candidate best_ = kNone;
};

}  // namespace

void pickAmong(const Launcher& launcher, const Crowd& tile, std::size_t firstTarget,
               const PickResult& result, double* costs) {
  Picker picker(launcher, tile, firstTarget, result);
  for (std::size_t shooter = 0; shooter < tile.batch.rows; ++shooter)
    picker.pickFor(shooter, costs[shooter]);
}

}  // namespace leadshot
