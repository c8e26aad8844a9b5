// What one Shot promises.
#include <algorithm>
#include <numbers>

#include "contract.hpp"
#include "oracle.hpp"
#include "validity.hpp"

namespace leadshot::testing {
namespace {

/// A sum in doubles is known to this share of the size of its terms: 16 units in the last place.
constexpr Real kRounding = 0x1p-48L;
constexpr Real kHalfTurn = std::numbers::pi_v<Real>;

class Judge {
 public:
  Judge(const Scenario& scenario, const Shot& shot)
      : scenario_(scenario),
        launcher_(scenario.launcher),
        options_(scenario.options),
        shot_(shot),
        velocity_(exact(shot.velocity)),
        direction_(exact(shot.direction)),
        up_(upOf(scenario)),
        from_(exact(scenario.from) + exact(options_.shooterVelocity) * shot.delay),
        target_(targetAt(scenario, Real{shot.delay} + shot.time)),
        distance_(norm(targetAt(scenario, shot.delay).at - from_)),
        share_(scenario.hasClosedForm() ? 1e-9L : 1e-6L),
        tolerance_(share_ * std::max({1.0L, distance_, Real{shot.speed} * shot.time})) {}

  std::string fault() {
    checkParts();
    checkStatus();
    if (shot_.hit()) checkHit();
    return fault_;
  }

 private:
  void require(bool kept, const char* fault) {
    if (!kept && fault_.empty()) fault_ = fault;
  }

  void checkParts() {
    require(std::abs(norm(direction_) - 1) < 1e-12L, "direction is not a unit vector");
    require(shot_.speed >= 0 && shot_.time >= 0, "speed or time is negative");
    require(shot_.delay >= options_.delay, "delay is too short");
    const Exact inherited = exact(options_.shooterVelocity) * launcher_.inherit;
    require(norm(velocity_ - direction_ * shot_.speed - inherited) <=
                kRounding * (shot_.speed + norm(inherited)) + 1e-300L,
            "velocity is not the sum of its parts");
    require(norm(exact(shot_.origin) - from_ - direction_ * launcher_.barrel) <= blur_,
            "origin is not at the muzzle");
    require(norm(exact(shot_.impact) - target_.at) <= blur_ + 1e-12L * distance_,
            "impact is not where the target is");
  }

  void checkStatus() {
    const Physics& physics = launcher_.physics;
    const auto allow = [&](Status status, bool possible) {
      require(shot_.status != status || possible, "nothing in the input can cause this status");
    };
    allow(Status::pitchLimit,
          launcher_.minPitch > -kStraightUp || launcher_.maxPitch < kStraightUp);
    allow(Status::speedLimit, std::min(launcher_.maxSpeed, physics.speedCap) < kUnlimited ||
                                  physics.maxVelocity || launcher_.hasLegs());
    allow(Status::yawLimit, launcher_.hasYawRange());
    allow(Status::blocked, scenario_.wall || launcher_.ceiling < kUnlimited);
    allow(Status::scattered, options_.skill.has_value());
    // A call's budget of work may not cover a target's laps, or a turret's waits.
    // On a mount, each flight time can have many waits, at ordinary magnitudes too.
    const bool races = (scenario_.extreme &&
                        (scenario_.loop || scenario_.form == Form::turning || options_.facing)) ||
                       (options_.mount && options_.facing);
    require(shot_.status != Status::unresolved || scenario_.form == Form::function || races ||
                !scenario_.hasClosedForm() || launcher_.rule.kind == Rule::Kind::impactPitch,
            "unresolved, though flight and target have a closed form");
    const bool hasFlights = scenario_.isOpaque() && physics.maxFlights >= 8;
    const bool isTame = !scenario_.extreme && !(scenario_.obstacle && scenario_.obstacle->lies) &&
                        !(scenario_.gameStep && scenario_.gameStep->breaksAt < kUnlimited);
    require(!hasFlights || !isTame || shot_.status != Status::scattered || shot_.time > 0,
            "a scattered shot was never flown");
    if (shot_.status == Status::tooClose) {
      require(distance_ <= launcher_.barrel + 2 * blur_, "too close, though beyond the barrel");
    } else if (!options_.skill) {
      require(distance_ >= launcher_.barrel - blur_, "within the barrel, and not too close");
    }
  }

