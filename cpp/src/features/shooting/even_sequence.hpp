// Points that fill a box evenly, however many are taken.
#pragma once

#include "math/lanes.hpp"
#include "math/least_squares.hpp"

namespace leadshot {

/// Roberts' R sequence (2018) steps each axis by a power of these, in one to six dimensions.
inline constexpr std::array<double, VecN::kSize> kGoldenRatios{
    0.6180339887498949, 0.7548776662466927, 0.8191725133961645,
    0.8566748838545029, 0.8812714616335696, 0.8986537126286993};

class EvenSequence {
 public:
  EvenSequence(int dimensions, int index)
      : ratio_(kGoldenRatios[greater(1, dimensions) - 1]), sum_(index) {}

  /// From 0 to 1, for each axis in turn.
  double next() {
    sum_ *= ratio_;
    return sum_ + 0.5 - floor(sum_ + 0.5);
  }

 private:
  double ratio_;
  double sum_;
};

}  // namespace leadshot
