// The gap of a flight that has no closed form, by the shooting method: Newton's method on the
// launch. Each flight of a call is kept with its derivatives, and answers for the launches near it.
#include <array>

#include "core/launch_rule.hpp"
#include "features/drag/air.hpp"
#include "features/drag/quadratic_drag.hpp"

namespace leadshot {
namespace {

/// At maxStableAirspeed() the slope of Newton's method vanishes, so launches keep to this share.
constexpr double kStableShare = 0.9;
/// The error of the derivatives, which come from rough flights, as a share.
constexpr double kSlopeError = 3e-3;
/// No gap is made more accurate than this share of the problem's size.
constexpr double kBestAccuracy = 2e-8;
constexpr std::size_t kKeptFlights = 24;

/// A flight, and how the gap changes near it.
struct Probe {
  double time;
  Vec3 offset;
  Vec3 end;
  /// The rows of the matrix that turns a move of the end into one of the offset.
  std::array<Vec3, 3> inverse;
  /// How the offset changes with time, for the same end.
  Vec3 offsetRate;
  /// On arrival.
  double speed;
  double acceleration;
  double gain;
  bool exact;

  Vec3 offsetFor(const Vec3& move) const {
    return {dot(inverse[0], move), dot(inverse[1], move), dot(inverse[2], move)};
  }
};

/// What a call remembers. All its launches inherit the same velocity, whatever their delay.
struct Memory {
  explicit Memory(const Problem& problem);

  Air air;
  /// The fastest launch that is flown. Beyond it, the gap goes on in a straight line.
  double topSpeed;
  std::array<Probe, kKeptFlights> probes;
  std::size_t flown = 0;
  const Probe* last = nullptr;
};

Memory::Memory(const Problem& problem) : air(problem.setup.options.physics) {
  const detail::Setup& setup = problem.setup;
  const Physics& physics = setup.options.physics;
  // The drag's own length stands in for the target's distance, so that range() and aim() agree.
  const double reach = lesser(1 / physics.quadraticDrag, 1e30);
  const double own = setup.rule->typicalSpeed(setup, reach);
  const double push = length(problem.trend.centre.acceleration);
  const double moving =
      own + problem.targetSpeed(0) + length(physics.wind) + sqrt(push * problem.distance);
  const double stable = kStableShare * maxStableAirspeed(physics);
  if (setup.rule->fixesSpeed()) {
    topSpeed =
        greater(lesser(4 * (moving + sqrt(setup.gravity * problem.distance)), stable), 1.01 * own);
    return;
  }

  double usual = moving + (setup.gravity > 0 ? lesser(terminalSpeed(setup), 1e30)
                                             : reach / setup.options.maxTime);
  if (usual == 0) usual = problem.distance * greater(setup.flight.drag, 1.0);
  topSpeed = lesser(3000 * usual, stable);
}

/// Gaps for one time. The length of an offset is how far its speed would carry a straight shot, so
/// that the offset moves about as its target does, though the speed grows exponentially.
class Shooter {
 public:
  Shooter(const Problem& problem, const Vec3& point, double time)
      : problem_(problem),
        physics_(problem.setup.options.physics),
        memory_(problem.request.work.scratch.get<Memory>(problem)),
        point_(point),
        time_(time),
        slowing_(problem.setup.flight.drag +
                 0.7 * sqrt(physics_.quadraticDrag * problem.setup.gravity)),
        carry_(time / (1 + slowing_ * time)),
        topReach_(reachOf(memory_.topSpeed)),
        distance_(problem.distance + length(point)) {}

