// Asks a level about one flight, leg by leg.
#pragma once

#include "core/level_hooks.hpp"
#include "features/contacts/leg.hpp"
#include "features/contacts/touch.hpp"

namespace leadshot {

/// Only a physics with a level may call its methods.
class LevelContacts {
 public:
  explicit LevelContacts(const detail::Setup& setup) : setup_(setup) {}

  /// Returns where the flight starts, which is off any surface that the launch lies on.
  LEADSHOT_ONLY_WITH(level) Vec3 start(const Launch& launch);
  /// The longest that the leg may be. A ball that starts too near to a shape is as small as it must
  /// be, and grows from leg to leg.
  LEADSHOT_ONLY_WITH(level) double fitTo(const FlightLeg& leg);
  /// The first shape that the leg meets within `span`. A straight leg is `straightFor` long. The
  /// last two are as in a FlightSpan.
  LEADSHOT_ONLY_WITH(level)
  std::optional<Touch> firstHit(LegPath& path, const FlightLeg& leg, double span,
                                double straightFor, double tolerance, double firstPiece) const;
  /// As that of core/level_hooks.hpp, from the start of the leg.
  LEADSHOT_ONLY_WITH(level)
  double roomToHop(const FlightLeg& leg, const Surface& face, bool isOwn, double most, double span,
                   int& budget) const;
  /// How long a smooth slide stays within `depth` of the shape with this normal.
  LEADSHOT_ONLY_WITH(level)
  double supportedFor(LegPath& path, const FlightLeg& leg, double span, double piece,
                      const Vec3& normal, double depth) const;
  /// Whether a shape lies within `depth` under the start of the leg.
  LEADSHOT_ONLY_WITH(level)
  bool supports(const FlightLeg& leg, const Vec3& normal, double depth) const;

 private:
  const detail::Setup& setup_;
  Hull hull_;
  double delay_ = 0;
  /// The shape in which it has started, or −1.
  int inside_ = -1;
};

}  // namespace leadshot
