// Asks the game's `cast` about one flight, piece by piece. An engine's answer cannot be trusted for
// a cast that starts on a surface, so none does if that can be helped.
#pragma once

#include "features/contacts/leg.hpp"
#include "features/contacts/touch.hpp"

namespace leadshot {

/// So many answers in a row with no normal mean that the flight is inside something.
inline constexpr int kCastsToLeave = 24;

/// In the tip of a corner, lifts can hide either side from a hop that is no higher than this.
inline constexpr double kCornerSkins = 1000;

inline double skinAt(const Vec3& point) { return 1e-6 * bounded(largestPart(point), 1.0, 1e4); }

/// features/casts has what only a physics with a `cast` calls.
class Caster {
 public:
  Caster(const CastFunction& cast, const Vec3& origin)
      : cast_(cast), touchedPoint_(origin), clearPoint_(origin), skin_(cast ? skinAt(origin) : 0) {}

  /// The first thing that a leg meets within `span`. A leg with corners is cast step by step, and a
  /// smooth one in pieces of at most `longest`, of which the first is at most `first`.
  std::optional<Touch> firstHit(LegPath& path, double span, double longest, double first);

  /// Whether a surface with this normal and no friction lies within `depth` of `point`.
  bool canSlideAt(const Vec3& point, const Vec3& normal, double depth) const;

  /// The game's numbers may be in single precision, and cannot be trusted any nearer to a surface.
  double skin() const { return skin_; }
  /// From the last contact, a hop that is no higher than this cannot be followed.
  double hiddenHop() const { return isInCorner_ ? kCornerSkins * skinAt(touchedPoint_) : 0; }
  /// Whether it is caught between surfaces, with no room left to cast in.
  bool isJammed() const { return jammed_; }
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

  /// Whether a point is in the plane of the last contact.
  bool isOnTouched(const Vec3& point) const;
  Vec3 wayOut(const Vec3& normal) const;
  Vec3 startFor(const Vec3& a, const Vec3& ahead) const;
  std::optional<Hit> hitBetween(const Vec3& a, const Vec3& b);
  void touch(const Vec3& point, const Hit& hit);

  const CastFunction& cast_;
  /// From a launch or a contact until it has been seen to be clear of that place.
  bool touching_ = true;
  Vec3 touchedPoint_;
  Vec3 touchedNormal_;
  /// Of another surface that it has just met, or zero.
  Vec3 otherNormal_;
  Vec3 clearPoint_;
  /// How far it has flown since then.
  double clearLength_ = 0;
  double skin_ = 0;
  bool isInCorner_ = false;
  bool jammed_ = false;
  int cuts_ = 0;
  bool failed_ = false;
};

}  // namespace leadshot
