// The passes of a search that may become its answer.
#pragma once

#include <optional>
#include <span>

#include "features/shooting/box.hpp"
#include "leadshot/physics.hpp"
#include "leadshot/shot.hpp"

namespace leadshot {

class Findings {
 public:
  /// It keeps so many hits on the centre, of which there is room for kMaxShots.
  explicit Findings(std::size_t room = 1) : room_(room) {}

  /// Whether this pass would be a new hit, or a better one. Only then is the game asked about it.
  bool wants(const Pass& pass) const;
  /// Returns whether that is a gain worth searching on for.
  bool add(const Pass& pass);
  /// For a flight of this rank with no hit. Returns whether that has changed `nearest`.
  bool noteMissAt(double rank);

  /// A hit that ranks at this or above is of no use.
  double rankBound() const;
  std::span<const Pass> hits() const { return {hits_.data(), count_}; }
  bool hasHit() const { return nearest && nearest->grade >= Grade::withinRadius; }

  /// Of the best grade, among those that the game has not refused. With one hit, it is that hit.
  std::optional<Pass> nearest;
  /// The first hit on the centre that the game has refused, or else the nearest within the radius.
  std::optional<Pass> refused;
  /// Of all passes, allowed or not.
  double leastMiss = kUnlimited;
  /// Where the rank is all that is chosen, hits come in windows with misses between them. If this
  /// is set, the nearest pass of the first window is taken, however near those of others are.
  bool prefersFirstWindow = false;

 private:
  std::size_t worstHit() const;
  bool isFirst(const Pass& pass) const;

  std::size_t room_;
  std::array<Pass, kMaxShots> hits_;
  std::size_t count_ = 0;
  /// Of all hits, that with the lowest rank, and a rank that lies past its window.
  std::optional<Pass> first_;
  double windowEnd_ = kUnlimited;
};

}  // namespace leadshot
