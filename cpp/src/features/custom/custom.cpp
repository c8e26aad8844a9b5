// The game's own step. Nothing is known of a flight but the points that it has passed.
#include <span>

#include "core/flight_model.hpp"
#include "core/message.hpp"

namespace leadshot {
namespace {

/// The most steps in one straight piece of a ray test: half of a short trail.
constexpr int kLongestPiece = 16;

class Recording {
 public:
  explicit Recording(Trajectory* flight) : flight_(*flight) {
    points_ = ownTrail_.points;
    if (flight->trail != nullptr) points_ = flight->trail->points;
  }

  /// After so many steps, or where the flight ended before that. NaN once a step has lost it.
  Vec3 pointAfter(double steps) {
    if (steps == 0) return {};
    // The step's own state is that of the last flight to step, and each step shows in the budget.
    const bool interrupted = taken_ < steps && !ended_ && flight_.budget != budgetSeen_;
    if (taken_ == 0 || interrupted ||
        lesser(steps, static_cast<double>(taken_)) <= taken_ - keptPoints())
      start();
    const Physics& physics = flight_.setup.options.physics;
    while (taken_ < steps && !ended_) {
      body_.time = taken_ * physics.dt;
      ended_ = !physics.ownStep(body_);
      const Vec3 point = body_.position - flight_.origin;
      budgetSeen_ = --flight_.budget;
      lost_ = !(dot(point, point) < 1e100) || budgetSeen_ < 0;
      ended_ = ended_ || lost_;
      if (!lost_) pointAt(++taken_) = point;
    }
    if (steps > taken_ && lost_) return {NAN, NAN, NAN};
    return pointAt(steps < taken_ ? static_cast<int>(steps) : taken_);
  }

  double end() const { return ended_ ? taken_ * flight_.setup.flight.dt : kUnlimited; }

 private:
  void start() {
    if (ended_ && taken_ == 0) return;
    ended_ = lost_ = flight_.budget < 0 || (taken_ > 0 && flight_.fliesOnce);
    body_ = {flight_.origin, flight_.velocity, 0, flight_.controls};
    taken_ = 0;
  }

  Vec3& pointAt(int steps) { return points_[steps % keptPoints()]; }
  /// A flight is flown again from its launch for a point that lies further back than this.
  int keptPoints() const { return static_cast<int>(points_.size()); }

  Trajectory& flight_;
  Body body_;
  int taken_ = 0;
  int budgetSeen_ = 0;
  bool ended_ = false;
  bool lost_ = false;
  ShortTrail ownTrail_;
  std::span<Vec3> points_;
};

Recording& recordingOf(Trajectory& flight) { return flight.scratch.get<Recording>(&flight); }

class CustomModel final : public FlightModel {
 public:
  using FlightModel::FlightModel;

  const char* prepare(detail::Setup& setup) const override {
    const double steps = setup.lastTime * setup.flight.stepsPerTime;
    if (!(setup.lastTime <= kMostOwnSteps * setup.flight.dt))
      return message("physics.ownStep needs a maxTime of at most kMostOwnSteps steps");
    // The game has said how many flights it will pay for, however long they are. Each step is
    // sampled too.
    setup.budget = static_cast<int>(lesser(setup.maxFlights * 2 * (steps + kLongestPiece), 2e9));
    setup.samplesPerAxis = kUnlimited;
    setup.flightEnd = setup.lastTime;
    setup.longestStride = setup.flight.dt;
    return nullptr;
  }

  Vec3 positionAt(Trajectory& flight, double time) const override {
    Recording& recording = recordingOf(flight);
    const double steps = time * flight.setup.flight.stepsPerTime;
    // Rounding must not call for a step that the flight does not need.
    const double whole = floor(steps * (1 + 1e-15));
    const Vec3 before = recording.pointAfter(whole);
    if (steps <= whole * (1 + 1e-15)) return before;
    return before + (recording.pointAfter(whole + 1) - before) * (steps - whole);
  }

  Vec3 velocityAt(Trajectory& flight, double time) const override { return flight.arrivalAt(time); }

  double endOf(Trajectory& flight) const override { return recordingOf(flight).end(); }

  double straightFor(Trajectory& flight, double time, double tolerance) const override {
    const double dt = flight.setup.flight.dt;
    double sharpest = 0;
    int steps = 1;
    for (; steps < kLongestPiece; ++steps) {
      const Vec3 before = flight.at(time + (steps - 1) * dt);
      const Vec3 corner = flight.at(time + steps * dt);
      sharpest =
          greater(sharpest, length(flight.at(time + (steps + 1) * dt) - corner * 2 + before));
      if (!(straightUnder(sharpest, tolerance) > steps + 1)) break;
    }
    return (steps + 0.5) * dt;
  }

  Summit summit(Trajectory& flight, double until) const override {
    const detail::Setup& setup = flight.setup;
    const double end = lesser(until, setup.lastTime);
    Summit best;
    const double first = floor(flight.summedUntil * setup.flight.stepsPerTime) + 1;
    for (double steps = first, time = flight.summedUntil; time < lesser(end, endOf(flight));
         ++steps) {
      time = lesser(steps * setup.flight.dt, end);
      const double height = dot(flight.at(time), setup.up);
      if (height > best.height) best = {time, height};
    }
    return best;
  }
};

}  // namespace

const FlightModel& customModel() {
  static constexpr CustomModel kModel(gaplessTraits(/*isOpaque=*/true));
  return kModel;
}

}  // namespace leadshot
