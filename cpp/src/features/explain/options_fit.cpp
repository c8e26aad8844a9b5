// Gauss–Newton, in two stages. The first predicts each move from the one before, which is nearly
// linear in every option, and so needs no good guess. The second flies the whole way, which
// averages out the rounding of the positions.
#include "features/explain/options_fit.hpp"

#include "features/simulation/step_rule.hpp"
#include "math/normal_equations.hpp"

namespace leadshot {
namespace {

using enum Cause;

/// The cause of each unknown. Along gravity, `acceleration` cannot be told from it.
constexpr std::array kUnknowns{dt,           gravity,      keep,       quadraticDrag,
                               fallGravity,  maxFallSpeed, thrust,     topSpeed,
                               acceleration, acceleration, wind,       wind,
                               wind,         keepByAxis,   keepByAxis, keepByAxis};
constexpr std::size_t kFirstAcceleration = 8;
constexpr std::size_t kFirstWind = 10;

/// In the units of nudge(): the step of a finite difference, and a change that is none.
constexpr double kProbe = 1e-7;
constexpr double kSettled = 1e-8;
constexpr int kMostRounds = 8;
/// A clamp is guessed anew in so many rounds, while dt and gravity are still on their way.
constexpr int kGuessedRounds = 2;
/// A clamp that is guessed this much too low binds, and so has a slope.
constexpr double kBinding = 0.98;
/// A flight that is level to this share of a step's pull starts to fall as the game's rounding
/// says.
constexpr double kTie = 1e-3;

/// Only what a StepRule reads, and unchecked: a probe may be a little outside an option's range.
detail::Setup setupFor(const SteppedOptions& options) {
  detail::Setup setup;
  setup.options.physics = stepped(options);
  setup.down = unitOr(options.gravity, {0, -1, 0});
  setup.order = options.order;
  return setup;
}

/// One flight under some options.
class Trial {
 public:
  Trial(const SteppedOptions& options, const Positions& flight, const Vec3& velocity, double tie)
      : setup_(setupFor(options)),
        rule_(setup_),
        flight_(flight),
        state_{flight.points[0], velocity} {
    rule_.fallsFrom = tie * dot(options.gravity, options.gravity) * options.dt;
  }
  Trial(const Trial&) = delete;
  Trial& operator=(const Trial&) = delete;

  /// Takes the next step, and returns where it ends.
  Vec3 take(std::size_t step, bool fromRecording) {
    const double span = setup_.options.physics.dt;
    if (fromRecording && step > 0)
      state_ = {flight_.points[step], rule_.afterMove(flight_.moveOf(step - 1) * (1 / span))};
    rule_.step(state_, span);
    return state_.position;
  }

