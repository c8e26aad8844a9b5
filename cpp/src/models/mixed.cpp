// Thrust under a pull, and any mixture that the other models leave. The launch for a time may be
// missing or may be one of several, so hits are sought among launches.
#include "flight/mixture.hpp"
#include "models/forces.hpp"

namespace leadshot {
namespace {

/// A flight that goes on from where it was last asked about.
struct Cursor {
  explicit Cursor(const Trajectory& flight, bool knowsTop = false)
      : launch(flight.setup, flight.velocity, flight.rough, knowsTop, flight.isUnderWay,
               flight.supports),
        before(launch),
        now(launch) {}

  Mixture launch;
  /// The last time but one, which is where a root finder comes back to.
  Mixture before;
  Mixture now;
};

const Mixture& flownTo(Trajectory& flight, double time) {
  auto& cursor = flight.scratch.get<Cursor>(flight);
  if (time < cursor.now.time()) {
    cursor.now = time < cursor.before.time() ? cursor.launch : cursor.before;
  } else if (time > cursor.now.time() + flight.setup.flight.dt) {
    cursor.before = cursor.now;
  }
  cursor.now.advance(time, flight.budget);
  return cursor.now;
}

class MixedModel final : public FlightModel {
 public:
  using FlightModel::FlightModel;

  bool covers(const Physics& /*physics*/) const override { return true; }

  Vec3 positionAt(Trajectory& flight, double time) const override {
    return flownTo(flight, time).at(time).position;
  }
  Vec3 velocityAt(Trajectory& flight, double time) const override {
    return flownTo(flight, time).at(time).velocity;
  }
  double straightFor(Trajectory& flight, double time, double tolerance) const override {
    return straightUnderAllForces(flight, time, tolerance);
  }

  Summit summit(Trajectory& flight, double until) const override {
    const detail::Setup& setup = flight.setup;
    if (auto& cursor = flight.scratch.get<Cursor>(flight); !cursor.launch.knowsTop())
      cursor = Cursor(flight, true);
    double time = until;
    if (until == kUnlimited) {
      // It is followed until it no longer rises. One that still does after so long never stops.
      const double usual =
          (length(flight.velocity) + length(setup.options.physics.wind)) / setup.gravity;
      time = bounded(usual / 2, setup.flight.dt + 1e-12, 1e12);
      for (int round = 0; dot(velocityAt(flight, time), setup.up) > 0; ++round, time *= 1.5) {
        if (round == 24 || flight.budget < 0) return {until, until};
      }
    }
    const Mixture& flown = flownTo(flight, time);
    const double last = dot(flown.at(time).position, setup.up);
    return last <= flown.topHeight() ? Summit{flown.topTime(), flown.topHeight()}
                                     : Summit{time, last};
  }
};

}  // namespace

const FlightModel& mixedModel() {
  static constexpr MixedModel kModel(gaplessTraits(/*fliesRoughly=*/true, /*isOpaque=*/false));
  return kModel;
}

}  // namespace leadshot
