// Spoils a perfect shot, so that it hits only as often as `skill` says.
#include "core/hooks.hpp"
#include "core/launch_rule.hpp"
#include "core/trajectory.hpp"
#include "features/shooting/launch_search.hpp"
#include "pipeline/aim.hpp"

namespace leadshot {
namespace {

constexpr int kMostAttempts = 16;
/// By these factors an offset that has not missed grows: where it is aimed at, and where it only
/// turns the launch. A bounce can undo much of a turn.
constexpr double kAimGrowth = 1.5;
constexpr double kTurnGrowth = 3;

/// Steele, Lea and Flood's SplitMix64, so that seeds 1, 2, 3 are unrelated.
class Dice {
 public:
  explicit Dice(double seed) : state_(std::bit_cast<std::uint64_t>(seed + 0.0)) { state_ = next(); }

  /// In [0, 1).
  double roll() { return static_cast<double>(next() >> 11) * 0x1p-53; }

 private:
  std::uint64_t next() {
    std::uint64_t bits = state_ += 0x9e3779b97f4a7c15;
    bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9;
    bits = (bits ^ (bits >> 27)) * 0x94d049bb133111eb;
    return bits ^ (bits >> 31);
  }

  std::uint64_t state_;
};

/// The shot's nearest pass, over twice its planned flight.
LEADSHOT_OUTLINE double nearestMiss(const Problem& turned, const Shot& shot) {
  int budget = kReserveBudget;
  Trajectory flight{turned.setup, shot, budget};
  Survey survey;
  double least = length(shot.origin - turned.from - turned.start);
  forEachPass(turned, flight, 2 * shot.time, false, survey,
              [&](const NearPass& pass) { least = lesser(least, length(pass.offset)); });
  // A flight that the work did not cover proves nothing.
  return budget < 0 ? 0 : least;
}

/// A unit vector across `way`. A flat game's shot stays in its plane.
Vec3 sideways(const detail::Setup& setup, const Shot& shot, const Vec3& way, double roll) {
  const Vec3& up = setup.up;
  const bool inXy = way.z == 0 && shot.velocity.z == 0 && setup.usedAxes.z == 0;
  const bool topDown = setup.gravity == 0 && dot(way, up) == 0 && dot(shot.velocity, up) == 0;
  if (inXy || topDown) {
    return unitOr(cross(way, inXy ? Vec3{0, 0, 1} : up), up) * (roll < 0.5 ? 1 : -1);
  }
  const Vec3 first = perpendicular(way);
  const auto [sine, cosine] = sineCosine(2 * kPi * roll);
  return first * cosine + cross(way, first) * sine;
}

/// In radii. It follows a round normal scatter, and is below 1 just when `roll` < `chance`.
double offsetFor(double roll, double chance) {
  constexpr double kWidest = 5;
  if (1 - chance == 1) return 1 + (kWidest - 1) * roll;
  return lesser(sqrt(log(1 - roll) / log(1 - chance)), kWidest);
}

/// What the dice have chosen for a shot.
struct AimError {
  AimError(const detail::Setup& setup, const Skill& skill, const Shot& perfect, const Vec3& way) {
    Dice dice(skill.seed);
    const double roll = dice.roll();
    meantToHit = roll < skill.hitChance;
    first = sideways(setup, perfect, way, dice.roll()) *
            (skill.radius * offsetFor(roll, skill.hitChance));
  }

  /// The point may be out of reach, or the curve may bring a miss back. So each attempt is on the
  /// other side, and each second one is nearer for a hit and farther for a miss.
  Vec3 offsetAt(int attempt, double growth) const {
    Vec3 offset = first;
    for (int earlier = 0; earlier < attempt; ++earlier)
      offset = offset * (earlier % 2 == 0 ? -1 : meantToHit ? -0.5 : -growth);
    return offset;
  }

