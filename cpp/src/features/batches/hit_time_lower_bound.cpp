#include "features/batches/hit_time_lower_bound.hpp"

#include "core/hooks.hpp"

namespace leadshot {
namespace {

/// Far more than a hit may miss by.
constexpr double kMargin = 1e-5;

bool boundsLevelPart(const LauncherOptions& options) {
  return options.rule.kind == Rule::Kind::groundSpeed && climbAddsNoGroundSpeed(options.physics);
}

}  // namespace

HitTimeLowerBound::HitTimeLowerBound(const detail::Setup& setup, const AimOptions& options)
    : setup_(setup), delay_(options.delay), turns_(options.facing && setup.turnRate < kUnlimited) {
  const LauncherOptions& launcher = setup.options;
  const double moving = length(options.shooterVelocity);
  const bool isFixed = launcher.rule.kind == Rule::Kind::speed || boundsLevelPart(launcher);
  shooterSpeed_ = delay_ > 0 || turns_ ? moving : 0;
  launchSpeed_ =
      (isFixed ? launcher.rule.value : launcher.maxSpeed) + moving * abs(launcher.inherit);
  travel_ = travelBound(launcher.physics, launchSpeed_);
}

double HitTimeLowerBound::soonest(const Sighting& target) const {
  if (setup_.fixedTime > 0 || travel_.speed == kUnlimited) return delay_ + setup_.fixedTime;
  const auto& [position, velocity, acceleration] = target.offset;
  const Vec3 offset = boundsLevelPart(setup_.options) ? across(position, setup_.up) : position;
  const double distance = length(offset);
  // All that follows is along the line of sight.
  const Vec3 sight = offset * (1 / distance);
  const double way = distance - kMargin * (1 + distance) - setup_.options.barrel;
  if (!(way > 0)) return delay_;
  const double closing =
      travel_.speed * (1 + kMargin) + shooterSpeed_ + target.turnSpeed - dot(sight, velocity);
  const double pull = setup_.model->traits.fitsKernels ? greater(0.0, dot(sight, travel_.pull))
                                                       : travel_.acceleration;
  const double gain = pull + greater(0.0, -dot(sight, acceleration));
  const double twice = 2 * (way + travel_.speed * delay_);
  return greater(delay_, twice / (closing + sqrt(closing * closing + gain * twice)));
}

bool HitTimeLowerBound::isHopeless(const Sighting& target) const {
  const LauncherOptions& options = setup_.options;
  if (turns_ || travel_.speed == kUnlimited) return false;
  if (options.maxTime < kUnlimited && soonest(target) > (delay_ + options.maxTime) * (1 + kMargin))
    return true;
  const auto& [offset, velocity, acceleration] = target.offset;
  if (boundsLevelPart(options) || setup_.flight.isStraight || acceleration != Vec3{}) return false;
  const bool isLinear =
      setup_.unclamped.exists
          ? shooterSpeed_ == 0 && passesBeforeClamps(setup_, launchSpeed_, target, delay_)
          : setup_.model->traits.fitsKernels;
  if (!isLinear) return false;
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
