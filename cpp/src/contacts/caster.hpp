// Asks the game's `cast` about one flight, piece by piece.
#pragma once

#include "contacts/leg.hpp"
#include "contacts/touch.hpp"

namespace leadshot {

/// So many answers in a row with no normal mean that the flight is inside something.
inline constexpr int kCastsToLeave = 4;

class Caster {
 public:
  Caster(const CastFunction& cast, const Vec3& origin);

  /// The first thing that a leg meets within `span`. A leg with corners is cast step by step, and a
  /// smooth one in pieces of at most `longest`, of which the first is at most `first`.
  std::optional<Touch> firstHit(LegPath& path, double span, double longest, double first);

  /// The game's numbers may be in single precision, and cannot be trusted any nearer to a surface.
  double skin() const { return skin_; }
  /// Whether `cast` has given a value outside its range.
  bool failed() const { return failed_; }

 private:
  struct Hit {
    /// Of the way from `a` to `b`.
    double fraction;
    Surface surface;
    /// Just before the surface, on a way that was clear.
    Vec3 clearPoint;
  };

  std::optional<Hit> hitBetween(const Vec3& a, const Vec3& b);
  void touch(const Vec3& point, const Vec3& normal, const Vec3& clearPoint);

  const CastFunction& cast_;
  /// From a launch or a contact until it has been seen to be clear of that place.
  bool touching_ = true;
  Vec3 touchedPoint_;
  Vec3 touchedNormal_;
  Vec3 clearPoint_;
  double skin_ = 0;
  bool failed_ = false;
};

}  // namespace leadshot
