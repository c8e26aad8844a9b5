#include "generate.hpp"

#include <numbers>

#include "oracle.hpp"

namespace leadshot::testing {
namespace {

class Generator {
 public:
  explicit Generator(Draw& draw) : draw_(draw) {
    draw.flat = draw.oneIn(2);
    if (draw.oneIn(3)) {
      metre_ = std::exp2(draw.below(33) - 16);
      second_ = std::exp2(draw.below(17) - 6);
    }
    speed_ = metre_ / second_;
    addPhysics();
    scenario_.from = draw.oneIn(2) ? draw.vector(20 * metre_) : Vec3{};
    addTarget();
    addLaunch();
  }

  Scenario any() {
    scenario_.extreme = draw_.wildness > 0;
    if (scenario_.form == Form::function && draw_.oneIn(3)) {
      scenario_.jump = draw_.vector(30 * metre_);
      scenario_.jumpTime = draw_.between(0, 4 * second_);
    }
    addRule();
    if (draw_.oneIn(2)) addLimits();
    if (draw_.oneIn(2)) addOptions();
    return scenario_;
  }

  /// With forces, a game's own step or things to hit.
  Scenario intricate() {
    any();
    LauncherOptions& launcher = scenario_.launcher;
    const int kind = draw_.below(8);
    if (kind < 3) addForces();
    if (kind == 3 || kind == 4) addGameStep();
    if (kind >= 4 || draw_.oneIn(8)) addCollisions();
    // These keep a call short.
    launcher.physics.maxFlights = draw_.below(128);
    if (!draw_.oneIn(32)) launcher.maxTime = draw_.number(0.5 * second_, 5 * second_);
    if (draw_.oneIn(8)) launcher.rule = Rule::impactPitch(draw_.number(-kStraightUp, kStraightUp));
    if (draw_.oneIn(3)) scenario_.options.radius = draw_.number(0, 10 * metre_);
    return scenario_;
  }

  Scenario equipped() {
    draw_.oneIn(3) ? intricate() : any();
    LauncherOptions& launcher = scenario_.launcher;
    if (draw_.oneIn(4)) launcher.maxGroundSpeed = draw_.number(speed_, 40 * speed_);
    if (draw_.oneIn(4)) launcher.maxUpSpeed = draw_.number(0, 40 * speed_);
    draw_.oneIn(3) ? addRelease() : addMount();
    return scenario_;
  }

  Scenario planted() {
    LauncherOptions& launcher = scenario_.launcher;
    const AimOptions& options = scenario_.options;
    const Exact up = upOf(scenario_);
    const Exact aim = exact(draw_.vector(1)) + up * 0.25L;
    const Exact direction = aim * (1 / norm(aim));
    const double speed = draw_.between(10, 60) * speed_;
    const double time = draw_.between(0.2, 5) * second_;
    const Exact velocity = direction * speed + exact(options.shooterVelocity) * launcher.inherit;
    launcher.rule = ruleOf(direction, speed, velocity, time);
    if (draw_.oneIn(2) || scenario_.form == Form::function) launcher.maxTime = 1.5 * time;

    const Exact from = exact(scenario_.from) + exact(options.shooterVelocity) * options.delay;
    const Exact impact = from + direction * launcher.barrel + flown(velocity, time);
    const Vec3 shift = rounded(impact - targetAt(scenario_, options.delay + time).at);
    scenario_.position = scenario_.position + shift;
    for (Vec3& point : scenario_.points) point = point + shift;
    scenario_.planted = time;
    return scenario_;
  }

 private:
  /// An ordinary flight is never too long for the oracle.
  Exact flown(const Exact& velocity, double time) const {
    return fly(scenario_, velocity, time).value_or(Place{}).at;
  }

