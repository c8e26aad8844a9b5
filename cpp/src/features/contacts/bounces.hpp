// What comes of each contact of one flight: a bounce, a slide once its hops have died out, or its
// end. docs/flights.md states it for users.
#pragma once

#include <array>

#include "features/contacts/settling.hpp"
#include "features/simulation/step_rule.hpp"
#include "leadshot/flight.hpp"

namespace leadshot {

class Bounces {
 public:
  explicit Bounces(const Physics& physics) : physics_(physics) {}

  struct Outcome {
    /// False for each contact of a slide but the first.
    bool isListed;
    bool slides = false;
    std::optional<FlightEnd> end{};
    /// In place of the rebound, where a groove has caught it.
    std::optional<Vec3> velocity{};
  };
  /// Takes each contact in turn.
  Outcome take(const Surface& surface, const Contact& contact, const Impact& impact);

  /// A surface that it slides on.
  struct Side {
    Vec3 normal;
    /// No contact of the slide arrives faster along the normal.
    double hop = 0;
    /// As in a Contact.
    int index = 0;
    bool hasFriction = false;
    /// Of its first and its last contact.
    double since = 0;
    double until = 0;
  };
  /// That of the last contact comes first. The unused have no normal.
  const std::array<Side, 2>& sides() const { return sides_; }
  Supports supports() const;
  /// Takes a run of hops on the first side, which has ended at `time`.
  void hopUntil(double time) { sides_[0].until = time; }
  /// Under this speed along its supports, a slide has stopped.
  double stillSpeed() const;

 private:
  bool isOfSlide(const Impact& impact) const;
  void leaveWith(const Vec3& velocity, double time);
  bool restOn(const Surface& surface, const Contact& contact, const Impact& impact);
  bool hasStopped(const Contact& contact, const Vec3& push, const Vec3& velocity);

  const Physics& physics_;
  Settling settling_;
  int listed_ = 0;
  /// Of all arrivals.
  double fastest_ = 0;
  std::array<Side, 2> sides_;
  /// Of the last contact of a slide.
  Vec3 lastPosition_;
  Vec3 lastNormal_;
  double lastTime_ = 0;
  /// Those in a row that have come at once.
  int atOnce_ = 0;
};

}  // namespace leadshot