  bool meantToHit;
  Vec3 first;
};

/// The direction in which the target sees the shot arrive.
LEADSHOT_OUTLINE Vec3 wayPast(const Problem& turned, const Shot& shot) {
  int budget = kReserveBudget;
  Trajectory flight{turned.setup, shot, budget};
  const auto offsetAt = [&](double time) { return flight.at(time) - turned.targetAt(time); };
  const Vec3 before = offsetAt(shot.time * (1 - 1e-4));
  return unitOr(offsetAt(shot.time) - before, shot.direction);
}

}  // namespace

Shot scatter(const Request& request, const Skill& skill, const Shot& perfect) {
  if (skill.hitChance == 1) return perfect;
  const auto turnedFor = [&](const Shot& shot) {
    return Problem(request, shot.delay - request.options.delay);
  };
  const AimError error(request.setup, skill, perfect, wayPast(turnedFor(perfect), perfect));
  // A miss may end in a wall.
  AimOptions options = error.meantToHit ? request.options : withoutJudges(request.options);
  options.previous = PreviousShot{perfect.direction, perfect.time, perfect.speed};
  options.radius.reset();
  options.extent.reset();
  options.accept = {};
  for (int attempt = 0; attempt < kMostAttempts && request.work.budget > kReserveBudget;
       ++attempt) {
    request.work.usefulSpeed = kUnlimited;
    const Shot aimed = chooseAmongRoots({request.setup, request.from, request.course, options,
                                         request.work, error.offsetAt(attempt, kAimGrowth)});
    const bool usable = aimed.hit() || (!error.meantToHit && attempt % 2 == 1 && aimed.time > 0);
    const Problem turned = turnedFor(aimed);
    if (!usable || !(error.meantToHit || nearestMiss(turned, aimed) > skill.radius)) continue;
    Shot shot = turned.fire(aimed.time, {aimed.direction, aimed.speed});
    shot.status = error.meantToHit ? Status::hit : Status::scattered;
    if (!shot.hit() || !request.options.accept || request.options.accept(shot)) return shot;
  }
  return perfect;
}

std::optional<Shot> spoilLaunch(const Problem& problem, const Shot& perfect, int attempt) {
  const Request& request = problem.request;
  const Skill skill = request.options.skill.value_or(Skill{});
  const AimError error(problem.setup, skill, perfect, perfect.direction);
  const Vec3 turn = error.offsetAt(attempt, kTurnGrowth) * (1 / (problem.distance + skill.radius));
  const double faster = 1 + length(turn) / 2;
  const Aim turned{unitOr(perfect.direction + turn, perfect.direction),
                   perfect.speed * (attempt % 4 < 2 ? 1 / faster : faster)};
  const Aim aim = keepingRule(problem, {perfect.direction, perfect.speed}, turned);

  AimOptions options = error.meantToHit ? request.options : withoutJudges(request.options);
  // A burst must still do its harm.
  if (!options.blast) {
    options.radius = skill.radius;
    options.extent.reset();
  }
  const Request wide{problem.setup, request.from, request.course, options, request.work};
  const Problem judged(wide);
  // It must not come back to the target after its planned time either.
  const PreviousShot seed{aim.direction, 2 * perfect.time, aim.speed, perfect.delay,
                          perfect.controls};
  // A launch that is given cannot be turned, so its moment and its controls are spoiled.
  const double nudge =
      problem.setup.isLaunchGiven ? std::copysign(length(turn), turn.x + turn.y + turn.z) : 0;
  LaunchSearch search(judged, {.seed = seed, .role = SearchGoal::Seed::only, .nudge = nudge});
  search.step(judged);
  Shot shot = search.shot(judged);
  if (error.meantToHit) return shot.hit() ? std::optional(shot) : std::nullopt;
  if (!(shot.time > 0 && search.leastMiss() > skill.radius)) return std::nullopt;
  shot.status = Status::scattered;
  return shot;
}

}  // namespace leadshot
