// The search itself: it samples the box, and refines the most promising passes in turn. It names
// each point and is told the outcome, so it knows no physics, and can wait between any two flights.
#pragma once

#include <optional>

#include "features/shooting/refinement.hpp"
#include "leadshot/function_ref.hpp"
#include "leadshot/physics.hpp"

namespace leadshot {

struct Probe {
  VecN point;
  /// About when the pass that matters comes, or 0 if all do.
  double time = 0;
  /// For a seed: whether it has been a hit. Its pass may then come after contacts.
  bool wasHit = false;
};

class Multistart {
 public:
  /// `sampleAt` gives the points of an even sequence. Passes that rank at `rankBound` or above are
  /// not refined.
  Probe ask(const Box& box, double rankBound, FunctionRef<VecN(int)> sampleAt);
  void tell(const Box& box, const Outcome& outcome);

  /// Whether it is between two refinements. Only then may the next three be called.
  bool isIdle() const { return task_ == Task::none; }
  /// Flies this next, and refines it.
  void trySeed(const Probe& seed);
  /// Refines this next, for as long as it gains anything.
  void polish(const Pass& pass);
  /// The same for the nearest end of the refinements that have failed since the last such call.
  void polishClosestFailure(double rankBound);

  int samples() const { return samples_; }

  /// If it is set, a hit that has others beside it is moved as far down this axis as it will go.
  std::optional<std::size_t> descentAxis;
  /// Whether there is more to choose than a hit takes.
  bool hitsFormCurves = false;

 private:
  enum class Task : std::uint8_t { none, seed, refine, measureHit, leaveHit };

  struct Candidate {
    Pass pass;
    /// Infinite for an empty place.
    double cost = kUnlimited;
    /// An index into `tries_`.
    std::size_t region = 0;
  };

  double priorityOf(const Candidate& candidate) const;
  void keep(const Box& box, const Pass& candidate);
  const Pass* takeCandidate(const Box& box, double rankBound);
  bool isNearKnownHit(const Pass& pass, double distance) const;
  void afterStep(const Box& box);
  void descend(const Box& box);

  Task task_ = Task::none;
  Probe next_;
  Refinement refinement_;
  int samples_ = 0;
  int refinementFlights_ = 0;

  std::array<Candidate, 96> candidates_;
  /// The refinements that have started on each route in each cell of a coarse grid, by their hash.
  /// A region is the less promising for each.
  std::array<std::uint16_t, 251> tries_{};
  /// The latest hits, accepted or not.
  std::array<Pass, 24> hits_;
  std::size_t hitCount_ = 0;

  std::optional<Pass> closestFailure_;

  /// Of a descent: its lowest hit so far, and how far it steps from there.
  std::optional<Refinement> lowest_;
  double stride_ = 0;
};

}  // namespace leadshot
