// The flight is sampled more densely the more it turns, as the target sees it. Brent's method then
// places each minimum that the samples bracket.
#include "features/shooting/near_passes.hpp"

#include <utility>

#include "core/flight_model.hpp"
#include "core/launch_rule.hpp"
#include "features/shooting/box.hpp"
#include "features/shooting/target_shape.hpp"
#include "math/roots.hpp"

namespace leadshot {
namespace {

/// Radians from one sample to the next. A way that turns less cannot hide a second minimum.
constexpr double kTurnPerSample = 0.5;
/// A stride is at least this share of the time so far, so that a cusp cannot hold it up.
constexpr double kShortestStride = 1.0 / 32;
/// The first stride, as a share of the quickest way to the target, and its bounds as shares of
/// `end`.
constexpr double kFirstStride = 0.25;
constexpr double kLeastFirstStride = 1e-6;
constexpr double kMostFirstStride = 0.125;
/// A target that swerves is sampled at least so often in a flight and in a lap, up to the third.
constexpr double kSwerveSamples = 32;
constexpr double kLapSamples = 8;
constexpr double kMostSwerveSamples = 1024;
/// As shares of the time and of its bracket. The distance is flat there, and has twice the digits.
constexpr double kMinimumPrecision = 1e-3;
constexpr double kBracketPrecision = 1.0 / 16;
/// Near a hit, each then gains three digits or more.
constexpr int kChordRounds = 3;
/// A time is placed this many times as finely as a hit must be.
constexpr double kTimeMargin = 32;
/// A contact makes a cue jump, so it is read this share of a piece away from one.
constexpr double kCueInset = 1e-5;
/// A flight that is lower than its target by this share of the distance has sunk below it.
constexpr double kSunkDepth = 0.25;

/// FNV-1a, over normals that are rounded so that a curved surface makes only a few routes.
std::uint32_t routeAfter(std::uint32_t route, const Vec3& normal) {
  for (const double part : {normal.x, normal.y, normal.z})
    route = (route ^ static_cast<std::uint32_t>(3.5 + 2 * part)) * 16'777'619U;
  return route << 1;
}

struct Sight {
  double time;
  Vec3 offset;

  double squared() const { return dot(offset, offset); }
};

/// About the angle between the two pieces of a way, with a change of speed counted alike.
double turnAt(const Sight& a, const Sight& b, const Sight& c) {
  const Vec3 way = c.offset - b.offset;
  return length(way - (b.offset - a.offset) * ((c.time - b.time) / (b.time - a.time))) /
         length(way);
}

class PassScan {
 public:
  PassScan(const Problem& problem, Trajectory& flight, Survey& survey,
           FunctionRef<void(const NearPass&)> visit, const Vec3& sweep)
      : problem_(problem),
        setup_(problem.setup),
        flight_(flight),
        survey_(survey),
        visit_(visit),
        shape_(problem.request.options),
        bursts_(problem.request.options.blast.has_value()),
        sweep_(sweep),
        muzzle_(flight.origin - problem.from),
        finest_(flight.model->traits.hitError / kTimeMargin),
        before_{0, swept(muzzle_ - problem.start)},
        now_(before_) {}

  double run(double end, bool endOnly) {
    const FlightModel& model = *flight_.model;
    const double swerve = problem_.isPolynomial()
                              ? end
                              : bounded(problem_.trend.lap / kLapSamples, end / kMostSwerveSamples,
                                        end / kSwerveSamples);
    const double longest = greater(lesser(setup_.longestStride, swerve), end / kMostOwnSteps);
    const double distance = length(swept(problem_.start * -1));
    // A weak launch gets there by falling.
    const double quickest = lesser(distance / (length(flight_.velocity) + problem_.targetSpeed(0)),
                                   sqrt(2 * distance / (setup_.gravity + 1e-300)));
    double stride =
        bounded(kFirstStride * quickest, kLeastFirstStride * end, kMostFirstStride * end);
    const bool needsSummit = setup_.limited || setup_.rule->needsFlight();
    if (needsSummit) flight_.sumUpUntil(0);
    endOnly_ = endOnly;
    noteTouchBy(0);
    for (bool goesOn = true; goesOn;) {
      const Bounce bounce =
          model.contactAfter(flight_, now_.time, lesser(end, now_.time + lesser(stride, longest)));
      const Vec3 flown = flight_.at(bounce.time);
      const Sight next = sightAt(lesser(bounce.time, model.endOf(flight_)));
      if (!isFinite(next.offset) || !(next.time > now_.time)) break;
      noteInSurvey(flown, next, bounce);
      goesOn = next.time < lesser(end, model.endOf(flight_)) && (endOnly || !hasSunkForGood(next));
      const bool bounces = bounce.normal != Vec3{};
      if (!endOnly) findCue(next, bounces);
      if (!endOnly || bursts_) findMinima(next, bounces || !goesOn);
      if (bounces) normal_ = bounce.normal;
      if (needsSummit && setup_.longestStride < kUnlimited) flight_.sumUpUntil(now_.time);

      if (!startsLeg() && !bounces) {
        const double growth =
            bounded(kTurnPerSample / greater(1e-9, turnAt(before_, now_, next)), 0.5, 2.0);
        stride = greater(greater(kShortestStride * next.time, setup_.flight.dt),
                         (next.time - now_.time) * growth);
      }
      if (bounces && goesOn) {
        route_ = routeAfter(route_, bounce.normal);
        ++bounces_;
      }
      travel_ += length(flown - std::exchange(flown_, flown));
      before_ = bounces ? next : now_;
      now_ = next;
    }
    const bool hasEnded = bursts_ && model.endOf(flight_) <= end;
    if (endOnly || hasEnded)
      reportEnd(hasEnded && !(endOnly && model.endsAtRest(flight_)) ? model.endOf(flight_) : end);
    return now_.time;
  }

