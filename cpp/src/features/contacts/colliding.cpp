// Any flight, among surfaces. It is flown leg by leg, as far as it is asked about.
#include <memory>
#include <span>
#include <utility>

#include "core/flight_model.hpp"
#include "core/message.hpp"
#include "features/contacts/tracer.hpp"

namespace leadshot {
namespace {

/// On top of what the longest flight may take, a call has this much work for each of `maxFlights`.
/// That is a usual flight's, so a search of dear flights ends sooner.
constexpr int kWorkPerFlight = 1000;
/// A search looks back over three samples, and the steps of that many must fit in a LongTrail.
constexpr double kStepsPerSample = 16;

class Legs {
 public:
  explicit Legs(Trajectory* flight) : flight_(*flight), tracer_(launched()) {
    legs_ = ownTrail_.legs;
    if (flight->trail != nullptr) legs_ = flight->trail->legs;
  }

  /// Of the last leg to start at or before `time`. The end of the flight counts as one.
  int indexAt(double time) {
    const auto isShort = [&] { return !tracer_.end && tracer_.ahead.time <= time; };
    // A step's own state is that of the last flight to step, and each leg shows in the budget.
    if (!started_ || (count_ > kept() && time < (*this)[count_ - kept()].time) ||
        (isShort() && count_ > 0 && flight_.setup.freeModel->traits.isOpaque &&
         flight_.budget != budgetSeen_))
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
  bool isAtRest() const { return tracer_.end == FlightEnd::rest; }
  double end() const { return tracer_.end ? tracer_.ahead.time : kUnlimited; }

 private:
  int kept() const { return static_cast<int>(legs_.size()); }

  Tracer launched() const {
    return {flight_.setup, {flight_.origin, flight_.velocity, flight_.delay, flight_.controls}};
  }

  void start() {
    count_ = 0;
    if (!std::exchange(started_, true)) return;
    std::construct_at(&tracer_, launched());
    if (flight_.fliesOnce) tracer_.lose();
  }

  void extend(double time) {
    if (flight_.budget < 0) return tracer_.lose();
    const double until = greater(flight_.setup.lastTime * (1 + 1e-6), 2 * time);
    legs_[count_ % kept()] = tracer_.next(until, flight_.budget);
    ++count_;
    budgetSeen_ = flight_.budget;
  }

  Trajectory& flight_;
  Tracer tracer_;
  bool started_ = false;
  int count_ = 0;
  /// That of the last question.
  int index_ = 0;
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
        path(flight.setup, legs[index], flight.budget) {}

  Legs& legs;
  int index;
  double elapsed;
  LegPath path;
};

class CollidingModel final : public FlightModel {
 public:
  using FlightModel::FlightModel;

  const char* prepare(detail::Setup& setup) const override {
    const Physics& physics = setup.options.physics;
    const bool castsSteps = physics.collisions.cast && physics.dt > 0;
    if (!(setup.lastTime <= (castsSteps ? kMostOwnSteps * physics.dt : kMaxMagnitude)))
      return message(
          "physics.collisions needs a maxTime, of at most kMostOwnSteps steps with a cast");
    const char* error = setup.freeModel->prepare(setup);
    setup.budget = kTraceBudget + setup.maxFlights * kWorkPerFlight;
    // The game pays for its own callbacks, and can count them. Other work it cannot see.
    if (!physics.ownStep && !physics.collisions.cast)
      setup.patientWork = greater(setup.maxFlights, kDefaultMaxFlights) * kWorkPerFlight;
    setup.flightEnd = setup.lastTime;
    setup.longestStride =
        lesser(setup.longestStride, physics.dt > 0 ? kStepsPerSample * physics.dt : setup.lastTime);
    setup.samplesPerAxis = kUnlimited;
    setup.hasUnknownSurfaces = static_cast<bool>(physics.collisions.cast);
    for (const Surface& plane : physics.collisions.surfaces) widen(setup.usedAxes, plane.normal);
    if (const Level* level = physics.collisions.level)
      widen(setup.usedAxes, {1, 1, hasDepth(*level) ? 1.0 : 0.0});
    return error;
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

  bool endsAtRest(Trajectory& flight) const override { return legsOf(flight).isAtRest(); }

  bool isClearBetween(const detail::Setup& setup, const Vec3& a, const Vec3& b,
                      double time) const override {
    const Collisions& collisions = setup.options.physics.collisions;
    for (const Surface& plane : collisions.surfaces) {
      if (dot(a - plane.point, plane.normal) >= 0 && dot(b - plane.point, plane.normal) < 0)
        return false;
    }
    return (collisions.level == nullptr ||
            leadshot::isClearBetween(*collisions.level, a, b, time)) &&
           !(collisions.cast && collisions.cast(a, b));
  }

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
    for (double time = flight.summedUntil; time < until;) {
      Place place(flight, time);
      if (place.legs.isEnd(place.index)) break;
      const double end = lesser(until, place.legs[place.index + 1].time);
      const double start = place.legs[place.index].time;
      const double top = isStraight(setup, place.legs[place.index])
                             ? end - start
                             : place.path.summitTime(end - start);
      const double height = dot(place.path.at(top) - flight.origin, setup.up);
      if (height > best.height) best = {top < end - start ? start + top : end, height};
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
  static constexpr CollidingModel kModel(gaplessTraits(/*isOpaque=*/true));
  return kModel;
}

}  // namespace leadshot