  void addPhysics() {
    Vec3 gravity{0, -9.81 * speed_ / second_, 0};
    if (draw_.oneIn(2)) gravity = draw_.oneIn(4) ? Vec3{} : draw_.vector(10 * speed_ / second_);
    const Vec3 wind = draw_.oneIn(4) ? draw_.vector(5 * speed_) : Vec3{};
    const bool dragged = draw_.oneIn(2);
    // A simulated flight costs as much as hundreds of others.
    const double quadratic = draw_.oneIn(24) ? draw_.number(0, 0.02 / metre_) : 0;
    Physics& physics = scenario_.launcher.physics;
    if (!draw_.oneIn(2)) {
      physics = continuous({gravity, dragged ? draw_.number(0, 1 / second_) : 0, quadratic, wind});
      return;
    }

    const double dt = draw_.number(0.01 * second_, 0.1 * second_);
    const double loss = dragged ? draw_.number(0, 0.03) : 0;
    const double keep = loss > 1 ? 1 / loss : 1 - loss;
    physics = stepped({dt, gravity, keep, static_cast<StepOrder>(draw_.below(6)), quadratic, wind});
    if (quadratic != 0) return;
    if (draw_.oneIn(8)) {
      scenario_.ownStep = true;
      physics.step = {keep, dt * draw_.between(0.9, 1), dt * draw_.between(0.9, 1),
                      dt * dt * draw_.between(0, 1)};
    } else if (draw_.oneIn(32)) {
      physics = stepped({dt, gravity});
      const double slowdown = draw_.number(0, 4 * speed_ / second_);
      physics.axisDrag =
          dragged ? AxisDrag{.keep = {keep, 1, 1}} : AxisDrag{.slowdown = {slowdown}};
    }
  }

  void addForces() {
    Physics& physics = scenario_.launcher.physics;
    const double push = speed_ / second_;
    if (draw_.oneIn(3)) physics.acceleration = draw_.vector(4 * push);
    if (draw_.oneIn(4)) physics.fallGravity = draw_.number(0.3, 3);
    if (draw_.oneIn(4)) physics.maxFallSpeed = draw_.number(2 * speed_, 50 * speed_);
    if (draw_.oneIn(4)) physics.thrust = draw_.number(-10 * push, 10 * push);
    if (draw_.oneIn(4)) physics.topSpeed = draw_.number(10 * speed_, 90 * speed_);
    if (physics.dt == 0 || scenario_.ownStep) return;
    const auto each = [&](double low, double high) {
      return Vec3{draw_.number(low, high), draw_.number(low, high), draw_.between(low, high)};
    };
    if (draw_.oneIn(5)) physics.keepByAxis = each(0.97, 1);
    if (physics.order == StepOrder::gravityDragMove && physics.step.keep == 1 && draw_.oneIn(3))
      physics.maxVelocity = each(10 * speed_, 60 * speed_);
  }

  void addGameStep() {
    Physics& physics = scenario_.launcher.physics;
    physics = stepped({draw_.number(0.02 * second_, 0.1 * second_), physics.gravity});
    scenario_.ownStep = false;
    GameStep step{draw_.vector(0.5 / second_)};
    if (draw_.oneIn(4)) step.endsAt = draw_.between(0, 3 * second_);
    if (draw_.oneIn(6)) step.breaksAt = draw_.between(0, 3 * second_);
    step.rubbish = std::array<double, 4>{NAN, kUnlimited, 1e300, 0}.at(draw_.below(4));
    scenario_.gameStep = step;
  }

  void addCollisions() {
    const auto restitution = [&] {
      return draw_.oneIn(5) ? std::nullopt : std::optional(draw_.number(0, 1));
    };
    const auto friction = [&] { return draw_.oneIn(2) ? draw_.number(0, 1) : 0; };
    scenario_.surfaces.resize(draw_.below(5));
    for (Surface& surface : scenario_.surfaces) {
      const Vec3 normal = draw_.oneIn(3) ? Vec3{0, 1, 0} : draw_.vector(1);
      // Most face the shooter, and on a coarse grid some pass through him.
      const Vec3 point = draw_.oneIn(4) ? draw_.vector(40 * metre_)
                                        : scenario_.from - normal * draw_.between(0, 60 * metre_);
      surface = {point, normal, restitution(), friction()};
    }
    if (scenario_.surfaces.empty() || draw_.oneIn(4)) {
      scenario_.obstacle = {{draw_.vector(30 * metre_), draw_.between(0, 25 * metre_)},
                            {draw_.number(-0.1, 1.1), draw_.vector(1), restitution(), friction()},
                            draw_.oneIn(3)};
    }
    Collisions& collisions = scenario_.launcher.physics.collisions;
    if (draw_.oneIn(3) && !scenario_.surfaces.empty()) collisions.radius = draw_.number(0, metre_);
    if (draw_.oneIn(3)) collisions.maxBounces = draw_.below(8) - 1;
  }