  void checkHit() {
    const Real allowed =
        tolerance_ + (options_.skill ? options_.skill->radius : 0) + options_.radius.value_or(0);
    require(shot_.miss <= allowed + (options_.skill ? blur_ : 0), "a hit admits to a miss");
    if (const auto flown = fly(scenario_, velocity_, shot_.time, exact(shot_.origin))) {
      const Real miss = norm(exact(shot_.origin) + flown->at - target_.at);
      require(miss <= allowed + blur_ + kRounding * flown->terms, "a hit misses");
    }
    checkRule();
    checkLimits();
    if (scenario_.wall) checkWall(*scenario_.wall);
  }

  Real pitch() const { return std::atan2(dot(direction_, up_), norm(cross(direction_, up_))); }

  /// Against the flight's top, which is known as well as a position on the flight is.
  void checkTop(Real low, Real high, const char* fault) {
    const auto top = topOf(scenario_, velocity_, shot_.time);
    const auto flown = fly(scenario_, velocity_, shot_.time);
    if (!top || !flown) return;
    const Real doubt = tolerance_ + share_ * flown->terms;
    require(*top >= low - doubt && *top <= high + doubt, fault);
  }

  void checkRule() {
    const auto [kind, value, launch] = launcher_.rule;
    const Real doubt = tolerance_ + blur_;
    const Real travel = Real{shot_.speed} * shot_.time + launcher_.barrel;
    if (kind == Rule::Kind::speed) require(shot_.speed == value, "a hit has another speed");
    if (kind == Rule::Kind::velocity) {
      require(norm(direction_ * shot_.speed - exact(launch)) <= kRounding * norm(launch) + 1e-150L,
              "a hit has another velocity");
      require(shot_.delay <= options_.maxDelay.value_or(options_.delay) * (1 + kRounding),
              "a hit is past maxDelay");
    }
    if (kind == Rule::Kind::time) require(shot_.time == value, "a hit has another time");
    if (kind == Rule::Kind::apex) checkTop(value, value, "a hit has another apex");
    // The others may be off by as much as moves the impact by the tolerance.
    if (kind == Rule::Kind::pitch) {
      require(std::abs(pitch() - value) * travel <= doubt, "a hit has another pitch");
    }
    if (kind == Rule::Kind::groundSpeed) {
      require(std::abs(shot_.speed * std::cos(pitch()) - value) * shot_.time <= doubt,
              "a hit has another ground speed");
    }
  }

  void checkLimits() {
    const Physics& physics = launcher_.physics;
    require(shot_.time <= launcher_.maxTime, "a hit is past maxTime");
    require(shot_.speed <= launcher_.maxSpeed, "a hit is past maxSpeed");
    const Real slack = 1e-11L * shot_.speed + 1e-300L;
    require(shot_.speed * std::cos(pitch()) <= launcher_.maxGroundSpeed + slack &&
                shot_.speed * std::sin(pitch()) <= launcher_.maxUpSpeed + slack,
            "a hit is past its legs");
    if (options_.mount) {
      checkMount(*options_.mount);
    } else {
      require(pitch() >= launcher_.minPitch - 1e-11L && pitch() <= launcher_.maxPitch + 1e-11L,
              "a hit is outside the pitch range");
    }
    const auto [x, y, z] = velocity_;
    const Real capped =
        physics.capPerAxis ? std::max({std::abs(x), std::abs(y), std::abs(z)}) : norm(velocity_);
    require(capped <= physics.speedCap * (1 + 1e-11L) + 1e-50L, "a hit is past the speed cap");
    if (launcher_.ceiling < kUnlimited) {
      checkTop(0, launcher_.ceiling - launcher_.barrel * dot(direction_, up_),
               "a hit is above the ceiling");
    }
    if (options_.facing && !options_.mount) {
      const Exact facing = exact(*options_.facing);
      const Real angle = std::atan2(norm(cross(facing, direction_)), dot(facing, direction_));
      const Real turned = (shot_.delay * (1 + kRounding) - options_.delay) * launcher_.turnRate;
      require(!(turned < angle - 1e-4L * std::numbers::pi), "a hit leaves before the turn ends");
    }
  }

  struct Angles {
    Real yaw;
    Real pitch;
  };

