// The search among launches, flight by flight. It holds only plain numbers, so it can be copied
// away between frames, and its order of launches does not depend on how many it may fly.
#pragma once

#include "features/shooting/domain.hpp"
#include "features/shooting/findings.hpp"
#include "features/shooting/multistart.hpp"
#include "features/shooting/outcome.hpp"

namespace leadshot {

struct SearchGoal {
  /// What comes of `seed`, which is tried before any other launch.
  enum class Seed : std::uint8_t {
    /// It is one start among others.
    hint,
    /// Any hit that it leads to is the answer.
    preferred,
    /// Nothing else is tried.
    only,
  };

  Arc arc = Arc::low;
  bool listsAll = false;
  std::optional<PreviousShot> seed{};
  Seed role = Seed::hint;
  /// Where the launch is given, the seed is moved so far along each axis of the box.
  double nudge = 0;
};

class LaunchSearch {
 public:
  /// Each method takes this same problem, which is that before any turn.
  LaunchSearch(const Problem& problem, const SearchGoal& goal);

  /// Flies one flight.
  void step(const Problem& problem);
  /// Steps until it is done, or has flown the launcher's most flights.
  void finish(const Problem& problem);
  bool isDone() const { return isDone_; }

  /// The preferred hit so far, or else a refused one, or else the allowed launch that came nearest.
  Shot shot(const Problem& problem) const;
  /// Of all passes, allowed or not.
  double leastMiss() const { return findings_.leastMiss; }
  /// Its hits on the centre, or else that within the radius.
  void list(const Problem& problem, ShotList& list) const;

 private:
  void fitFlightTimes(const Problem& problem);
  VecN sampleAt(const Problem& problem, int index) const;
  void probeSide(const Problem& problem);
  double endFor(const Probe& probe, const Problem& turned) const;
  double rankOf(const Pass& pass, const Problem& turned) const;
  Shot shotOf(const Problem& problem, const Pass& pass) const;
  void judgeOutcome(const Problem& problem);
  void planNext(const Problem& problem);
  bool trySeed(const Problem& problem);
  bool isOnFirstSeed() const { return seedsTried_ == 1 && multistart_.samples() == 0; }
  bool isSettledBySeed(const Problem& problem) const;
  bool isSettledByAllSeeds(const Problem& problem) const;
  bool hasSearchedEnough(const Problem& problem) const;

  SearchGoal goal_;
  bool prefersSlowest_;
  /// Whether hits are ranked by their speed or their delay, which have the same axis.
  bool ranksByAxis_;
  /// No sample is flown for longer than the first, and no flight for longer than the second.
  double sampleEnd_ = 0;
  double horizon_ = 0;
  double usualEnd_ = 0;
  LaunchDomain domain_;
  Multistart multistart_;
  Findings findings_;
  Survey survey_;

  std::array<Probe, 4> seeds_;
  std::size_t seedCount_ = 0;
  std::size_t seedsTried_ = 0;
  bool hasOwnSeeds_ = false;

  /// The launch in hand. Its outcome waits here if it has to be flown again for the ray tests.
  Probe probe_;
  Outcome outcome_;
  bool awaitsWalls_ = false;

  int flights_ = 0;
  int sideProbes_ = 0;
  /// The count of flights at the last gain, and that at which the nearest pass is next polished.
  int lastGain_ = 0;
  int nextPolish_ = 0;
  /// Whether the nearest pass has come from a polish, and whether one of it is under way.
  bool isPolished_ = true;
  bool isPolishing_ = false;
  bool isDone_ = false;
};

}  // namespace leadshot