 private:
  Vec3 swept(const Vec3& offset) const {
    return sweep_ == Vec3{} ? offset : offset - sweep_ * shareOfSweep(offset, sweep_);
  }
  Vec3 offsetAt(double time) { return swept(muzzle_ + flight_.at(time) - problem_.targetAt(time)); }
  /// From the box, while its minimum is sought.
  Sight measured(const Sight& sight) const {
    return isByBox_ ? Sight{sight.time, outsideBox(sight.offset, shape_.extent)} : sight;
  }
  Sight sightAt(double time) { return measured({time, offsetAt(time)}); }
  bool startsLeg() const { return before_.time == now_.time; }

  void report(const Sight& sight, std::uint32_t route, bool isEnd = false) {
    if (!(sight.time > 0 && isFinite(sight.offset))) return;
    NearPass pass{sight.time,
                  isByBox_ ? offsetAt(sight.time) : sight.offset,
                  travel_ + length(flight_.at(sight.time) - flown_),
                  route,
                  bounces_,
                  isByBox_,
                  isEnd,
                  normal_,
                  touchTime_ <= sight.time ? touchTime_ : kUnlimited,
                  touchMiss_};
    visit_(pass);
    // Any touch sets off a blast, and a ball is passed nearest when its centre is.
    pass.isByBox = true;
    if (bursts_ && shape_.extent == Vec3{} && shape_.radius > 0 && !endOnly_ &&
        shape_.distanceTo(pass.offset) > 0)
      visit_(pass);
  }

  /// Runs `find` for the box, if the target has one, and then for the centre.
  void byBoxAndCentre(FunctionRef<void()> find) {
    isByBox_ = shape_.extent != Vec3{};
    if (isByBox_) find();
    isByBox_ = false;
    find();
  }

  void reportEnd(double time) {
    byBoxAndCentre([&] { report(sightAt(time), route_ ^ (endOnly_ ? 0 : kEndRoute), true); });
  }

  void findMinima(const Sight& next, bool endsLeg) {
    byBoxAndCentre([&] {
      const std::optional<Sight> least = minimumBy(measured(next), endsLeg);
      if (least) noteTouchBy(least->time);
      if (least && !endOnly_) report(*least, route_);
    });
    noteTouchBy(next.time);
  }

  /// Round the last sample, or at the end of a leg.
  std::optional<Sight> minimumBy(const Sight& next, bool endsLeg) {
    const Sight now = measured(now_);
    if (now.squared() <= measured(before_).squared() && now.squared() < next.squared()) {
      const Sight least =
          startsLeg() ? descendInto(now, next.time) : descendFrom(now, before_.time, next.time);
      // A leg that only leads away adds nothing to the end of the last.
      if (least.time > before_.time) return least;
    } else if (endsLeg && next.squared() <= now.squared()) {
      return descendInto(next, before_.time);
    }
    return std::nullopt;
  }

  /// Finds the first touch, if the flight is in the target at `time`. No sample before was.
  void noteTouchBy(double time) {
    if (!bursts_ || touchTime_ < kUnlimited) return;
    const auto distanceAt = [&](double at) { return shape_.distanceTo(offsetAt(at)); };
    if (!(distanceAt(time) <= 0)) return;
    // A flat box has no inside, so only the side of each point counts.
    double outside = time > now_.time ? now_.time : before_.time;
    touchTime_ = time;
    while (touchTime_ - outside > finest_ * touchTime_) {
      const double middle = (outside + touchTime_) / 2;
      (distanceAt(middle) <= 0 ? touchTime_ : outside) = middle;
    }
    touchMiss_ = length(offsetAt(touchTime_));
  }

