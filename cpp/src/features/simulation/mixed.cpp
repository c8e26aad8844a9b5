// Thrust under a pull, and any mixture that the other models leave. The launch for a time may be
// missing or may be one of several, so hits are sought among launches.
#include "features/simulation/mixed.hpp"

#include "features/simulation/forces.hpp"
#include "features/simulation/mixture.hpp"

namespace leadshot {
namespace {

/// Its work is of a dearer kind, and this much takes about two frames.
constexpr int kMixedBudget = 700'000;

/// A flight that goes on from the latest state that it has kept.
class Cursor {
 public:
  explicit Cursor(const Trajectory& flight, bool knowsTop = false)
      : launch_(flight.setup, flight.velocity, flight.rough, knowsTop, flight.isUnderWay,
                flight.supports),
        now_(launch_),
        kept_{launch_, launch_, launch_, launch_} {}

  bool knowsTop() const { return launch_.knowsTop(); }

  const Mixture& flownTo(Trajectory& flight, double time) {
    if (time < now_.time()) {
      now_ = launch_;
    } else if (time > now_.time() + flight.setup.flight.dt) {
      const bool isNew = now_.time() > kept_[2].time();
      for (std::size_t i = 0; isNew && i < 2; ++i) kept_[i] = kept_[i + 1];
      kept_[isNew ? 2 : 3] = now_;
    }
    for (const Mixture& kept : kept_) {
      if (kept.time() > now_.time() && kept.time() <= time) now_ = kept;
    }
    now_.advance(time, flight.budget);
    return now_;
  }

 private:
  Mixture launch_;
  Mixture now_;
  /// Where a root finder comes back to: the three farthest stops, and the last among those.
  std::array<Mixture, 4> kept_;
};

const Mixture& flownTo(Trajectory& flight, double time) {
  return flight.scratch.get<Cursor>(flight).flownTo(flight, time);
}

class MixedModel final : public FlightModel {
 public:
  using FlightModel::FlightModel;

  const char* prepare(detail::Setup& setup) const override {
    setup.budget = kMixedBudget;
    if (setup.flight.dt == 0) setup.launchDoubt = Mixture::kReversalChange;
    return nullptr;
  }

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
    if (auto& cursor = flight.scratch.get<Cursor>(flight); !cursor.knowsTop())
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
  static constexpr MixedModel kModel(gaplessTraits(/*isOpaque=*/false));
  return kModel;
}

}  // namespace leadshot
