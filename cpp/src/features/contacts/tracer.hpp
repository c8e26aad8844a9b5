// Flies one launch, in any physics, from leg to leg.
#pragma once

#include "features/contacts/bounces.hpp"
#include "features/contacts/caster.hpp"
#include "features/contacts/level_contacts.hpp"

namespace leadshot {

class Tracer {
 public:
  Tracer(const detail::Setup& setup, const Launch& launch);

  /// Flies the leg that starts at `ahead`, and returns it. It does not go far past `until`.
  FlightLeg next(double until, int& budget);
  void lose();

  /// Where the next leg starts, or the flight has ended.
  FlightLeg ahead;
  /// What the last leg ended on, unless that is a contact of a slide.
  std::optional<Contact> contact;
  /// A flight that is lost ends at a position that is not finite.
  std::optional<FlightEnd> end;

 private:
  bool hopOn(FlightLeg& leg, int& budget);
  void flyOn(FlightLeg& leg, double until, int& budget);
  void takeOwnStep(FlightLeg& leg);
  double spanOf(LegPath& path, double left, double castPiece) const;
  bool takesEachStep(double span) const;
  std::optional<Touch> firstPlaneOn(LegPath& path, double span) const;
  std::optional<Touch> firstTouchOn(LegPath& path, double span, double castPiece);
  double spanOnSupports(LegPath& path, double span) const;
  void finishLeg(LegPath& path, double span);
  void meet(const Touch& touch, LegPath& path);
  void leaveInSteps(const Surface& surface, const Impact& impact);
  void leaveSmoothly(const Surface& surface, const Impact& impact, bool slides);
  double lowestHop() const;
  bool isOnLevel(const Bounces::Side& side) const;
  Vec3 push() const;
  void stop(FlightEnd why, const Vec3& velocity);

  const detail::Setup& setup_;
  const Physics& physics_;
  Vec3 origin_;
  /// The whole steps before `ahead`.
  double steps_ = 0;
  /// Of the step of the last contact.
  double stepLeft_ = 0;
  /// Whether that contact was one of a slide, and no leg but the rest of its step has followed it.
  bool slides_ = false;
  /// What it has met. On a level, its point is where the centre was.
  Surface met_;
  /// The farthest that it has been from its origin, and at least 1.
  double size_ = 1;
  /// After a bounce, about the time to the top of its hop.
  double riseTime_ = kUnlimited;
  Caster caster_;
  LevelContacts level_;
  Bounces bounces_;

  /// Of a game's own step.
  Body body_;
  Vec3 ownPush_;
  bool ownStepEnds_ = false;
};

}  // namespace leadshot
