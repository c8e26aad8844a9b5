// Any flight, among surfaces. It is flown leg by leg, as far as it is asked about.
#include <memory>
#include <span>
#include <utility>

#include "contacts/tracer.hpp"
#include "core/flight_model.hpp"
#include "core/message.hpp"

namespace leadshot {
namespace {

/// Past these flights, one that is dear counts as several, so that a call stays within a frame.
constexpr int kFlightsAtAnyCost = 200;
constexpr int kCostOfWork = 60;
/// A flight that uses up all its work counts as so many, even among those first ones.
constexpr int kFlightsForEndless = 50;

class Legs {
 public:
  explicit Legs(Trajectory* flight) : flight_(*flight), tracer_(launched()) {
    legs_ = ownTrail_.legs;
    if (flight->trail != nullptr) legs_ = flight->trail->legs;
  }

  /// Of the last leg to start at or before `time`. The end of the flight counts as one.
  int indexAt(double time) {
    const auto isShort = [&] { return !tracer_.end && tracer_.ahead.time <= time; };
    // A step's own state is that of the last flight to start, and each start shows in the budget.
    if (!started_ || (count_ > kept() && time < (*this)[count_ - kept()].time) ||
        (isShort() && flight_.setup.freeModel->traits.isOpaque && flight_.budget != budgetSeen_))
      start();
    while (isShort()) extend(time);
    // A time that is NaN calls for no leg.
    if (count_ == 0 || (tracer_.end && tracer_.ahead.time <= time)) return count_;
    index_ = bounded(index_, greater(0, count_ - kept()), count_ - 1);
    while ((*this)[index_].time > time && index_ > 0) --index_;
    while (index_ + 1 < count_ && (*this)[index_ + 1].time <= time) ++index_;
    return index_;
  }

  const FlightLeg& operator[](int index) const {
    return index == count_ ? tracer_.ahead : legs_[index % kept()];
  }
  bool isEnd(int index) const { return index == count_; }
  double end() const { return tracer_.end ? tracer_.ahead.time : kUnlimited; }

  void charge(int work) {
    const auto surplus = [&] {
      return greater(0, (kTraceBudget - work_) * kCostOfWork - kOwnFlightCost);
    };
    const int before = surplus();
    const bool runsOut = work_ >= 0 && work > work_;
    work_ = greater(-1, work_ - work);
    const int spare = greater(0, flight_.budget - kFlightsAtAnyCost * kOwnFlightCost);
    const int cost =
        greater(lesser(spare, surplus() - before),
                runsOut ? lesser(flight_.budget, kFlightsForEndless * kOwnFlightCost) : 0);
    flight_.budget -= cost;
    budgetSeen_ -= cost;
  }

 private:
  int kept() const { return static_cast<int>(legs_.size()); }

  Tracer launched() const {
    return {flight_.setup, {flight_.origin, flight_.velocity}, flight_.rough};
  }

  void start() {
    flight_.budget -= flight_.budget < 0 ? 0 : kOwnFlightCost;
    budgetSeen_ = flight_.budget;
    if (std::exchange(started_, true)) std::construct_at(&tracer_, launched());
    count_ = 0;
    work_ = flight_.budget < 0 ? -1 : kTraceBudget;
  }

  void extend(double time) {
    if (work_ < 0) return tracer_.lose();
    const double until = greater(flight_.setup.lastTime * (1 + 1e-6), 2 * time);
    int left = work_;
    legs_[count_ % kept()] = tracer_.next(until, left);
    ++count_;
    charge(work_ - left);
  }

