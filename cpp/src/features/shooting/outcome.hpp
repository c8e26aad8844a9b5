// What comes of flying one launch of a search.
#pragma once

#include "features/shooting/box.hpp"
#include "features/shooting/near_passes.hpp"

namespace leadshot {

/// `problem` as it is once the launcher has turned to `aim`.
Problem turnedTo(const Problem& problem, const Aim& aim);

/// A launch and its one flight.
class TrialFlight {
 public:
  /// `problem` is that before any turn.
  TrialFlight(const Problem& problem, const Aim& aim, const Controls& controls);

  /// Its passes until `end`, graded. They have no point or rank yet.
  Outcome fly(double end, Survey& survey);
  /// Whether it can be followed from the launch again without being flown again.
  bool canReplay();
  /// Asks the game's ray test about the flight as far as `last`, and refuses each pass behind a
  /// wall. Where the flight meets that wall within the target, it also gets a pass just short of
  /// it.
  void testWalls(const Pass& last, Outcome& outcome);

  const Problem turned;

 private:
  Pass graded(const NearPass& near);
  Grade gradeOfMiss(const NearPass& near);
  /// How far the flight may be from where it is found to be.
  double doubtAt(double time);

  Aim aim_;
  RecordedFlight flight_;
};

}  // namespace leadshot