  void addTarget() {
    Scenario& s = scenario_;
    s.form = static_cast<Form>(draw_.oneIn(2) ? draw_.below(4) : 0);
    if (s.form == Form::path) {
      s.points.resize(1 + draw_.below(6));
      for (Vec3& point : s.points) point = draw_.vector(60 * metre_);
      s.loop = draw_.oneIn(2);
      s.distance = draw_.number(-100 * metre_, 300 * metre_);
      s.speed = draw_.number(-30 * speed_, 30 * speed_);
      return;
    }
    s.position = draw_.vector(60 * metre_);
    if (!draw_.oneIn(4)) s.velocity = draw_.vector(20 * speed_);
    if (s.form != Form::moving) s.turn = draw_.vector(1 / second_);
    // A step of arbitrary numbers has no order, by which the oracle could step a target.
    if (s.form != Form::turning && draw_.oneIn(3) && !s.ownStep)
      s.acceleration = draw_.vector(5 * speed_ / second_);
  }

  void addLaunch() {
    LauncherOptions& launcher = scenario_.launcher;
    launcher.arc = draw_.oneIn(2) ? Arc::high : Arc::low;
    if (draw_.oneIn(4)) launcher.barrel = draw_.number(0, 2 * metre_);
    if (draw_.oneIn(4)) launcher.inherit = draw_.number(-1, 1);
    if (draw_.oneIn(3)) scenario_.options.shooterVelocity = draw_.vector(10 * speed_);
    if (draw_.oneIn(5)) scenario_.options.delay = draw_.number(0, 2 * second_);
  }

  void addRule() {
    const std::array rules{Rule::leastSpeed(), Rule::time(5 * second_), Rule::apex(80 * metre_),
                           Rule::pitch(kStraightUp), Rule::groundSpeed(60 * speed_)};
    Rule rule = draw_.oneIn(2) ? rules.at(draw_.below(rules.size())) : Rule::speed(80 * speed_);
    rule.value =
        draw_.number(rule.kind == Rule::Kind::pitch ? -rule.value : rule.value / 20, rule.value);
    scenario_.launcher.rule = rule;
  }

  /// A rule that this launch obeys.
  Rule ruleOf(const Exact& direction, double speed, const Exact& velocity, double time) {
    const Exact up = upOf(scenario_);
    const auto pitch = static_cast<double>(std::asin(dot(direction, up)));
    const int choice = draw_.below(8);
    if (choice == 1) return Rule::leastSpeed();
    if (choice == 2) return Rule::time(time);
    // Straight up or down, and at one pitch without gravity, the rule would not fix the shot.
    const bool slants = std::cos(pitch) > 1e-3;
    const bool curves = slants && scenario_.launcher.physics.gravity != Vec3{};
    if (choice == 3 && curves) return Rule::pitch(pitch);
    if (choice == 4 && slants) return Rule::groundSpeed(speed * std::cos(pitch));
    if (choice == 5 && norm(scenario_.launcher.physics.wind) == 0) {
      const Real top = topOf(scenario_, velocity, time).value_or(0);
      const Real end = dot(flown(velocity, time), up);
      if (top > 0.1 * metre_ && end < 0.99 * top) return Rule::apex(static_cast<double>(top));
    }
    return Rule::speed(speed);
  }

