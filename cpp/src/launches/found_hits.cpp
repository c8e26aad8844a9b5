#include "launches/found_hits.hpp"

#include <utility>

namespace leadshot {

bool FoundHits::add(const Shot& shot) {
  if (!shot.hit() || size_ == hits_.size()) return false;
  for (std::size_t i = 0; i < size_; ++i) {
    const Shot& known = hits_[i];
    const double change = length(shot.direction - known.direction) +
                          abs(shareOff(shot.time, known.time)) +
                          abs(shareOff(shot.speed + 1e-300, known.speed + 1e-300));
    if (change < 2e-4) return false;
  }
  hits_[size_++] = shot;
  return true;
}

double FoundHits::rankOf(double delay, const TimedAim& launch) const {
  if (prefersSlowest(setup_)) return launch.aim.speed;
  return arc_ == Arc::low ? delay + launch.time : -launch.time - 1e-9 * delay;
}

double FoundHits::rankOf(const Shot& hit) const {
  return rankOf(hit.delay, {hit.time, {hit.direction, hit.speed}});
}

bool FoundHits::seeksSoonest() const { return arc_ == Arc::low && !prefersSlowest(setup_); }

bool FoundHits::offer(double limit) {
  for (; wanted_ && offered_ < size_; ++offered_) {
    for (std::size_t i = offered_ + 1; i < size_; ++i) {
      if (rankOf(hits_[i]) < rankOf(hits_[offered_])) std::swap(hits_[i], hits_[offered_]);
    }
    if (rankOf(hits_[offered_]) > limit) break;
    wanted_ = visit_(hits_[offered_]);
  }
  return isWanted();
}

}  // namespace leadshot
