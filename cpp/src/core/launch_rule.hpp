// All that the pipeline knows of what a launcher holds fixed. rules/list.cpp has the rules.
#pragma once

#include <optional>

#include "core/problem.hpp"

namespace leadshot {

struct Aim {
  Vec3 direction;
  double speed;
};

/// Returns whether it wants another hit.
using HitVisitor = FunctionRef<bool(const Shot&)>;

/// What a search learned, besides its hits.
struct SearchReport {
  /// False if it gave up on some stretch of time.
  bool complete = true;
  /// What a best try is made from, if the search came by it.
  std::optional<Shot> nearest{};
};

/// A rule has no state: its number, and what follows from that, are in the Setup.
class LaunchRule {
 public:
  virtual bool accepts(double value) const { return value > 0 && value <= kMaxMagnitude; }
  /// Works out what all shots share. Returns null, or what is wrong with the options.
  virtual const char* prepare(detail::Setup& /*setup*/) const { return nullptr; }
  /// The launch speed that the rule suggests for a target this far away, or 0.
  virtual double typicalSpeed(const detail::Setup& /*setup*/, double /*distance*/) const {
    return 0;
  }
  /// The speed below which no launch obeys it.
  virtual double leastSpeed(const detail::Setup& /*setup*/) const { return 0; }
  /// Whether it fixes the speed and nothing else.
  virtual bool fixesSpeed() const { return false; }

  /// The aim, with the part that the rule fixes put right.
  virtual Aim obey(const Problem& /*problem*/, const Aim& aim) const { return aim; }
  /// Offers the hits in the order of `arc`, before any limit is tested.
  virtual SearchReport findHits(const Problem& problem, Arc arc, HitVisitor visit) const = 0;

 protected:
  ~LaunchRule() = default;
};

/// Null if there is no such rule.
const LaunchRule* ruleFor(Rule::Kind kind);

}  // namespace leadshot
