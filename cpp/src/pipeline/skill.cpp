#include "pipeline/skill.hpp"

#include "core/launch_rule.hpp"
#include "core/trajectory.hpp"
#include "math/roots.hpp"
#include "pipeline/aim.hpp"
#include "search/limits.hpp"

namespace leadshot {
namespace {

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

/// A shot, as its target sees it.
class Pass {
 public:
  Pass(const Request& request, const Shot& shot)
      : problem_(request, shot.delay - request.options.delay),
        shot_(shot),
        // maxFlights counts these flights too.
        flight_{request.setup, shot, request.setup.isOpaque ? request.work.budget : budget_} {}

  Vec3 at(double time) {
    return shot_.direction * problem_.setup.options.barrel + flight_.at(time) -
           problem_.targetAt(time);
  }

  /// Over twice the planned flight. It can come by again after each bounce.
  double nearest() {
    const detail::Setup& setup = problem_.setup;
    const double end =
        16 * lesser(shot_.time / 8, setup.isOpaque ? setup.lastTime / 17 : kUnlimited);
    double least = kUnlimited;
    double since = 0;
    do {
      const double until = flight_.untilContact(since, end);
      // A flight that is lost gives NaN, and then proves nothing.
      least = lesser(nearestBetween(since, until), least);
      since = until;
    } while (since < end);
    return least;
  }

  Shot judged(Status status) const {
    problem_.request.work.releaseFlight();
    Shot shot = problem_.fire(shot_.time, {shot_.direction, shot_.speed});
    shot.status = status;
    return shot;
  }

 private:
  double nearestBetween(double since, double until) {
    const auto distanceAt = [&](double time) { return length(at(time)); };
    const double stride = (until - since) / 16;
    Point best{since, distanceAt(since)};
    for (int i = 1; i <= 16; ++i) {
      const Point point{since + stride * i, distanceAt(since + stride * i)};
      if (point.y < best.y) best = point;
    }
    return findMinimum(distanceAt, greater(best.x - stride, since), best, best.x + stride, 1e-6).y;
  }

  Problem problem_;
  const Shot& shot_;
  int budget_ = kReserveBudget;
  RecordedFlight flight_;
};

/// A unit vector across the shot's way past the target. A flat game's shot stays in its plane.
LEADSHOT_OUTLINE Vec3 sideways(const Request& request, const Shot& shot, double roll) {
  Pass pass(request, shot);
  const Vec3 before = pass.at(shot.time * (1 - 1e-4));
  const Vec3 way = unitOr(pass.at(shot.time) - before, shot.direction);
  const Vec3& up = request.setup.up;
  const bool inXy =
      way.z == 0 && shot.velocity.z == 0 && request.setup.options.physics.pull().z == 0;
  const bool topDown =
      request.setup.gravity == 0 && dot(way, up) == 0 && dot(shot.velocity, up) == 0;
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

/// Where no flights are left for a search: the perfect launch, turned and slowed ever more until it
/// misses. `offset` is by how much, and to which side, at first.
std::optional<Shot> spoiled(const Request& request, const Shot& perfect, const Vec3& offset,
                            double radius) {
  const detail::Setup& setup = request.setup;
  const Problem problem(request, perfect.delay - request.options.delay);
  Vec3 turn = offset * (1 / (problem.distance + length(offset)));
  // A flight of no time costs nothing. So many tries grow the turn by 1e146.
  for (int tries = 0; tries < 1000 && request.work.budget >= 2 * kOwnFlightCost;
       ++tries, turn = turn * -1.4) {
    const Vec3 direction =
        unitOr(perfect.direction + across(turn, perfect.direction), perfect.direction);
    const Aim aim = setup.rule->obey(problem, {direction, perfect.speed / (1 + length(turn) / 2)});
    const Shot shot = problem.plan(perfect.time, aim);
    Pass pass(request, shot);
    // A fuse does its harm only when it ends.
    const double miss = setup.fixedTime > 0 ? length(pass.at(shot.time)) : pass.nearest();
    if (miss > radius && miss < kUnlimited &&
        judge(setup, shot, request.work.budget).breach == Breach::none)
      return pass.judged(Status::scattered);
  }
  return std::nullopt;
}

}  // namespace

Shot scatter(const Request& request, const Skill& skill, const Shot& perfect) {
  if (skill.hitChance == 1) return perfect;
  Dice dice(skill.seed);
  const double roll = dice.roll();
  const bool meantToHit = roll < skill.hitChance;
  int& budget = request.work.budget;
  const int held = heldForSkill(request);
  budget += held;
  const Vec3 first =
      sideways(request, perfect, dice.roll()) * (skill.radius * offsetFor(roll, skill.hitChance));
  budget -= held;
  Vec3 offset = first;

  AimOptions options = request.options;
  options.previous = PreviousShot{perfect.direction, perfect.time, perfect.speed};
  options.radius.reset();
  // The point may be out of reach, or the curve may bring a miss back: then try the other side,
  // nearer for a hit and farther for a miss. A miss may end in a wall.
  if (!meantToHit) options.blocked = {};
  for (int attempt = 0; attempt < 16 && budget > kReserveBudget; ++attempt) {
    request.work.usefulSpeed = kUnlimited;
    const Shot shot =
        chooseShot({request.setup, request.from, request.course, options, request.work, offset});
    Pass pass(request, shot);
    const bool usable = shot.hit() || (!meantToHit && attempt % 2 == 1 && shot.time > 0);
    if (usable && (meantToHit || pass.nearest() > skill.radius)) {
      // A flight that the budget did not cover proves nothing.
      if (held > 0 && budget < kOwnFlightCost) break;
      return pass.judged(meantToHit ? Status::hit : Status::scattered);
    }
    offset = offset * (attempt % 2 == 0 ? -1 : meantToHit ? -0.5 : -1.5);
  }
  budget = greater(0, budget) + held;
  return meantToHit || held == 0 ? perfect
                                 : spoiled(request, perfect, first, skill.radius).value_or(perfect);
}

}  // namespace leadshot
