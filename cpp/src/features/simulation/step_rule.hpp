// The game's rule for one step, under any mixture of the forces that a Physics can name. A whole
// step has the arithmetic of the documented loop, so that a tie falls as it does there.
#pragma once

#include "flight/linear.hpp"
#include "flight/step_order.hpp"

namespace leadshot {

using detail::Supports;

/// The part of `v` that the supports leave free. What only rounding leaves is zero.
Vec3 freePart(const Vec3& v, const Supports& supports);

class StepRule {
 public:
  struct State {
    Vec3 position;
    Vec3 velocity;
  };

  /// A flight is smooth while the same ones hold.
  enum Condition : std::uint8_t {
    falls = 1,
    stops = 2,
    fallIsCut = 4,
    speedIsCut = 8,
    turnsRound = 16,
  };

  /// A first step has `firstKeep`. In continuous physics, the motion keeps to any `supports`.
  explicit StepRule(const detail::Setup& setup, bool isFirstStep = false,
                    const Supports* supports = nullptr);

  /// One step of any length. Returns the conditions that held in it.
  unsigned step(State& state, double span) const { return run(state, span, 0, 3); }
  /// The velocity with which a whole step moves, from that at its start.
  Vec3 beforeMove(const Vec3& velocity) const;
  /// The velocity at the end of a step that has moved with this one.
  Vec3 afterMove(const Vec3& velocity) const;
  /// Both: the velocity of the move that follows one with this.
  Vec3 nextMove(const Vec3& velocity) const;

  /// A fall begins past this product of the velocity and gravity. In a game that is zero.
  double fallsFrom = 0;

  /// What the fall adds to the pull.
  Vec3 extraPull() const { return fallingPull_ - risingPull_; }
  /// The most that linear drag takes in a unit of time, as a share of the airspeed.
  double loss() const { return largestPart(loss_); }

 private:
  /// Stages from the third on are those of the next step.
  unsigned run(State& state, double span, std::size_t firstStage, std::size_t endStage) const;
  unsigned clamp(Vec3& velocity, bool atOnce) const;

  const Physics* physics_;
  const Supports* supports_;
  const Stage* stages_;
  std::size_t moveStage_ = 0;
  /// These five lie along the supports.
  Vec3 gravity_;
  Vec3 down_;
  double maxFall_;
  Vec3 risingPull_;
  Vec3 fallingPull_;
  /// By axis.
  Vec3 keep_;
  Vec3 loss_;
  bool drags_;
  bool clamps_;
};

}  // namespace leadshot
