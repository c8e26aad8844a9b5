// Without a rule, the launches that hit form curves, from fast and straight ones to slow lobs. This
// follows one by its arc length, so that it gets round folds.
#pragma once

#include "launches/corrector.hpp"

namespace leadshot {

/// A rough excess of the rule this near to zero may be on either side of it.
inline constexpr double kRoughExcess = 0.01;

class HitCurve {
 public:
  explicit HitCurve(Corrector& corrector) : corrector_(corrector), space_(corrector.space) {}

  /// Starts anew at the hit nearest to `seed` across `normal`, and will go on along that.
  bool start(const Spot& seed, const Spot& normal);
  /// Adds a rough sample, or returns false at the end.
  bool extend();
  /// Goes on from the other end.
  void reverse();

  std::size_t size() const { return size_; }
  const Attempt& operator[](std::size_t index) const { return samples_[index]; }
  /// The hit between two samples. Their indices are the whole numbers, from 1 on.
  Attempt at(double place, bool rough);
  bool passes(const Spot& spot) const;

  /// The longest way from one sample to the next.
  double longestStride = 1;
  /// Whether it had to jump, or was lost before its end.
  bool broken = false;

 private:
  bool isOn(const Attempt& attempt) const;
  bool targetSwerves(const Attempt& from, double time) const;
  bool isPastUse(const Attempt& before, const Attempt& last) const;
  bool jump();

  Corrector& corrector_;
  LaunchSpace& space_;
  std::array<Attempt, 128> samples_;
  std::size_t size_ = 0;
  Spot heading_;
  Spot firstHeading_;
  double stride_ = 0;
  /// Three for each stride that failed, less one for each sample since.
  int failures_ = 0;
  /// Whether the heading is only a guess.
  bool guessing_ = true;
};

}  // namespace leadshot
