// Following a shot to its end.
#pragma once

#include <array>
#include <cstdint>
#include <span>

#include "leadshot/detail/setup.hpp"
#include "leadshot/shot.hpp"
#include "leadshot/target.hpp"

namespace leadshot {

/// A game's own step that returns false is a contact.
enum class FlightEnd : std::uint8_t { time, contact, rest };

struct Contact {
  double time = 0;
  Vec3 position;
  /// Of length 1, and toward the projectile.
  Vec3 normal;
  /// On arrival.
  Vec3 velocity;
  /// Its index, which counts the planes and then a level's shapes, or −1 for what `cast` found.
  int surface = -1;
};

struct NearestPass {
  double time = 0;
  double distance = 0;
  /// From projectile to target.
  Vec3 offset;
};

/// Where a stretch of a flight starts. Its fields are not API.
struct FlightLeg {
  double time = 0;
  Vec3 position;
  Vec3 velocity;
  /// Of the listed contact that it starts from, or zero.
  Vec3 normal{};
  /// 1 for what is left of a step after any contact. A leg crosses into JavaScript as doubles.
  double finishesStep = 0;
  detail::Supports supports{};
  /// In steps, a slide hops on its one support. Along the normal, it touches that at `level`.
  double level = 0;
  double restitution = 0;
  double friction = 0;

  bool bounced() const { return normal != Vec3{}; }
};

/// The caller's memory, in which a Flight lives. A closed form takes two legs, and two more for
/// each contact. Other flights and slides take one for every few steps, and a game's own step or a
/// slide on what `cast` finds up to two for each.
struct FlightRoom {
  std::span<FlightLeg> legs;
  std::span<Contact> contacts;
};

template <std::size_t Legs = 1024, std::size_t Contacts = kDefaultMaxBounces + 1>
struct FlightBuffer {
  std::array<FlightLeg, Legs> legs;
  std::array<Contact, Contacts> contacts;

  operator FlightRoom() & { return {legs, contacts}; }
};

/// It has been flown, and calls no step and no cast again. It refers to its room.
class Flight {
 public:
  /// Null, or why it could not be flown. Its numbers are then NaN.
  const char* error() const { return error_; }

  /// When, why and where it ends. After a contact, the velocity is that of the arrival.
  double time() const;
  FlightEnd end() const { return end_; }
  Vec3 position() const { return positionAt(time()); }
  Vec3 velocity() const { return velocityAt(time()); }
  std::span<const Contact> contacts() const { return room_.contacts; }

  /// After the end it stays where it is.
  Vec3 positionAt(double time) const;
  Vec3 velocityAt(double time) const;
  /// Calls `visit` with `segments` + 1 points from launch to end. One lies on each contact, or on
  /// the first `segments`/2 of them if there are more contacts than points.
  void trace(std::size_t segments, FunctionRef<void(const Vec3&)> visit) const;
  NearestPass closest(const Target& target) const;

  /// As a target that is launched now. That refers to this Flight.
  operator Target() const&;
  operator Target() const&& = delete;

 private:
  friend Flight fly(const Physics& physics, const Launch& launch, double maxTime, FlightRoom room);

  detail::Setup setup_;
  FlightRoom room_;
  FlightEnd end_ = FlightEnd::time;
  const char* error_ = "a Flight must come from fly()";
};

Flight fly(const Physics& physics, const Launch& launch, double maxTime, FlightRoom room);

/// Rows of launches, with `dimensions` numbers a row in each column.
struct Launches {
  std::size_t rows = 0;
  /// 2 or 3.
  std::size_t dimensions = 3;
  const double* origin = nullptr;
  /// Whether `origin` holds one row for all.
  bool sharedOrigin = false;
  const double* velocity = nullptr;
};

/// One entry a row, and `dimensions` of them in `position`.
struct FlightEnds {
  double* time = nullptr;
  double* position = nullptr;
  FlightEnd* end = nullptr;
  /// That of the last contact, or −1.
  std::int32_t* surface = nullptr;
};

/// Gives the end of each flight, with the bits of fly(). Returns null, or why a row could not be
/// flown. That row and those after it are then left as they were.
const char* flyMany(const Physics& physics, const Launches& launches, double maxTime,
                    const FlightEnds& ends);

}  // namespace leadshot
