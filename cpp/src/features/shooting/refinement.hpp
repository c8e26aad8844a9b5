// From one pass to the hit beside it, or to the nearest pass there: Levenberg–Marquardt within the
// box. Nudged flights give the slopes, and Broyden's update keeps them good from step to step.
#pragma once

#include "features/shooting/box.hpp"

namespace leadshot {

class Refinement {
 public:
  Refinement() = default;
  /// A `patient` one is a polish: it goes on for as long as it gains anything. Any other gives up
  /// as soon as a hit is unlikely. So many `hops` times, it starts anew where a step has failed: on
  /// the far side of a jump.
  Refinement(const Pass& start, bool patient, int hops = 0);

  /// Goes on from `start`, close by, with the slopes that it has.
  void resumeAt(const Pass& start);

  /// The point to fly next.
  VecN ask(const Box& box);
  /// Takes the pass of that flight which continues `best()`, or null if there is none.
  void tell(const Pass* pass);

  const Pass& best() const { return best_; }
  bool hasFailed() const;
  bool isPatient() const { return patient_; }

  /// Whether ask() will name nudged flights first, and a call for new ones.
  bool isMeasuring(const Box& box);
  void measureAnew();
  /// The unit step from a hit toward others that are lower along `axis`, or zero.
  VecN downhillAlong(std::size_t axis, const Box& box) const;

 private:
  VecN solveWithin(const Box& box, LeastSquares system, double offsetWeight) const;
  VecN dampedStep(const Box& box) const;
  Residuals predictedAfter(const VecN& step) const;
  void takeStep(const Pass& pass);
  void retreat(double span);

  Pass best_;
  /// Of each residual.
  std::array<VecN, std::tuple_size_v<Residuals>> slopes_{};
  /// The next to be nudged, or past the last.
  std::size_t axis_ = 0;
  /// Whether the slopes were measured at `best_`.
  bool areSlopesFresh_ = false;
  bool patient_ = false;
  int stalls_ = 0;
  int hops_ = 0;
  double damping_ = 0;
  /// The longest step that is trusted, and the length of the last.
  double trustRadius_ = 0;
  double lastStep_ = 0;
};

}  // namespace leadshot