  void addLimits() {
    LauncherOptions& launcher = scenario_.launcher;
    if (draw_.oneIn(4)) launcher.maxSpeed = draw_.number(20 * speed_, 100 * speed_);
    if (draw_.oneIn(3)) launcher.maxTime = draw_.number(second_, 9 * second_);
    if (draw_.oneIn(4)) launcher.minPitch = draw_.number(-1.5, 0.5);
    if (draw_.oneIn(4)) launcher.maxPitch = draw_.number(0.5, 1.5);
    if (draw_.oneIn(4)) launcher.ceiling = draw_.number(0, 60 * metre_);
    if (draw_.oneIn(4)) launcher.up = draw_.vector(1);
    if (draw_.oneIn(6)) launcher.physics.speedCap = draw_.number(20 * speed_, 100 * speed_);
    launcher.physics.capPerAxis = draw_.oneIn(2);
  }

  void addMount() {
    LauncherOptions& launcher = scenario_.launcher;
    Mount& mount = scenario_.options.mount.emplace(Mount{draw_.vector(1), draw_.vector(1)});
    if (draw_.oneIn(2)) mount.up = draw_.flat ? Vec3{0, 0, 1} : Vec3{0, 1, 0};
    if (draw_.oneIn(2))
      mount.turn = draw_.oneIn(2) ? mount.up * draw_.number(-1, 1) : draw_.vector(1 / second_);
    if (draw_.oneIn(2)) {
      launcher.minYaw = draw_.number(-std::numbers::pi, 0);
      launcher.maxYaw = draw_.number(0, std::numbers::pi);
    }
    if (draw_.oneIn(2)) return;
    scenario_.options.facing = draw_.vector(1);
    launcher.turnRate = kUnlimited;
    launcher.yawRate = draw_.number(0.5 / second_, 4 / second_);
    launcher.pitchRate = draw_.number(0.5 / second_, 4 / second_);
  }

  void addRelease() {
    scenario_.launcher.rule = Rule::velocity(draw_.oneIn(3) ? Vec3{} : draw_.vector(20 * speed_));
    scenario_.launcher.turnRate = kUnlimited;
    scenario_.options.shooterVelocity = draw_.vector(20 * speed_);
    if (!draw_.oneIn(8)) scenario_.options.maxDelay = draw_.number(2 * second_, 20 * second_);
    if (draw_.oneIn(2)) scenario_.options.radius = draw_.number(0, 20 * metre_);
  }

  void addOptions() {
    AimOptions& options = scenario_.options;
    if (draw_.oneIn(4)) options.arc = draw_.oneIn(2) ? Arc::high : Arc::low;
    if (draw_.oneIn(4)) options.facing = draw_.vector(1);
    if (options.facing) scenario_.launcher.turnRate = draw_.number(0.5 / second_, 4 / second_);
    if (draw_.oneIn(4)) scenario_.wall = {draw_.vector(30 * metre_), draw_.between(0, 25 * metre_)};
    if (draw_.oneIn(8)) options.blockedTolerance = draw_.number(0, metre_);
    if (draw_.oneIn(4)) options.previous = {draw_.vector(1), draw_.number(0, 5 * second_)};
    if (draw_.oneIn(4)) {
      options.skill = {draw_.number(0, 1), draw_.number(0.1 * metre_, metre_), draw_.number(0, 99)};
    }
  }

  Draw& draw_;
  double metre_ = 1;
  double second_ = 1;
  double speed_ = 1;
  Scenario scenario_;
};

Draw& loosened(Draw& draw) {
  draw.wildness = std::array{0, 16, 48, 128}.at(draw.below(4));
  draw.coarse = draw.oneIn(4);
  return draw;
}

}  // namespace

Scenario anyScenario(Draw& draw) { return Generator(loosened(draw)).any(); }

Scenario intricateScenario(Draw& draw) { return Generator(loosened(draw)).intricate(); }

Scenario equippedScenario(Draw& draw) { return Generator(loosened(draw)).equipped(); }

Scenario plantedScenario(Draw& draw) { return Generator(draw).planted(); }

}  // namespace leadshot::testing
