// The delays that a search may choose, as one axis of its box.
#pragma once

#include "core/problem.hpp"

namespace leadshot {

/// It is log(1 + delay / a unit), so early delays lie densest. A search prefers lower places, so
/// for the high arc it runs backward. Delays count on from the request's own.
class DelayAxis {
 public:
  DelayAxis() = default;
  DelayAxis(const Problem& problem, Arc arc);

  /// It starts at 0.
  double length() const { return length_; }
  double delayAt(double place) const;
  /// The nearest place.
  double placeOf(double delay) const;

 private:
  double span_ = 0;
  double unit_ = 1;
  double length_ = 0;
  /// The place of the least delay.
  double origin_ = 0;
};

}  // namespace leadshot