  /// From a contact or an end, into the piece beside it.
  Sight descendInto(const Sight& edge, double other) {
    const Sight inside = sightAt(edge.time + (other - edge.time) * finest_);
    if (!(inside.squared() < edge.squared())) return edge;
    return descendFrom(inside, lesser(edge.time, other), greater(edge.time, other));
  }

  Sight descendFrom(Sight best, double from, double to) {
    Sight other = best;
    const auto squaredAt = [&](double time) {
      other = sightAt(time);
      const double squared = other.squared();
      if (squared < best.squared()) std::swap(best, other);
      return squared;
    };
    findMinimum(squaredAt, from, {best.time, best.squared()}, to,
                lesser(kMinimumPrecision, kBracketPrecision * (to - from) / to));
    // The nearest point of the chord through the last two sights.
    for (int round = 0; round < kChordRounds; ++round) {
      const Vec3 way = other.offset - best.offset;
      const double time =
          best.time - (other.time - best.time) * dot(best.offset, way) / dot(way, way);
      if (!(time > from && time < to && abs(time - best.time) > finest_ * time)) break;
      squaredAt(time);
    }
    return best;
  }

  /// Such a moment gets a route of its own, so that a refinement keeps to its kind.
  void findCue(const Sight& next, bool bounces) {
    const auto cueAt = [&](double time) { return setup_.rule->cueAt(flight_, time); };
    const auto pointAt = [&](double time) { return Point{time, cueAt(time)}; };
    const double inset = (next.time - now_.time) * kCueInset;
    const Point early = startsLeg() ? pointAt(now_.time + inset) : cue_;
    cue_ = pointAt(bounces ? next.time - inset : next.time);
    if (early.y * cue_.y < 0)
      report(sightAt(findRoot(cueAt, early, cue_, finest_, finest_).x), route_ | kCuedRoute);
  }

  bool isFarBelow(const Vec3& offset, double margin) const {
    return setup_.gravity > 0 && dot(offset, setup_.down) > margin + kSunkDepth * problem_.distance;
  }

  /// Whether a free flight is falling away under a target that will not follow it down.
  bool hasSunkForGood(const Sight& next) const {
    const Trend& trend = problem_.trend;
    return setup_.flightEnd == kUnlimited && trend.known &&
           dot(trend.centre.acceleration, setup_.down) <= 0 &&
           isFarBelow(next.offset, 2 * trend.wobble) &&
           dot(next.offset - now_.offset, setup_.down) > 0 && next.squared() > now_.squared();
  }

  void noteInSurvey(const Vec3& flown, const Sight& next, const Bounce& bounce) {
    if (!isFarBelow(next.offset, 0) || !isFarBelow(flown, 0))
      survey_.reach = greater(survey_.reach, reachOf(setup_, muzzle_ + flown));
    ++survey_.samples;
    widen(survey_.used, next.offset);
    widen(survey_.normals, bounce.normal);
  }

  const Problem& problem_;
  const detail::Setup& setup_;
  Trajectory& flight_;
  Survey& survey_;
  FunctionRef<void(const NearPass&)> visit_;
  TargetShape shape_;
  /// Whether the shot has a `blast`.
  bool bursts_;
  bool endOnly_ = false;
  bool isByBox_ = false;
  Vec3 sweep_;
  Vec3 muzzle_;
  /// As a share of a time.
  double finest_;

  /// The last two samples of this leg. At its start they are the same.
  Sight before_;
  Sight now_;
  /// By the last sample.
  Vec3 flown_;
  double travel_ = 0;
  Point cue_{};
  std::uint32_t route_ = 0;
  int bounces_ = 0;
  Vec3 normal_;
  double touchTime_ = kUnlimited;
  double touchMiss_ = 0;
};

}  // namespace

double reachOf(const detail::Setup& setup, const Vec3& way) {
  return length(setup.gravity > 0 && dot(way, setup.down) > 0 ? across(way, setup.down) : way);
}

double shareOfSweep(const Vec3& offset, const Vec3& sweep) {
  return bounded(dot(offset, sweep) / (dot(sweep, sweep) + 1e-300), 0.0, 1.0);
}

double forEachPass(const Problem& problem, Trajectory& flight, double end, bool endOnly,
                   Survey& survey, FunctionRef<void(const NearPass&)> visit, const Vec3& sweep) {
  return PassScan(problem, flight, survey, visit, sweep).run(end, endOnly);
}

}  // namespace leadshot
