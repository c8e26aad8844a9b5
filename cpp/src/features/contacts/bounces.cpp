#include "features/contacts/bounces.hpp"

#include <utility>

namespace leadshot {
namespace {

/// Shares of the fastest arrival. Where nothing pushes, a rebound under the first is none. A slide
/// under the second has less of its way left than a hit may miss by.
constexpr double kDeadRebound = 1e-6;
constexpr double kStill = 1e-7;
/// No hop of a slide takes more steps.
constexpr double kLongestHop = 2 * (kJitterSteps + 2);
/// A narrow groove can throw a projectile from side to side without end, within a step. So many
/// contacts in a row, each within this share of a step of the last, are taken for that.
constexpr int kEndlessContacts = 6;
constexpr double kAtOnce = 1e-3;
/// Radians. An engine's normals of one flat surface differ by up to a third of this.
constexpr double kNormalNoise = 0.01;

bool isOn(const Bounces::Side& side, const Vec3& normal) {
  return dot(side.normal, normal) > kSameSide;
}

}  // namespace

Bounces::Outcome Bounces::take(const Surface& surface, const Contact& contact,
                               const Impact& impact) {
  fastest_ = greater(fastest_, length(impact.arrival));
  const bool isListed = !surface.restitution || !isOfSlide(impact);
  if (isListed && (!surface.restitution || listed_++ == physics_.collisions.maxBounces))
    return {isListed, false, FlightEnd::contact};
  if (impact.push == Vec3{} && length(impact.rebound) <= kDeadRebound * fastest_)
    return {isListed, false, FlightEnd::rest};

  leaveWith(impact.rebound, contact.time);
  if (isOn(sides_[1], impact.normal)) std::swap(sides_[0], sides_[1]);
  // Another surface that it slides on takes up a part of the push.
  Impact pressed = impact;
  if (!isOn(sides_[0], impact.normal)) pressed.push = freePart(impact.push, supports());
  if (isListed && !settling_.diesOut(pressed, physics_.dt)) return {isListed};
  // Without steps, its last hops are endless in number, and friction takes a share at each.
  if ((physics_.dt == 0 && surface.friction > 0) || !restOn(surface, contact, impact))
    return {isListed, true, FlightEnd::rest};

  Outcome outcome{isListed, true};
  atOnce_ = contact.time - lastTime_ < kAtOnce * physics_.dt ? atOnce_ + 1 : 0;
  if (atOnce_ >= kEndlessContacts && sides_[1].normal != Vec3{}) {
    const bool rubs = sides_[0].hasFriction || sides_[1].hasFriction;
    outcome.velocity = rubs ? Vec3{} : freePart(impact.rebound, supports());
  }
  if (hasStopped(contact, impact.push, outcome.velocity.value_or(impact.rebound)))
    outcome.end = FlightEnd::rest;
  return outcome;
}

bool Bounces::isOfSlide(const Impact& impact) const {
  for (const Side& side : sides_) {
    if (isOn(side, impact.normal)) return -dot(impact.arrival, impact.normal) <= side.hop;
  }
  return false;
}

/// Lets go of each surface that this velocity leaves or strikes, or that its hops no longer reach.
void Bounces::leaveWith(const Vec3& velocity, double time) {
  const auto isLeft = [&](const Side& side) {
    return abs(dot(velocity, side.normal)) > side.hop ||
           (physics_.dt > 0 && time - side.until > kLongestHop * physics_.dt);
  };
  if (isLeft(sides_[1])) sides_[1] = {};
  if (isLeft(sides_[0])) sides_ = {sides_[1], Side{}};
}

/// Returns false in a corner of three surfaces, where it has nowhere to go.
bool Bounces::restOn(const Surface& surface, const Contact& contact, const Impact& impact) {
  const Vec3& normal = impact.normal;
  if (!isOn(sides_[0], normal)) {
    if (sides_[1].normal != Vec3{}) return false;
    sides_ = {Side{.normal = {}, .hop = 2 * dot(impact.rebound, normal), .since = contact.time},
              sides_[0]};
  }
  // A hop comes back as fast as it left, with the push of a step or two more, and after a drop from
  // where a cast has lost the surface.
  const double push = length(impact.push);
  const double hop = ((kJitterSteps + 2) * push * physics_.dt +
                      2 * sqrt(2 * push * kProbeHops * impact.lowestHop)) *
                     sqrt(greater(1.0, physics_.fallGravity));
  sides_[0] = {normal,          greater(sides_[0].hop, hop),
               contact.surface, surface.friction > 0,
               sides_[0].since, contact.time};
  if (!(dot(across(impact.push, normal), sides_[1].normal) < 0)) sides_[1] = {};
  return true;
}

bool Bounces::hasStopped(const Contact& contact, const Vec3& push, const Vec3& velocity) {
  Supports now = supports();
  // In steps, a groove holds it only once it has kept coming back to both sides.
  const double inGroove = contact.time - greater(sides_[0].since, sides_[1].since);
  if (inGroove < 2 * kLongestHop * physics_.dt) now.second = {};
  const Vec3 way = contact.position - std::exchange(lastPosition_, contact.position);
  const double took = contact.time - std::exchange(lastTime_, contact.time);
  // Noise in the normals turns a part of each hop sideways, for ever.
  const double turn = length(contact.normal - std::exchange(lastNormal_, contact.normal));
  const bool wavers = turn > kStill && turn < kNormalNoise;
  const double still = greater(stillSpeed(), wavers ? kNormalNoise * length(velocity) : 0);
  // In steps, friction can undo each step's push. There, only the way that it has gone tells.
  const bool isPushed =
      physics_.dt > 0 ? length(freePart(way, now)) > still * took : freePart(push, now) != Vec3{};
  return !isPushed && length(freePart(velocity, now)) <= still;
}

Supports Bounces::supports() const {
  const Vec3& first = sides_[0].normal;
  return {first, unitOr(freePart(sides_[1].normal, {first, {}}), {})};
}

double Bounces::stillSpeed() const { return kStill * fastest_; }

}  // namespace leadshot