  Gap solve(double accuracy) {
    const Probe* known = accuracy == kLikeLast ? memory_.last : nearestProbe(accuracy);
    if (accuracy == kLikeLast && known == nullptr) accuracy = kRough;
    Gap gap{.offset = {}, .error = kUnlimited};
    if (known != nullptr) gap = predict(*known);
    if (known != nullptr && isWithin(gap, accuracy)) return finish(*known, gap);
    if (!(gap.error < 0.5 * sizeOf(gap.offset)))
      gap = {.offset = firstGuess(), .error = kUnlimited};

    Probe& best = memory_.probes[memory_.flown++ % kKeptFlights];
    best = {};
    best.time = NAN;
    double leastMiss = kUnlimited;
    bool exact = false;
    Vec3 next = gap.offset;
    Vec3 step;
    for (int round = 0; round < 40 && problem_.request.work.budget > 0; ++round) {
      if (!exact && needsExact(gap, accuracy)) {
        exact = true;
        leastMiss = kUnlimited;
      }
      const Probe probe = fly(next, exact);
      if (const double miss = length(point_ - probe.end); miss < leastMiss) {
        best = probe;
        leastMiss = miss;
        gap = predict(best);
        if (isWithin(gap, accuracy)) return finish(best, gap);
        step = gap.offset - best.offset;
        const double longest = length(best.offset) / 2 + 2 * miss;
        if (length(step) > longest) step = unitOr(step, {}) * longest;
      } else {
        step = step * 0.4;
        if (!(length(step) > 1e-4 * leastMiss)) break;
      }
      next = best.offset + step;
    }
    // Far outside the flown speeds, a rough answer is enough to show that there is no hit.
    const bool hopeless = length(best.offset) - barrel() > topReach_ + 4 * leastMiss;
    if (!hopeless && !(leastMiss < 1e-7 * distance_)) return {time_, {NAN, NAN, NAN}};
    return finish(best, {.offset = best.offset, .gain = best.gain});
  }

 private:
  double barrel() const { return problem_.setup.options.barrel; }
  double sizeOf(const Vec3& offset) const { return distance_ + length(offset); }
  bool isWithin(const Gap& gap, double accuracy) const {
    return gap.error <= greater(accuracy, kBestAccuracy) * sizeOf(gap.offset);
  }
  /// Exact flights start once rough ones have done what they can.
  bool needsExact(const Gap& gap, double accuracy) const {
    const double rough = Air::kRoughError * gap.gain;
    return accuracy < 1.5 * rough && gap.error < 8 * rough * sizeOf(gap.offset);
  }

  double reachOf(double speed) const {
    // ln(1 + x)/x, formed from the rounded 1 + x so that it stays exact for weak drag.
    const double growth = 1 + physics_.quadraticDrag * speed * carry_;
    return speed * carry_ * (growth == 1 ? 1 : log(growth) / (growth - 1));
  }

  /// The reach over the speed, for a reach up to the top one.
  double carryAt(double reach) const {
    const double depth = physics_.quadraticDrag * reach;
    return carry_ / (depth <= 1 ? 1 + depth * expRemainder(-depth) : (exp(depth) - 1) / depth);
  }

  double flownReach(double size) const { return bounded(size - barrel(), 0.0, topReach_); }

  Vec3 firstGuess() const {
    const Vec3 carried = problem_.inherited - physics_.wind;
    return point_ - physics_.wind * time_ - unitOr(carried, {}) * reachOf(length(carried)) -
           physics_.pull() * (time_ * time_ / (2 + 1.4 * slowing_ * time_));
  }

  const Probe* nearestProbe(double accuracy) const {
    const Probe* nearest = nullptr;
    double least = kUnlimited;
    const double perTime = 1 / time_;
    const double perArea = 1 / (distance_ * distance_);
    const double roughness = accuracy < 2 * Air::kRoughError ? Air::kRoughError : 0;
    for (std::size_t i = 0; i < kKeptFlights && i < memory_.flown; ++i) {
      const Probe& probe = memory_.probes[i];
      const Vec3 move = point_ - probe.end;
      const double wait = (time_ - probe.time) * perTime;
      const double remoteness =
          wait * wait + dot(move, move) * perArea + (probe.exact ? 0 : roughness);
      if (remoteness < least) {
        least = remoteness;
        nearest = &probe;
      }
    }
    return nearest;
  }

  Gap predict(const Probe& probe) const {
    const double wait = time_ - probe.time;
    const Vec3 step = probe.offsetFor(point_ - probe.end) + probe.offsetRate * wait;
    const double travel = length(step) + probe.speed * abs(wait);
    // The slopes change over the offset's own length, the length of the drag, and the time itself.
    const double change = length(step) * (2 / sizeOf(probe.offset) + physics_.quadraticDrag / 2) +
                          abs(wait) / lesser(time_, probe.time);
    double error = travel * (change + kSlopeError) + probe.acceleration * wait * wait;
    const LinearFlight& steps = problem_.setup.flight;
    if (stepBefore(steps, time_) != stepBefore(steps, probe.time))
      error += probe.acceleration * steps.dt * abs(wait);
    // The speed starts and stops growing at these lengths, so the slopes jump there.
    const auto stretchOf = [&](const Vec3& offset) {
      const double reach = length(offset) - barrel();
      return reach < 0 ? 0 : reach < topReach_ ? 1 : 2;
    };
    if (stretchOf(probe.offset) != stretchOf(probe.offset + step)) error += length(step);
    if (!probe.exact) error += Air::kRoughError * sizeOf(probe.offset);
    return {.offset = probe.offset + step, .error = error * probe.gain, .gain = probe.gain};
  }

