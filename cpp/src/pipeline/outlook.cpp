#include "pipeline/outlook.hpp"

#include "core/flight_model.hpp"

namespace leadshot {
namespace {

/// Far more than a hit may miss by.
constexpr double kMargin = 1e-5;

bool boundsLevelPart(const LauncherOptions& options) {
  // A clamp or a drag by axis could turn some of the rest into it.
  return options.rule.kind == Rule::Kind::groundSpeed && options.physics.isBallistic() &&
         !options.physics.isArcade();
}

}  // namespace

Outlook::Outlook(const detail::Setup& setup, const AimOptions& options)
    : setup_(setup),
      delay_(options.delay),
      turns_(options.facing && setup.options.turnRate < kUnlimited) {
  const LauncherOptions& launcher = setup.options;
  const Physics& physics = launcher.physics;
  const double moving = length(options.shooterVelocity);
  const bool isFixed = launcher.rule.kind == Rule::Kind::speed || boundsLevelPart(launcher);
  shooterSpeed_ = delay_ > 0 || turns_ ? moving : 0;
  launchSpeed_ =
      (isFixed ? launcher.rule.value : launcher.maxSpeed) + moving * abs(launcher.inherit);
  if (const auto& [keep, kick, move, drop] = physics.step; physics.dt > 0)
    pace_ =
        greater(physics.dt, greater(move / keep, greater(abs(kick), sqrt(abs(drop))))) / physics.dt;
  acceleration_ =
      pace_ * pace_ *
      (length(physics.gravity) * greater(1.0, physics.fallGravity) + length(physics.acceleration) +
       greater(0.0, physics.thrust) + length(physics.axisDrag.slowdown));
  speed_ = pace_ * (launchSpeed_ + 2 * length(physics.wind)) + 2 * physics.dt * acceleration_;
  if (setup.isOpaque) speed_ = kUnlimited;
}

double Outlook::soonest(const Sighting& target) const {
  if (setup_.fixedTime > 0 || speed_ == kUnlimited) return delay_ + setup_.fixedTime;
  const auto& [position, velocity, acceleration] = target.offset;
  const Vec3 offset = boundsLevelPart(setup_.options) ? across(position, setup_.up) : position;
  const double distance = length(offset);
  // All that follows is along the line of sight.
  const Vec3 sight = offset * (1 / distance);
  const double way = distance - kMargin * (1 + distance) - setup_.options.barrel;
  if (!(way > 0)) return delay_;
  const double closing =
      speed_ * (1 + kMargin) + shooterSpeed_ + target.turnSpeed - dot(sight, velocity);
  const double pull = setup_.model->traits.fitsKernels
                          ? pace_ * pace_ * greater(0.0, dot(sight, setup_.options.physics.pull()))
                          : acceleration_;
  const double gain = pull + greater(0.0, -dot(sight, acceleration));
  const double twice = 2 * (way + speed_ * delay_);
  return greater(delay_, twice / (closing + sqrt(closing * closing + gain * twice)));
}

bool Outlook::isHopeless(const Sighting& target) const {
  const LauncherOptions& options = setup_.options;
  if (turns_ || speed_ == kUnlimited) return false;
  if (options.maxTime < kUnlimited && soonest(target) > (delay_ + options.maxTime) * (1 + kMargin))
    return true;
  const auto& [offset, velocity, acceleration] = target.offset;
  if (!setup_.model->traits.fitsKernels || boundsLevelPart(options) || setup_.flight.isStraight ||
      acceleration != Vec3{})
    return false;
  // Along the line that halves the angle from the sight to straight against the pull, a flight gets
  // no farther than speed²/(2·pull). That is the envelope in a vacuum.
  const LinearFlight& flight = setup_.flight;
  const double distance = length(offset);
  const Vec3 halved = offset * length(flight.pull) - flight.pull * distance;
  const Vec3 line = halved * (1 / length(halved));
  const double nearing = target.turnSpeed - dot(line, velocity);
  const double speed = greater(0.0, launchSpeed_ * flight.gain + dot(line, flight.drift) + nearing);
  const double pull = -dot(line, flight.pull) - nearing * flight.drag;
  const double way = dot(line, offset) - options.barrel - (nearing + shooterSpeed_) * delay_;
  return pull > 0 && 2 * pull * (way - kMargin * (1 + distance)) > speed * speed * (1 + kMargin);
}

}  // namespace leadshot
