#include "launches/curve.hpp"

#include <algorithm>

namespace leadshot {
namespace {

constexpr double kFirstStride = 0.2;
constexpr double kShortestStride = 0.02;
/// How far a sample is meant to lie from where the last two point.
constexpr double kUsualBend = 0.07;
constexpr int kMostFailures = 13;

}  // namespace

bool HitCurve::isOn(const Attempt& attempt) const {
  // A flight that jumps may have no hit just here.

  return attempt.miss < (mayJump(space_.setup) ? 2e-2 : 8e-3) * space_.sizeOf(attempt);
}

bool HitCurve::start(const Spot& seed, const Spot& normal) {
  heading_ = firstHeading_ = normal * (1 / length(normal));
  corrector_.forget();
  samples_[0] = corrector_.settle(seed, {Keep::nothing, heading_, true});
  if (!isOn(samples_[0]))
    samples_[0] = corrector_.settle(samples_[0].spot, {Keep::nothing, {}, true});
  size_ = isOn(samples_[0]) ? 1 : 0;
  stride_ = kFirstStride;
  failures_ = 0;
  guessing_ = true;
  return size_ > 0;
}

void HitCurve::reverse() {
  std::reverse(samples_.begin(), samples_.begin() + static_cast<std::ptrdiff_t>(size_));
  guessing_ = size_ < 2;
  heading_ = guessing_ ? firstHeading_ * -1 : samples_[size_ - 1].spot - samples_[size_ - 2].spot;
  heading_ = heading_ * (1 / length(heading_));
  stride_ = kFirstStride;
  failures_ = 0;
  corrector_.forget();
}

bool HitCurve::targetSwerves(const Attempt& from, double time) const {
  const Problem& problem = space_.problem;
  if (problem.isPolynomial()) return false;
  const auto targetAt = [&](double share) {
    return problem.targetAt(from.wait + from.time + (time - from.time) * share);
  };
  return length(targetAt(0) * 0.55 + targetAt(1) * 0.45 - targetAt(0.45)) >
         0.03 * space_.sizeOf(from);
}

/// For a curve on its way to ever greater speeds, where the rule's excess tends to a limit.
bool HitCurve::isPastUse(const Attempt& before, const Attempt& last) const {
  if (last.aim.speed > 1.1 * space_.problem.request.work.usefulSpeed &&
      space_.isCalm(last.aim.speed))
    return true;
  const double excess = last.rows[kRuleRow];
  const double rate = (excess - before.rows[kRuleRow]) / length(last.spot - before.spot);
  const bool isFast = space_.setup.rule->fixesSpeed() && space_.isCalm(last.aim.speed / 2)
                          ? excess > 0.12
                          : last.aim.speed > 2.5 * space_.scale.speed;
  return isFast && excess * (excess + 2 * rate) > 0;
}

bool HitCurve::extend() {
  const Attempt& last = samples_[size_ - 1];
  const double end = log(space_.lastTime);
  const Vec3 aim = last.aim.direction;
  const double outward = dot(launchOf(heading_), aim);
  const double fastest = (space_.setup.rule->fixesSpeed() ? 4 : 100) * space_.scale.speed;
  if ((last.time >= space_.lastTime && heading_[kTimeAxis] > 0) ||
      (outward > 0 ? last.aim.speed > fastest : length(launchOf(last.spot)) < kSlowest + 2e-3))
    return false;
  if (outward > 0 && size_ > 1 && isPastUse(samples_[size_ - 2], last)) return false;
  for (stride_ = lesser(stride_, longestStride); size_ < samples_.size() && space_.canFly();
       stride_ /= 2.5) {
    const bool shortest = stride_ < 2.5 * kShortestStride;
    const double room = (end - last.spot[kTimeAxis]) / heading_[kTimeAxis];
    const bool ends = heading_[kTimeAxis] > 0 && room < 1.2 * stride_;
    Spot guess = moved(last.spot, heading_, ends ? room : stride_);
    if (ends) guess[kTimeAxis] = end + 1e-9;
    Spot normal = ends ? Spot{0, 0, 0, 1} : heading_;
    const double slack = (kSlowest - length(launchOf(last.spot))) / outward;
    const bool stops = outward < 0 && slack < lesser(stride_, ends ? room : kUnlimited);
    if (stops) {
      guess = moved(last.spot, heading_, slack);
      const Vec3 slow = unitOr(launchOf(guess), aim);
      normal = {slow.x, slow.y, slow.z, 0};
      guess = moved(guess, normal, kSlowest - length(launchOf(guess)));
    }
    if (!shortest && targetSwerves(last, exp(guess[kTimeAxis]))) continue;
    Attempt next = corrector_.settle(guess, {Keep::nothing, normal, true});
    const double bend = length(next.spot - guess);
    const Spot way = next.spot - last.spot;
    if (isOn(next) && dot(way, heading_) > 0.1 * (stops ? slack : lesser(stride_, abs(room))) &&
        (bend < 0.6 * stride_ + kShortestStride || ((shortest || guessing_) && bend < 0.5))) {
      heading_ = way * (1 / length(way));
      if (!guessing_) stride_ *= bounded(sqrt(kUsualBend / bend), 0.5, 2.0);
      stride_ = greater(stride_, 2 * kShortestStride);
      guessing_ = false;
      failures_ = std::max(0, failures_ - 1);
      // Where the rule is nearly met all along, only exact flights show on which side.
      if (const double excess = greater(abs(last.rows[kRuleRow]), abs(next.rows[kRuleRow]));
          excess > 0 && excess < kRoughExcess) {
        const Attempt exact = corrector_.settle(next.spot, {Keep::nothing, normal});
        if (exact.miss < next.miss) next = exact;
      }
      samples_[size_++] = next;
      return true;
    }
    // As where a rocket is launched ever nearer to straight up.
    failures_ += 3;
    if (failures_ > kMostFailures) break;
    if (shortest) return jump();
  }
  broken = broken || abs(dot(aim, space_.setup.up)) < 0.99;
  return false;
}

/// Over a sharp corner, or over times at which nothing hits.
bool HitCurve::jump() {
  broken = true;
  const Attempt& last = samples_[size_ - 1];
  const Spot later{0, 0, 0, heading_[kTimeAxis] < 0 ? -1.0 : 1.0};
  // Where a clamp sets in, the curve goes on in the speed alone.
  const Vec3 faster =
      last.aim.direction * (dot(launchOf(heading_), last.aim.direction) < 0 ? -1 : 1);
  for (const double leap : {-0.15, 0.04, 0.15, 0.5}) {
    if (leap < 0 && !space_.setup.options.physics.hasClamp()) continue;
    heading_ = leap < 0 ? Spot{faster.x, faster.y, faster.z, 0} : later;
    corrector_.forget();
    const Attempt next =
        corrector_.settle(moved(last.spot, heading_, abs(leap)), {Keep::nothing, heading_, true});
    if (!isOn(next) || !(dot(next.spot - last.spot, heading_) > 1e-3) ||
        (leap < 0 && length(next.spot - last.spot) > 0.3))
      continue;
    stride_ = kFirstStride / 2;
    guessing_ = true;
    samples_[size_++] = next;
    return true;
  }
  return false;
}

Attempt HitCurve::at(double place, bool rough) {
  const auto before = static_cast<std::size_t>(bounded(
                          floor(place), 1.0, greater(1.0, static_cast<double>(size_) - 1))) -
                      1;
  const Spot& first = samples_[before].spot;
  const Spot way = samples_[std::min(before + 1, size_ - 1)].spot - first;
  Attempt found = corrector_.settle(moved(first, way, place - 1 - static_cast<double>(before)),
                                    {Keep::nothing, way * (1 / (length(way) + 1e-300)), rough});
  if (!isOn(found)) found.miss = kUnlimited;
  return found;
}

bool HitCurve::passes(const Spot& spot) const {
  for (std::size_t i = 1; i < size_; ++i) {
    const Spot& from = samples_[i - 1].spot;
    const Spot& to = samples_[i].spot;
    if (length(spot - from) + length(spot - to) < 1.1 * length(to - from) + kShortestStride)
      return true;
  }
  return false;
}

}  // namespace leadshot
