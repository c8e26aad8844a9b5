#include "leadshot/flight.hpp"

#include "core/motion.hpp"
#include "features/flights/ends.hpp"

namespace leadshot {
namespace {

constexpr Vec3 kNowhere{NAN, NAN, NAN};

struct LegsIn {
  FlightLeg operator()(std::size_t index) const { return legs[index]; }
  Track under(const detail::Setup& setup) const { return {setup, legs.size(), *this}; }

  std::span<const FlightLeg> legs;
};

const char* errorOf(FlightFault fault) {
  if (fault == FlightFault::lost) return "a step or a cast gave a value outside its range";
  if (fault == FlightFault::tooLong) return "maxTime takes too many steps";
  if (fault == FlightFault::pastSpeedCap) return "the flight passes physics.speedCap";
  if (fault == FlightFault::leavesPlane) return "dimensions must be 3 for a flight that has a z";
  return fault == FlightFault::none ? nullptr : "launch has a value outside its range";
}

}  // namespace

Flight fly(const Physics& physics, const Launch& launch, double maxTime, FlightRoom room) {
  Flight flight;
  flight.setup_ = setupToFly(physics);
  flight.error_ = flight.setup_.error;
  if (!inBounds(launch.origin) || !inBounds(launch.velocity) || !inBounds(launch.delay) ||
      !allInBounds(launch.controls))
    flight.error_ = "launch has a value outside its range";
  if (!(maxTime >= 0 && inBounds(maxTime))) flight.error_ = "maxTime has a value outside its range";
  if (flight.error_ != nullptr) return flight;

  std::size_t legs = 0;
  std::size_t contacts = 0;
  const auto [end, fault] = recordFlight(
      flight.setup_, launch, maxTime,
      [&](const FlightLeg& leg) {
        if (++legs <= room.legs.size()) room.legs[legs - 1] = leg;
      },
      [&](const Contact& contact) {
        if (++contacts <= room.contacts.size()) room.contacts[contacts - 1] = contact;
      });
  const bool fits = legs <= room.legs.size() && contacts <= room.contacts.size();
  flight.error_ = fault != FlightFault::none || fits ? errorOf(fault) : "room is too small";
  flight.end_ = end;
  if (flight.error_ == nullptr)
    flight.room_ = {room.legs.first(legs), room.contacts.first(contacts)};
  return flight;
}

const char* flyMany(const Physics& physics, const Launches& launches, double maxTime,
                    const FlightEnds& ends) {
  const detail::Setup setup = setupToFly(physics);
  if (setup.error != nullptr) return setup.error;
  if (!(maxTime >= 0 && inBounds(maxTime))) return "maxTime has a value outside its range";
  if (physics.hasControls()) return "flyMany excludes physics.controls: use fly";
  if (launches.dimensions != 2 && launches.dimensions != 3) return "dimensions must be 2 or 3";
  return errorOf(flyRows(setup, launches, maxTime, ends).fault);
}

double Flight::time() const { return error_ == nullptr ? room_.legs.back().time : NAN; }

Vec3 Flight::positionAt(double time) const {
  if (error_ != nullptr || !(time >= 0)) return kNowhere;
  return LegsIn{room_.legs}.under(setup_).positionAt(time);
}

Vec3 Flight::velocityAt(double time) const {
  if (error_ != nullptr || !(time >= 0)) return kNowhere;
  return LegsIn{room_.legs}.under(setup_).velocityAt(time);
}

void Flight::trace(std::size_t segments, FunctionRef<void(const Vec3&)> visit) const {
  if (error_ == nullptr && segments > 0) LegsIn{room_.legs}.under(setup_).trace(segments, visit);
}

NearestPass Flight::closest(const Target& target) const {
  if (error_ != nullptr || !isValid(target)) return {NAN, NAN, kNowhere};
  return LegsIn{room_.legs}.under(setup_).closest(target);
}

Flight::operator Target() const& {
  return FunctionTarget{[this](double at) { return positionAt(greater(0.0, at)); }, time()};
}

}  // namespace leadshot
