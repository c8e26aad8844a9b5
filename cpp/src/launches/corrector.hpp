// From a launch to the nearest hit, or nearest pass: Newton's method in a trust region. Its slopes
// come from nudged flights, and Broyden's update keeps them good from one flight to the next.
#pragma once

#include "launches/space.hpp"

namespace leadshot {

struct Goal {
  /// With `ruleAndLimits`, a pass that cannot be made nearer is as good as a hit.
  Keep keep = Keep::rule;
  /// With `nothing`, it moves only across this.
  Spot normal{};
  /// Whether it may stop at three digits.
  bool rough = false;
};

class Corrector {
 public:
  explicit Corrector(LaunchSpace& space) : space(space) {}

  /// The best that it came to. It starts with the slopes that it had last.
  Attempt settle(const Spot& seed, const Goal& goal);
  /// With new slopes, and on over any small jumps of the flight.
  Attempt hitFrom(const Spot& seed);
  /// For a stepped flight that bounces, whose rough hit has been settled. Each step in which a
  /// bounce can fall is a smooth tooth of a saw, and some of the teeth nearby may hold a hit.
  Attempt hitAmongTeeth(const Attempt& rough);
  /// Around the last attempt, how the rule's excess changes with the time from one hit to the next.
  double ruleSlope() const;
  bool isAtKnownEdge(const Spot& spot) const;
  void forget() { known_ = false; }

  LaunchSpace& space;

 private:
  double costOf(const Attempt& attempt) const;
  bool isDone(const Attempt& attempt) const;
  Spot tangent() const;
  Attempt loosened(const Attempt& stuck);
  Attempt restored(Attempt now);
  void measure(const Attempt& at, bool rough);
  void update(const Attempt& from, const Attempt& to);
  Spot stepFrom(const Attempt& at, double damping) const;

  Goal goal_;
  double size_ = 1;
  /// Of each row.
  std::array<Vec4, std::tuple_size_v<Rows>> slopes_;
  bool known_ = false;
  /// The last edge of a jump from which no hit was found.
  Attempt edge_;
};

}  // namespace leadshot
