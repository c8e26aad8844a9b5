// The hits that a search among launches has found, each once, until they are offered.
#pragma once

#include "core/launch_rule.hpp"

namespace leadshot {

class FoundHits {
 public:
  FoundHits(const detail::Setup& setup, Arc arc, HitVisitor visit)
      : setup_(setup), arc_(arc), visit_(visit) {}

  /// Returns whether it is a hit, and a new one.
  bool add(const Shot& shot);
  /// Offers the new ones that rank before `limit`, the preferred first. Returns whether more are
  /// wanted.
  bool offer(double limit = kUnlimited);
  /// The lower, the more a launch is preferred.
  double rankOf(double delay, const TimedAim& launch) const;

  bool seeksSoonest() const;
  std::size_t size() const { return size_; }
  bool isWanted() const { return wanted_ && size_ < hits_.size(); }

 private:
  double rankOf(const Shot& hit) const;

  const detail::Setup& setup_;
  Arc arc_;
  HitVisitor visit_;
  std::array<Shot, 2 * kMaxShots> hits_;
  std::size_t size_ = 0;
  std::size_t offered_ = 0;
  bool wanted_ = true;
};

/// Whether the rule is a fuse, which the slowest of its hits is preferred for.
inline bool isFuse(const detail::Setup& setup) { return setup.fixedTime > 0 && setup.isOpaque; }

inline bool prefersSlowest(const detail::Setup& setup) {
  return isFuse(setup) || setup.rule->hasOneHit();
}

}  // namespace leadshot
