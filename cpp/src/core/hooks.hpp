// All that the core asks of features/. In WebAssembly a feature may be absent, so each of these is
// called only under the launcher, target or option that its group names.
#pragma once

#include "core/flight_model.hpp"
#include "core/launch_rule.hpp"
#include "kernels/pursuit.hpp"
#include "leadshot/launcher.hpp"

namespace leadshot {

enum class Breach : std::uint8_t;

// Always there.

/// The model of this physics between its contacts, and that of the whole flight.
const FlightModel& freeModelFor(const Physics& physics);
const FlightModel& modelFor(const Physics& physics);
/// Null if there is no such rule.
const LaunchRule* ruleFor(Rule::Kind kind);

// A target of any other form than MovingTarget, or with a floor. core/motion.hpp describes the
// first six.

bool isValidForm(const Target& target);
double formGoneAfter(const Target& target);
Vec3 formOffsetAt(const Course& course, double time, const Vec3& origin);
Trend formTrend(const Course& course, const Vec3& origin);
Bend formBend(const Course& course, double from, double to);
double formCornerNear(const Course& course, double time);
/// Runs `call` on the course of a target that keeps to the floor of `options`.
void keepToFloor(const Target& target, const AimOptions& options, const Vec3& up,
                 FunctionRef<void(const Course&)> call);

/// As hitFor() and leastSpeedFor() of kernels/single.hpp. `target.distance` is that at launch.
Solution<double> hitOnPath(const detail::Setup& setup, const Vec3& from, const PathTarget& target,
                           const Vec3& inherited, Arc arc);
Solution<double> leastSpeedOnPath(const detail::Setup& setup, const Vec3& from,
                                  const PathTarget& target, const Vec3& inherited);

// A launcher that has to turn first.

struct TurnedRoot {
  double wait;
  Gap gap;

  double landing() const { return wait + gap.time; }
};

/// As forEachTurn() and aimAfterTurn() of time_search/turn.hpp.
void forEachWait(const Problem& problem, double time, double accuracy,
                 FunctionRef<bool(double, const Gap&)> visit);
TimedAim aimAfterWait(const Problem& problem, FunctionRef<TimedAim(const Problem&)> aimFor);

/// The time of the turn to an aim.
double waitFor(const Problem& problem, const Vec3& direction);
/// The hit, if the launcher has turned to it by `turned`. If not, the same shot along its facing.
Shot firedAsTurned(const Problem& turned, const Shot& hit);

/// The root that an earlier hit leads to, if that is close by. `accuracy` is that of its first gap.
std::optional<TurnedRoot> turnedRootNear(const Problem& problem, const Cone& cone,
                                         const PreviousShot& previous, double accuracy);
/// Calls `visit` for each root until it returns false: the first to land first for the low arc,
/// and the longest flight first for the high. Returns false if the search gave up on some part.
bool forEachTurnedRoot(const Problem& problem, const Cone& cone, Arc order,
                       FunctionRef<bool(const TurnedRoot&)> visit);

// A limit on the launch's speed, angles or height, or an engine's speed cap.

/// As excessOver() of time_search/limits.hpp.
double excessOverCap(Trajectory& flight, const Shot& shot);
double excessOverLaunchLimit(Trajectory& flight, const Shot& shot, Breach limit);
/// The fastest launch in this direction that `maxGroundSpeed` and `maxUpSpeed` allow.
double legSpeedAlong(const detail::Setup& setup, const Vec3& direction);
/// The nearest launch that the launcher can make.
Aim keptWithinLimits(const Problem& problem, double time, Aim aim);

// The least speed, where the slowest hit may be forbidden or unproven.

/// The slowest hit that the limits and walls allow, after any turn. The search starts from
/// `slowest`, which ignores them. `problem` is that before the turn.
std::optional<Shot> slowestAllowed(const Problem& problem, const TimedAim& slowest);

// `blocked` or `accept`.

/// Two times of a flight.
struct Piece {
  double from;
  double to;
};
/// Asks the game's ray test, which it must have. True too if no ray tests are left.
bool isBlocked(const Request& request, Trajectory& flight, const Shot& shot, const Piece& piece);
/// Until the shot's time, by which the flight has about this `length`. On a Level, it is one
/// moment.
std::optional<Piece> firstBlockedPiece(const Request& request, Trajectory& flight, const Shot& shot,
                                       double length);
/// Whether a wall lies on a straight way, so long from now.
bool isWallBetween(const Request& request, const Vec3& a, const Vec3& b, double time);
/// As isRefused() of time_search/limits.hpp.
bool isRefusedByGame(const Request& request, const Shot& shot, bool rough);

// A model without a whole gap, or a target with a size.

Shot aimAmongLaunches(const Request& request);
void listAmongLaunches(const Request& request, ShotList& list);
/// As LaunchRule::findHits(). A root that misses when it is flown is refined to the hit beside it.
SearchReport findFlownHits(const Problem& problem, Arc arc, HitVisitor visit);
/// For when no root is an allowed hit: a hit that the gap has hidden, or else a best try.
Shot searchPastGap(const Problem& problem, Arc arc, const Shot& bestTry);

// `topSpeed` or `maxFallSpeed`. A shot that keeps clear of them is solved without, in a closed
// form.

struct PlainAim;

detail::UnclampedPlan planUnclamped(LauncherOptions options);
/// These need Setup::unclamped. The two aims return whether their shot holds under the clamps.
Launcher unclamped(const Launcher& launcher);
bool aimUnclamped(const PlainAim& aim, Shot& shot);
bool aimUnclamped(const Launcher& launcher, const Vec3& from, const Target& target,
                  const AimOptions& options, Shot& shot);
/// Whether a hit that stays under the clamps is the preferred one with them too. They only delay a
/// flight, so a fixed speed gains no earlier hit from them.
inline bool keepsFirstHit(const detail::Setup& setup, Arc arc) {
  return setup.fixedTime > 0 || (arc == Arc::low && setup.rule->fixesSpeed());
}
/// Whether a shot of the unclamped launcher does. It reads the status, velocity and time.
bool holdsUnderClamps(const detail::Setup& setup, const Shot& shot, const Vec3& from,
                      const Target& target, const AimOptions& options);
/// Whether each launch up to `speed` has fallen past the target for good before it meets a clamp.
bool passesBeforeClamps(const detail::Setup& setup, double speed, const Sighting& target,
                        double delay);

// A `skill`.

/// Spoils the perfect shot, by aiming at a point beside the target under the same rule and limits.
Shot scatter(const Request& request, const Skill& skill, const Shot& perfect);
/// The same in one flight, where each aim would cost many: the launch itself is turned. Nothing if
/// that does not pass as the request's skill means it to. Each attempt turns it differently.
std::optional<Shot> spoilLaunch(const Problem& problem, const Shot& perfect, int attempt);

}  // namespace leadshot
