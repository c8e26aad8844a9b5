#include "features/shooting/multistart.hpp"

#include <utility>

#include "math/elementary.hpp"

namespace leadshot {
namespace {

/// For each axis, so many samples come before the first is refined.
constexpr int kFirstSamples = 2;
/// Flights of refinement for each sample. More finds hits sooner, and fewer finds more of them.
constexpr int kRefiningPerSample = 2;
/// What has been a hit most likely has one beside it, if only past a jump or two.
constexpr int kHopsFromHit = 6;
/// A refinement that comes this near to a known hit would only find that again.
constexpr double kSameHit = 0.03;
/// So would one that starts within so many spacings of the samples.
constexpr double kBasinSpacings = 3;
/// The cell of the grid of `tries_`: about one longest step.
constexpr double kRegionSize = 0.5;
/// In following a pass, another route counts as this share of its time.
constexpr double kRouteChange = 0.5;
/// A descent's stride starts at the first, grows by the second while it gains, and else shrinks by
/// the third. It ends when a stride can gain less than the last, a ten-thousandth of a speed.
constexpr double kFirstStride = 0.2;
constexpr double kStrideGrowth = 1.5;
constexpr double kStrideCut = 3;
constexpr double kLeastDescent = 5e-5;
/// What has been the lowest hit is still near it, and a long first stride would make the aim jump.
constexpr double kStrideFromHit = 0.01;

/// The pass of this flight that takes the place of `followed`: the nearest in time, and best on its
/// route.
const Pass* continuationOf(const Pass& followed, bool anyRoute, const Outcome& outcome) {
  const auto changeTo = [&](const Pass& pass) {
    const bool isAlike = pass.route == followed.route && pass.isRefused == followed.isRefused;
    return abs(pass.time - followed.time) / followed.time +
           (isAlike || anyRoute ? 0 : kRouteChange);
  };
  const Pass* best = nullptr;
  for (const Pass& pass : outcome) {
    if (best == nullptr || changeTo(pass) < changeTo(*best)) best = &pass;
  }
  return best;
}

}  // namespace

void Multistart::trySeed(const Probe& seed) {
  task_ = Task::seed;
  next_ = seed;
}

void Multistart::polish(const Pass& pass) {
  task_ = Task::refine;
  refinement_ = {pass, true};
}

void Multistart::polishClosestFailure(double rankBound) {
  if (closestFailure_ && closestFailure_->rank < rankBound) polish(*closestFailure_);
  closestFailure_.reset();
}

Probe Multistart::ask(const Box& box, double rankBound, FunctionRef<VecN(int)> sampleAt) {
  if (isIdle() && samples_ >= kFirstSamples * box.dimensions() &&
      refinementFlights_ <= kRefiningPerSample * samples_) {
    if (const Pass* start = takeCandidate(box, rankBound)) {
      task_ = Task::refine;
      refinement_ = {*start, false};
    }
  }
  if (isIdle()) return {sampleAt(samples_++)};
  ++refinementFlights_;
  if (task_ == Task::seed || task_ == Task::leaveHit) return next_;
  return {refinement_.ask(box), refinement_.best().time};
}

void Multistart::tell(const Box& box, const Outcome& outcome) {
  const bool isSeed = task_ == Task::seed;
  const Pass* followed =
      isIdle() ? nullptr
               : continuationOf(isSeed ? Pass{.time = next_.time} : refinement_.best(),
                                isSeed && next_.wasHit, outcome);
  for (const Pass& pass : outcome) {
    if (isIdle() || (isSeed && followed != nullptr && pass.time != followed->time)) keep(box, pass);
  }
  if (task_ == Task::measureHit) {
    refinement_.tell(followed);
    if (refinement_.isMeasuring(box)) return;
    lowest_ = refinement_;
    return descend(box);
  }
  if (task_ == Task::refine) {
    refinement_.tell(followed);
  } else if (followed == nullptr) {
    task_ = Task::none;
    return lowest_.reset();
  } else if (isSeed) {
    refinement_ = {*followed, false, next_.wasHit ? kHopsFromHit : 0};
  } else {
    refinement_.resumeAt(*followed);
  }
  afterStep(box);
}

void Multistart::afterStep(const Box& box) {
  const Pass& best = refinement_.best();
  const bool isHit = best.grade == Grade::centre;
  const bool isKnown = !lowest_ && isNearKnownHit(best, kSameHit);
  task_ = isHit || isKnown || refinement_.hasFailed() ? Task::none : Task::refine;
  if (!isIdle()) return;
  if (!isKnown && !lowest_) {
    if (isHit) {
      hits_[hitCount_++ % hits_.size()] = best;
    } else if (!refinement_.isPatient() &&
               (!closestFailure_ || best.cost() < closestFailure_->cost())) {
      closestFailure_ = best;
    }
  }
  if (!descentAxis) return;
  const bool isLower = !lowest_ || best.point[*descentAxis] < lowest_->best().point[*descentAxis];
  if (isHit && !best.isRefused && isLower) {
    stride_ = lowest_                         ? stride_ * kStrideGrowth
              : samples_ == 0 && next_.wasHit ? kStrideFromHit
                                              : kFirstStride;
    refinement_.measureAnew();
    task_ = Task::measureHit;
  } else if (lowest_) {
    stride_ /= kStrideCut;
    descend(box);
  }
}

/// Steps along the curve of hits. A refinement then takes it back onto that curve.
void Multistart::descend(const Box& box) {
  if (!lowest_ || !descentAxis) return;
  refinement_ = *lowest_;
  const Pass& hit = refinement_.best();
  const VecN step = refinement_.downhillAlong(*descentAxis, box) * stride_;
  next_ = {box.clamped(moved(hit.point, step, 1)), hit.time};
  task_ = -step[*descentAxis] > kLeastDescent ? Task::leaveHit : Task::none;
  if (isIdle()) lowest_.reset();
}

double Multistart::priorityOf(const Candidate& candidate) const {
  return candidate.cost * (1 + tries_[candidate.region]);
}

/// When there is no more room, it takes the place of the worst.
void Multistart::keep(const Box& box, const Pass& pass) {
  // From a hit that the game has refused, the way to the centre leads farther behind its wall.
  if (pass.isRefused && pass.grade == Grade::withinRadius) return;
  std::uint32_t region = pass.route;
  for (std::size_t axis = 0; axis < box.axes; ++axis)
    region = region * 31 +
             static_cast<std::uint32_t>(static_cast<int>(floor(pass.place[axis] / kRegionSize)));
  const Candidate candidate{pass, pass.cost(), region % tries_.size()};
  Candidate* worst = candidates_.data();
  for (Candidate& other : candidates_) {
    if (priorityOf(other) > priorityOf(*worst)) worst = &other;
  }
  if (priorityOf(candidate) < priorityOf(*worst)) *worst = candidate;
}

const Pass* Multistart::takeCandidate(const Box& box, double rankBound) {
  const double spacing =
      kBasinSpacings * pow(1.0 / greater(1, samples_), 1.0 / greater(1, box.dimensions()));
  for (;;) {
    Candidate* best = candidates_.data();
    for (Candidate& other : candidates_) {
      if (other.pass.rank >= rankBound) other.cost = kUnlimited;
      if (priorityOf(other) < priorityOf(*best)) best = &other;
    }
    if (std::exchange(best->cost, kUnlimited) == kUnlimited) return nullptr;
    if (isNearKnownHit(best->pass, spacing)) continue;
    ++tries_[best->region];
    return &best->pass;
  }
}

bool Multistart::isNearKnownHit(const Pass& pass, double distance) const {
  for (const Pass& hit : hits_) {
    // Where hits form a curve, one that was refused says little of those beside it.
    if (areNeighbours(hit, pass, hitsFormCurves && hit.isRefused ? kSameHit : distance))
      return true;
  }
  return false;
}

}  // namespace leadshot
