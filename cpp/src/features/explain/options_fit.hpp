// Fits some options of stepped() to a recording, and leaves the others as they are.
#pragma once

#include "features/calibrate/positions.hpp"
#include "leadshot/explain.hpp"

namespace leadshot {

constexpr unsigned bitOf(Cause cause) { return 1U << static_cast<unsigned>(cause); }

class OptionsFit {
 public:
  OptionsFit(const Positions& flight, const Vec3& velocity)
      : flight_(flight), velocity_(velocity) {}

  /// Frees the numbers that have a bit in `causes`. Returns the misfit that is left.
  double fit(SteppedOptions& options, unsigned causes);
  /// The farthest that stepped(options) strays from a recorded position, with ties as in the last
  /// fit.
  double misfitOf(SteppedOptions options) const;

 private:
  struct Round {
    double misfit;
    /// The largest change that it made, in the units of nudge().
    double change;
  };

  double fitOnce(SteppedOptions& options, unsigned causes) const;
  Round improve(SteppedOptions& options, unsigned causes, bool stepByStep) const;
  void nudge(SteppedOptions& options, std::size_t unknown, double by) const;
  void guessClamps(SteppedOptions& options, unsigned causes) const;

  const Positions& flight_;
  Vec3 velocity_;
  /// Its sign says whether a level step still counts as rising.
  double tie_ = 0;
};

}  // namespace leadshot
