// The cheapest shot that the limits allow, among those that one number runs through. It serves the
// least speed, by flight time, and the range, by launch.
#pragma once

#include <optional>

#include "time_search/limits.hpp"

namespace leadshot {

struct Trial {
  double parameter = 0;
  /// Infinite where there is no such shot.
  double cost = kUnlimited;
  Shot shot{};
  /// Whether it is known to only a few digits.
  bool rough = false;
  /// Limits are only tested for a trial that could be the best.
  std::optional<Verdict> verdict{};
};

class CheapestAllowed {
 public:
  /// The second argument says whether a rough trial will do.
  using Family = FunctionRef<Trial(double, bool)>;

  /// `precision` is that of the parameter, at a minimum of the cost. An edge is placed to within
  /// `margin` of its limit.
  CheapestAllowed(const Request& request, Family trialAt, double precision, double margin);

  /// Looks at `middle`, at any dip in the cost or in a limit around it, and on to `next`.
  void examine(Trial& last, Trial& middle, Trial& next);
  /// Looks for a window around `middle`, if the limit that refuses it nearly lets go there.
  void searchLimitDip(Trial& last, Trial& middle, Trial& next);
  /// Looks between two trials, where the cost only rises or only falls.
  void searchBetween(Trial a, Trial b);
  /// Tests the limits, and keeps the trial if it is the best so far. Returns whether it is allowed.
  bool admit(Trial& trial);

  /// Its cost is infinite until a trial is allowed.
  const Trial& best() const { return best_; }

 private:
  bool mayBeBest(const Trial& trial) const;
  double excessOf(Trial& trial, Breach limit);
  /// The trial nearest to `refused` that keeps this limit, as `other` does.
  Trial edgeOf(Breach limit, Trial refused, Trial other);
  /// Looks on both sides of a local minimum of `measure`, which is `value` at `middle`.
  void searchDip(FunctionRef<double(Trial&)> measure, double value, const Trial& last,
                 const Trial& middle, const Trial& next, double precision);

  const Request& request_;
  Family trialAt_;
  double precision_;
  double margin_;
  Trial best_;
};

}  // namespace leadshot