  /// As the hull sees a direction, so much later. The yaw is near the middle of its range.
  Angles anglesOn(const Mount& mount, Exact direction, Real time) const {
    if (const Real spin = norm(mount.turn); spin > 0) {
      const Exact axis = exact(mount.turn) * (1 / spin);
      const Exact along = axis * dot(direction, axis);
      direction = along + (direction - along) * std::cos(spin * time) -
                  cross(axis, direction) * std::sin(spin * time);
    }
    const Exact up = exact(mount.up) * (1 / norm(mount.up));
    const Exact left = cross(up, exact(mount.forward));
    const Real middle = launcher_.hasYawRange() ? (launcher_.minYaw + launcher_.maxYaw) / 2 : 0;
    const Real yaw = std::atan2(dot(direction, left), dot(direction, cross(left, up)));
    return {middle + std::remainder(yaw - middle, 2 * kHalfTurn),
            std::atan2(dot(direction, up), norm(cross(direction, up)))};
  }

  void checkMount(const Mount& mount) {
    const Angles aim = anglesOn(mount, direction_, shot_.delay);
    const Real doubt = 1e-9L + 4 * kRounding * norm(mount.turn) * shot_.delay;
    require(aim.pitch >= launcher_.minPitch - doubt && aim.pitch <= launcher_.maxPitch + doubt,
            "a hit is outside the mount's pitch range");
    // An upright aim has no yaw.
    const Real yawDoubt = 8 * doubt / std::max(std::cos(aim.pitch), 1e-30L);
    require(aim.yaw >= launcher_.minYaw - yawDoubt && aim.yaw <= launcher_.maxYaw + yawDoubt,
            "a hit is outside the yaw range");
    if (!options_.facing || !launcher_.hasTwoMotors()) return;
    const Angles facing = anglesOn(mount, exact(*options_.facing), 0);
    const Real wait = shot_.delay * (1 + kRounding) - options_.delay;
    const Real sweep = std::abs(std::remainder(aim.yaw - facing.yaw, 2 * kHalfTurn));
    // The solver's own slack is an angle of the slowest motor.
    const Real slack = 1e-4L * kHalfTurn / std::min(launcher_.yawRate, launcher_.pitchRate);
    require(
        (sweep - yawDoubt - doubt / std::max(std::cos(facing.pitch), 1e-30L)) / launcher_.yawRate <=
                wait + slack &&
            (std::abs(aim.pitch - facing.pitch) - doubt) / launcher_.pitchRate <= wait + slack,
        "a hit leaves before both motors have turned");
  }

  void checkWall(const Ball& wall) {
    constexpr int kPoints = 8;
    Real depth = 0;
    Real extent = 0;
    for (int i = 0; i <= kPoints; ++i) {
      const auto flown = fly(scenario_, velocity_, Real{shot_.time} * i / kPoints);
      if (!flown) return;
      depth =
          std::max(depth, wall.radius - norm(exact(shot_.origin) + flown->at - exact(wall.centre)));
      extent = std::max(extent, flown->terms);
    }
    // A flight is no longer than its terms.
    require(depth <= std::max(Real{options_.blockedTolerance}, extent / 1000) + blur_,
            "a hit goes through the wall");
  }

  const Scenario& scenario_;
  const LauncherOptions& launcher_;
  const AimOptions& options_;
  const Shot& shot_;
  Exact velocity_, direction_, up_;
  /// At launch.
  Exact from_;
  /// At impact.
  Place target_;
  Real distance_;
  /// What rounding does to the places of shooter and target.
  Real blur_ = kRounding * (norm(scenario_.from) + norm(options_.shooterVelocity) * shot_.delay +
                            launcher_.barrel + target_.terms) +
               1e-50L;
  Real share_;
  Real tolerance_;
  std::string fault_;
};

}  // namespace

std::string faultInShot(const Scenario& scenario, const Shot& shot) {
  const Real sum = norm(shot.velocity) + norm(shot.direction) + norm(shot.origin) +
                   norm(shot.impact) + std::abs(shot.speed) + std::abs(shot.delay) +
                   std::abs(shot.time) + std::abs(shot.miss);
  if (!std::isfinite(sum)) return "a number is not finite";
  const std::optional<bool> valid = isValidInput(scenario);
  if (shot.status == Status::invalid) {
    if (valid == true) return "valid input is refused";
    return sum == 0 ? "" : "an invalid Shot is not all zeros";
  }
  if (valid == false) return "invalid input is taken";
  return Judge(scenario, shot).fault();
}

}  // namespace leadshot::testing