  Trajectory& flight_;
  Tracer tracer_;
  bool started_ = false;
  int count_ = 0;
  /// That of the last question.
  int index_ = 0;
  int work_ = 0;
  int budgetSeen_ = 0;
  ShortTrail ownTrail_;
  /// A flight is flown again from its launch for a leg that lies further back than these.
  std::span<FlightLeg> legs_;
};

Legs& legsOf(Trajectory& flight) { return flight.scratch.get<Legs>(&flight); }

/// The leg of a flight at a time. After the end, it stands still.
struct Place {
  Place(Trajectory& flight, double time)
      : legs(legsOf(flight)),
        index(legs.indexAt(time)),
        elapsed(legs.isEnd(index) ? 0 : time - legs[index].time),
        path(flight.setup, legs[index], budget) {}

  ~Place() { legs.charge(kReserveBudget - budget); }
  Place(const Place&) = delete;
  Place& operator=(const Place&) = delete;

  int budget = kReserveBudget;
  Legs& legs;
  int index;
  double elapsed;
  LegPath path;
};

class CollidingModel final : public FlightModel {
 public:
  using FlightModel::FlightModel;

  bool covers(const Physics& physics) const override { return physics.collisions.any(); }

  const char* prepare(detail::Setup& setup) const override {
    const Physics& physics = setup.options.physics;
    const bool castsSteps = physics.collisions.cast && physics.dt > 0;
    if (!(setup.lastTime <= (castsSteps ? kMostOwnSteps * physics.dt : kMaxMagnitude)))
      return message(
          "physics.collisions needs a maxTime, of at most kMostOwnSteps steps with a cast");
    return setup.freeModel->prepare(setup);
  }

  Vec3 positionAt(Trajectory& flight, double time) const override {
    // The last resort of a call asks for this when no flight is left.
    if (time == 0) return {};
    Place place(flight, time);
    return (place.elapsed > 0 ? place.path.at(place.elapsed) : place.path.start) - flight.origin;
  }

  /// At a contact, that of the arrival.
  Vec3 velocityAt(Trajectory& flight, double time) const override {
    Place place(flight, time * (1 - 1e-9));
    return place.legs.isEnd(place.index) ? Vec3{} : place.path.velocityAt(place.elapsed);
  }

  double endOf(Trajectory& flight) const override { return legsOf(flight).end(); }

  double straightFor(Trajectory& flight, double time, double tolerance) const override {
    Place place(flight, time);
    if (place.legs.isEnd(place.index)) return kUnlimited;
    // Nothing is known of a game's next step.
    if (flight.setup.freeModel->traits.isOpaque) return 0;
    return flight.setup.freeModel->straightFor(place.path.freeFlight,
                                               place.elapsed + flight.setup.flight.dt, tolerance);
  }

  Bounce contactAfter(Trajectory& flight, double time, double until) const override {
    Legs& legs = legsOf(flight);
    while (time < until) {
      const int index = legs.indexAt(time);
      if (legs.isEnd(index)) break;
      const FlightLeg& next = legs[index + 1];
      if (next.bounced() && next.time <= until) return {next.time, next.normal};
      time = next.time;
    }
    return {until};
  }

  Summit summit(Trajectory& flight, double until) const override {
    const detail::Setup& setup = flight.setup;
    until = lesser(until, setup.lastTime);
    Summit best;
    for (double time = 0; time < until;) {
      Place place(flight, time);
      if (place.legs.isEnd(place.index)) break;
      const double end = lesser(until, place.legs[place.index + 1].time);
      const double top = isStraight(setup, place.legs[place.index])
                             ? end - time
                             : place.path.summitTime(end - time);
      const double height = dot(place.path.at(top) - flight.origin, setup.up);
      if (height > best.height) best = {top < end - time ? time + top : end, height};
      time = end;
    }
    return best;
  }

  /// Until the first contact.
  bool climbIgnoresHeading(const detail::Setup& setup) const override {
    return setup.freeModel->climbIgnoresHeading(setup);
  }
};

}  // namespace

const FlightModel& collidingModel() {
  static constexpr CollidingModel kModel(gaplessTraits(/*fliesRoughly=*/true, /*isOpaque=*/true));
  return kModel;
}

}  // namespace leadshot