  Gap finish(const Probe& probe, Gap gap) {
    memory_.last = &probe;
    gap.time = time_;
    gap.longest = barrel() + topReach_;
    gap.carry = carryAt(flownReach(length(gap.offset)));
    if (isWithin(gap, kExact)) gap.error = 0;
    return gap;
  }

  Probe fly(const Vec3& offset, bool exact) const {
    const double nudge = 1e-7 * length(offset) + 1e-10 * distance_;
    const std::array<Vec3, 4> offsets{offset, offset + Vec3{nudge, 0, 0},
                                      offset + Vec3{0, nudge, 0}, offset + Vec3{0, 0, nudge}};
    // What is not flown, the barrel and the reach beyond the top speed, is added to the end.
    std::array<Vec3, 4> launches;
    std::array<Vec3, 4> ends;
    for (std::size_t lane = 0; lane < 4; ++lane) {
      const double size = length(offsets[lane]) + 1e-300;
      const double reach = flownReach(size);
      launches[lane] = offsets[lane] * (reach / (carryAt(reach) * size));
      ends[lane] = offsets[lane] * (1 - reach / size) + physics_.wind * time_;
    }
    const auto lanesOf = [&](double Vec3::* part) {
      return Bundle::gather([&](std::size_t lane) { return launches[lane].*part; });
    };
    const Vec3 carried = problem_.inherited - physics_.wind;
    int& budget = problem_.request.work.budget;
    budget -= 24;
    AirState<Bundle> bundle{
        {},
        Vector3<Bundle>{lanesOf(&Vec3::x), lanesOf(&Vec3::y), lanesOf(&Vec3::z)} +
            spread<Bundle>(carried)};
    const Vector3<Bundle> flown = memory_.air.flyRoughly(bundle, time_, budget);

    Vec3 end = ends[0] + laneOf(flown, 0);
    std::array<Vec3, 3> columns;
    for (std::size_t i = 0; i < 3; ++i)
      columns[i] = (ends[i + 1] + laneOf(flown, i + 1) - end) * (1 / nudge);
    AirState<double> state{{}, laneOf(bundle.airspeed, 0)};
    if (exact) {
      state.airspeed = launches[0] + carried;
      while (memory_.air.advance(state, time_, false, budget)) {
      }
      end = ends[0] + memory_.air.positionAt(state, time_);
    }

    const auto& [a, b, c] = columns;
    const double scale = 1 / dot(a, cross(b, c));
    const Air::Rates<double> arrival = memory_.air.ratesOf(state.airspeed);
    const Vec3 velocity = arrival.velocity + physics_.wind;
    Probe probe{time_,
                offset,
                end,
                {cross(b, c) * scale, cross(c, a) * scale, cross(a, b) * scale},
                {},
                length(velocity),
                length(arrival.acceleration),
                1,
                exact};
    for (const Vec3& row : probe.inverse) probe.gain = bounded(length(row), probe.gain, 4.0);
    // The same launch has a longer offset later, and has flown on by then.
    const double carryRate = (carry_ / time_) * (carry_ / time_);
    probe.offsetRate =
        launches[0] * (carryRate / (1 + physics_.quadraticDrag * length(launches[0]) * carry_)) -
        probe.offsetFor(velocity);
    return probe;
  }

  const Problem& problem_;
  const Physics& physics_;
  Memory& memory_;
  const Vec3& point_;
  double time_;
  /// The rate at which a slow launch's effect on the end saturates, and that effect.
  double slowing_;
  double carry_;
  double topReach_;
  double distance_;
};

}  // namespace

double QuadraticDragModel::fastestLaunch(const Problem& problem) const {
  return problem.request.work.scratch.get<Memory>(problem).topSpeed;
}

Gap QuadraticDragModel::gapTo(const Problem& problem, const Vec3& point, double time,
                              double accuracy) const {
  return Shooter(problem, point, time).solve(accuracy);
}

}  // namespace leadshot