 private:
  detail::Setup setup_;
  StepRule rule_;
  const Positions& flight_;
  StepRule::State state_;
};

void keepInRange(SteppedOptions& options) {
  constexpr double kLeast = 1e-12;
  for (double* value :
       {&options.dt, &options.keep, &options.fallGravity, &options.maxFallSpeed, &options.topSpeed})
    *value = greater(*value, kLeast);
  options.keep = lesser(options.keep, 1.0);
  options.quadraticDrag = greater(options.quadraticDrag, 0.0);
  if (std::optional<Vec3>& each = options.keepByAxis) {
    for (double* share : {&each->x, &each->y, &each->z}) *share = bounded(*share, kLeast, 1.0);
  }
}

}  // namespace

/// A unit of `by` moves the end of the flight by about its length.
void OptionsFit::nudge(SteppedOptions& options, std::size_t unknown, double by) const {
  const auto steps = static_cast<double>(flight_.steps());
  const double speed = by * flight_.travel / (steps * options.dt);
  const double push = speed / (steps * options.dt);
  const Vec3 down = unitOr(options.gravity, {0, -1, 0});
  const Vec3 side = perpendicular(down);
  const std::array<Vec3, 3> axes{{{1, 0, 0}, {0, 1, 0}, {0, 0, 1}}};
  const Vec3& axis = axes[(unknown + 3 - kFirstWind % 3) % 3];
  switch (kUnknowns[unknown]) {
    case dt:
      options.dt += by * options.dt;
      break;
    case gravity:
      options.gravity = options.gravity + down * push;
      break;
    case keep:
      options.keep += by / steps;
      break;
    case quadraticDrag:
      options.quadraticDrag += by / flight_.travel;
      break;
    case fallGravity:
      options.fallGravity += by;
      break;
    case maxFallSpeed:
      options.maxFallSpeed += speed;
      break;
    case thrust:
      options.thrust += push;
      break;
    case topSpeed:
      options.topSpeed += speed;
      break;
    case acceleration:
      options.acceleration =
          options.acceleration + (unknown == kFirstAcceleration ? side : cross(down, side)) * push;
      break;
    case wind:
      options.wind = options.wind + axis * speed;
      break;
    default:
      options.keepByAxis = options.keepByAxis.value_or(Vec3{}) + axis * (by / steps);
  }
}

void OptionsFit::guessClamps(SteppedOptions& options, unsigned causes) const {
  const Vec3 down = unitOr(options.gravity, {0, -1, 0});
  double fall = 0;
  double fastest = 0;
  for (std::size_t step = 1; step < flight_.steps(); ++step) {
    fall = greater(fall, dot(flight_.moveOf(step), down));
    fastest = greater(fastest, length(flight_.moveOf(step)));
  }
  if ((causes & bitOf(maxFallSpeed)) != 0)
    options.maxFallSpeed = kBinding * (fall > 0 ? fall : fastest) / options.dt;
  if ((causes & bitOf(topSpeed)) != 0) options.topSpeed = kBinding * fastest / options.dt;
}

OptionsFit::Round OptionsFit::improve(SteppedOptions& options, unsigned causes,
                                      bool stepByStep) const {
  constexpr std::size_t kMost = NormalEquations::kMostUnknowns;
  std::array<std::size_t, kMost> unknowns{};
  std::array<std::optional<Trial>, kMost> probes;
  std::size_t count = 0;
  for (std::size_t unknown = 0; unknown < kUnknowns.size() && count < kMost; ++unknown) {
    if ((causes & bitOf(kUnknowns[unknown])) == 0) continue;
    SteppedOptions nudged = options;
    nudge(nudged, unknown, kProbe);
    probes[count].emplace(nudged, flight_, velocity_, tie_);
    unknowns[count++] = unknown;
  }

  Trial trial(options, flight_, velocity_, tie_);
  NormalEquations equations(count);
  Round round{0, 0};
  for (std::size_t step = 0; step < flight_.steps(); ++step) {
    std::array<Vec3, kMost + 1> columns;
    const Vec3 end = trial.take(step, stepByStep);
    for (std::size_t i = 0; i < count; ++i) {
      if (std::optional<Trial>& probe = probes[i])
        columns[i] = (probe->take(step, stepByStep) - end) * (1 / kProbe);
    }
    columns[count] = flight_.points[step + 1] - end;
    equations.add(columns);
    if (const double off = length(columns[count]); !(off <= round.misfit)) round.misfit = off;
  }
  const NormalEquations::Unknowns changes = equations.solve();
  // dt comes last, since it scales the others.
  for (std::size_t i = count; i-- > 0;) {
    nudge(options, unknowns[i], changes[i]);
    round.change = greater(round.change, abs(changes[i]));
  }
  keepInRange(options);
  return round;
}

double OptionsFit::misfitOf(SteppedOptions options) const {
  return improve(options, 0, false).misfit;
}

double OptionsFit::fit(SteppedOptions& options, unsigned causes) {
  const SteppedOptions given = options;
  double misfit = 0;
  for (const double tie : {kTie, -kTie}) {
    tie_ = tie;
    misfit = fitOnce(options = given, causes);
    if (misfit <= flight_.tolerance || options.fallGravity == 1) break;
  }
  return misfit;
}

double OptionsFit::fitOnce(SteppedOptions& options, unsigned causes) const {
  if ((causes & bitOf(keep)) != 0) options.keepByAxis.reset();
  if ((causes & bitOf(keepByAxis)) != 0 && !options.keepByAxis)
    options.keepByAxis = Vec3{1, 1, 1} * options.keep;
  const auto settle = [&](bool stepByStep) {
    for (int round = 0; round < kMostRounds; ++round) {
      const bool guesses = stepByStep && round < kGuessedRounds;
      if (guesses) guessClamps(options, causes);
      if (!(improve(options, causes, stepByStep).change > kSettled) && !guesses) break;
    }
  };
  settle(true);
  settle(false);
  // Drag that is held at the end of its range pulls the others off, until it is left there.
  const unsigned held = causes & ((options.keep == 1 ? bitOf(keep) : 0) |
                                  (options.quadraticDrag == 0 ? bitOf(quadraticDrag) : 0));
  causes -= held;
  if (held != 0) settle(false);
  return misfitOf(options);
}

}  // namespace leadshot
