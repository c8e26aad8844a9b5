#pragma once

#include <array>

#include "core/hooks.hpp"

namespace leadshot {

/// A rectangle of waits and flight times.
struct Region {
  double firstWait, lastWait, firstTime, lastTime;

  bool holds(const TurnedRoot& root) const {
    return root.wait >= firstWait && root.wait <= lastWait && root.gap.time >= firstTime &&
           root.gap.time <= lastTime;
  }
};

/// Roots wait here until no part that is still to be searched can hold one that comes before them.
class RootQueue {
 public:
  RootQueue(Arc order, FunctionRef<bool(const TurnedRoot&)> visit)
      : forward_(order == Arc::low), visit_(visit) {}

  bool holds(const Region& region) const {
    for (std::size_t i = 0; i < count_; ++i) {
      if (region.holds(roots_[i])) return true;
    }
    return false;
  }

  /// Returns whether no root had to be dropped.
  bool add(const TurnedRoot& root) {
    const bool full = count_ == roots_.size();
    const bool dropsOne = full && visited_ == 0;
    if (dropsOne) {
      --count_;
    } else if (full) {
      for (std::size_t i = 1; i < count_; ++i) roots_[i - 1] = roots_[i];
      --count_;
      --visited_;
    }
    std::size_t place = count_++;
    for (; place > visited_ && rankOf(root) < rankOf(roots_[place - 1]); --place)
      roots_[place] = roots_[place - 1];
    roots_[place] = root;
    return !dropsOne;
  }

  /// For when all flight times on one side of `time` are searched. Returns whether to go on.
  bool release(double time) {
    while (visited_ < count_ && rankOf(roots_[visited_]) <= (forward_ ? time : -time)) {
      if (visit_(roots_[visited_++])) continue;
      // Nothing more is wanted.
      count_ = visited_;
      return false;
    }
    return true;
  }

 private:
  double rankOf(const TurnedRoot& root) const { return forward_ ? root.landing() : -root.gap.time; }

  bool forward_;
  FunctionRef<bool(const TurnedRoot&)> visit_;
  std::array<TurnedRoot, 24> roots_;
  std::size_t visited_ = 0;
  std::size_t count_ = 0;
};

}  // namespace leadshot
