// The nearest pass. A span is dropped if its chord, less how far the way may bend, is no nearer
// than the best so far. Any other is halved until it can have only one minimum.
#include <utility>

#include "core/motion.hpp"
#include "features/contacts/track.hpp"
#include "math/roots.hpp"

namespace leadshot {
namespace {

/// Nothing bounds how a function target bends, so it is sampled at least so often.
constexpr double kFunctionSamples = 128;
constexpr int kMostSamples = 400'000;
/// A way that bends by under this share of its distance cannot dip between three equal sights.
constexpr double kLevelBend = 1e-3;
/// Rounding can keep a span of very short steps from shrinking.
constexpr int kMostHalvings = 64;

struct Sight {
  double time;
  /// From projectile to target.
  Vec3 offset;
};

class PassSearch {
 public:
  PassSearch(const Track& track, const Target& target)
      : track_(track),
        course_{target},
        trend_(trendOf(course_, {})),
        isSmooth_(trend_.known && trend_.wobbleSpeed == 0),
        lift_(length(trend_.centre.acceleration)),
        end_(lesser(track.last().time, goneAfter(target))) {}

  NearestPass run() {
    // The corners come first, since a near one spares the search of most legs.
    for (std::size_t index = 0; index < track_.count; ++index) {
      const FlightLeg leg = track_.legAt(index);
      if (leg.time <= end_) note(leg.time, leg.position);
    }
    FlightLeg next = track_.legAt(0);
    for (std::size_t index = 1; index < track_.count && next.time < end_; ++index) {
      const FlightLeg leg = std::exchange(next, track_.legAt(index));
      if (next.time <= leg.time) continue;
      int budget = kFlightBudget;
      LegPath path(track_.setup, leg, budget);
      path_ = &path;
      start_ = leg.time;
      isStraight_ = isStraight(track_.setup, leg);
      // Under linear drag the acceleration only fades.
      if (isSmooth_ && path.curve != nullptr)
        push_ = lift_ + length(path.curve->pull - path.curveStart * path.curve->drag);
      const Sight first = note(leg.time, leg.position);
      search(first, next.time <= end_ ? note(next.time, next.position) : sightAt(end_), 0);
      path_ = nullptr;
    }
    // Rounding can put a sight just past the end of its span.
    best_.time = lesser(best_.time, greater(0.0, end_));
    return best_;
  }

 private:
  Sight note(double time, const Vec3& position) {
    const Vec3 offset = isSmooth_ ? advanced(trend_.centre, time).position - position
                                  : offsetAt(course_, time, position);
    // Of passes that only rounding tells apart, the first counts.
    const double distance = length(offset);
    if (distance < best_.distance * (time < best_.time ? 1 + 1e-15 : 1 - 1e-14))
      best_ = {time, distance, offset};
    return {time, offset};
  }

  Sight sightAt(double time) {
    ++samples_;
    return note(time, path_->at(time - start_));
  }

  /// `faded` is what is left of the bend of the whole: one straight-looking half proves nothing.
  void search(const Sight& a, const Sight& b, double faded, int depth = 0) {
    if (depth > kMostHalvings) return;
    const double span = b.time - a.time;
    const double dt = path_->dt;
    const bool hasCorner = dt > 0 && stepsBegunBy(track_.setup.flight, span) > 1;
    const double nearest = distanceToSegment(a.offset, b.offset);
    const Vec3 chord = b.offset - a.offset;
    if ((isStraight_ || (dt > 0 && !hasCorner)) && isSmooth_ && lift_ == 0) {
      if (nearest < best_.distance * (1 + 1e-9)) sightAt(a.time + span * shareOfPass(a, b));
      return;
    }
    const auto mayBeNearer = [&](double bend) {
      return nearest - bend < best_.distance * (1 - 1e-13);
    };
    const auto farthest = [&](double bend) {
      return sqrt(greater(dot(a.offset, a.offset), dot(b.offset, b.offset))) + bend;
    };
    const auto isConvex = [&](double bend, double margin) {
      const double way = length(chord) - 4 * bend;
      return isSmooth_ && way > 0 && way * way > 8 * margin * farthest(bend) * bend;
    };
    if (isSmooth_ && path_->curve != nullptr) {
      const double bend = push_ * (span * span + dt * dt) / 8;
      if (!mayBeNearer(bend)) return;
      if (span > 3 * dt && isConvex(bend, dt > 0 ? 2 : 1)) return settleOnCurve(a, b);
    }
    const double share = hasCorner ? greater(1.0, floor(span / dt / 2)) * dt / span : 0.5;
    const Sight middle = sightAt(a.time + span * share);
    // A bend to one side is at most twice that in the middle.
    const double seen = length(a.offset + chord * share - middle.offset) / lesser(share, 1 - share);
    const double bend = greater(seen, faded) + lift_ * span * span / 4 +
                        (isSmooth_ ? 0 : wobbleBend(course_, a.time, b.time).maxPositionError);
    if (trend_.known || span * kFunctionSamples <= end_) {
      if (!mayBeNearer(bend) || samples_ > kMostSamples) return;
      if (bend <= kLevelBend * farthest(0) && isLevel(a, middle, b)) return;
      const bool isFlat =
          bend <= (isSmooth_ ? 1e-4 : 1e-7) * farthest(bend) || span < 1e-10 * b.time;
      if (!hasCorner && (isConvex(bend, 1) || isFlat)) return polish(a, middle, b);
    }
    const double fading = trend_.known ? 0 : greater(seen, faded) / 4;
    const bool laterFirst = shareOfPass(a, b) > share;
    search(laterFirst ? middle : a, laterFirst ? b : middle, fading, depth + 1);
    search(laterFirst ? a : middle, laterFirst ? middle : b, fading, depth + 1);
  }

  /// As round the centre of a circle, where no span is nearer than another, and halving never ends.
  static bool isLevel(const Sight& a, const Sight& middle, const Sight& b) {
    // As a share of the distance: what rounding leaves between equal ones.
    constexpr double kRounding = 1e-13;
    const double distance = length(middle.offset);
    return abs(length(a.offset) - distance) + abs(length(b.offset) - distance) <=
           kRounding * distance;
  }

  static double shareOfPass(const Sight& a, const Sight& b) {
    const Vec3 chord = b.offset - a.offset;
    return bounded(-dot(a.offset, chord) / (dot(chord, chord) + 1e-300), 0.0, 1.0);
  }

  /// Newton's method on a closed form. In steps, the pass is on a segment beside the nearest
  /// corner.
  void settleOnCurve(const Sight& a, const Sight& b) {
    const LinearFlight& curve = *path_->curve;
    const double enough = greater(1e-6 * (b.time - a.time), curve.dt / 4);
    double time = a.time + (b.time - a.time) * shareOfPass(a, b);
    // The step stops at the span's ends, so that a pass at an end is a root too.
    const auto stepFrom = [&](double now) {
      const Basis<double> basis = smoothBasis(curve, now - start_);
      const MovingTarget target = advanced(trend_.centre, now);
      const Vec3 offset = target.position - path_->start - path_->curveStart * basis.carry -
                          curve.pull * basis.fall;
      const Vec3 velocity = path_->curveStart * basis.carryRate + curve.pull * basis.fallRate;
      const Vec3 rate = target.velocity - velocity;
      const Vec3 turn = target.acceleration - curve.pull + velocity * curve.drag;
      const double step = -dot(offset, rate) / (dot(rate, rate) + dot(offset, turn));
      time = bounded(now + step, a.time, b.time);
      return Tangent{now - time, 1, enough};
    };
    findRootByNewton(stepFrom, -kUnlimited, time, kUnlimited);
    if (curve.dt == 0) return static_cast<void>(sightAt(time));
    const double corner = lesser(b.time, stepBefore(curve, time + curve.dt / 2));
    const Sight middle = sightAt(corner);
    if (corner - a.time > curve.dt / 2) search(sightAt(corner - curve.dt), middle, 0);
    if (corner < b.time) search(middle, sightAt(lesser(b.time, corner + curve.dt)), 0);
  }

  /// Newton's method on the parabola through three sights, which are then taken closer together.
  void polish(Sight before, Sight middle, Sight after) {
    const double first = before.time;
    const double last = after.time;
    double time = first + (last - first) * shareOfPass(before, after);
    double gap = (last - first) / 2;
    for (int round = 0; round < 5; ++round) {
      const Vec3 rate = (after.offset - before.offset) * (0.5 / gap);
      const Vec3 turn = (after.offset + before.offset - middle.offset * 2) * (1 / (gap * gap));
      const double guess = time;
      for (int step = 0; step < (round == 0 ? 4 : 2); ++step) {
        const double since = time - middle.time;
        const Vec3 velocity = rate + turn * since;
        const Vec3 offset = middle.offset + (rate + velocity) * (since / 2);
        const double squared = dot(velocity, velocity) + 1e-300;
        const double slope = greater(squared + dot(offset, turn), 1e-3 * squared);
        time = bounded(time - dot(offset, velocity) / slope, first, last);
      }
      if (round > 0 && abs(time - guess) <= 1e-7 * (last - first)) break;
      gap = (last - first) * (round == 0 ? 4e-3 : 2e-4);
      const double centre = bounded(time, first + gap, last - gap);
      before = sightAt(centre - gap);
      middle = sightAt(centre);
      after = sightAt(centre + gap);
    }
    // The distance is too flat here to tell this time from the last few.
    const Sight found = sightAt(time);
    if (const double distance = length(found.offset);
        distance <= best_.distance * (1 + 1e-13) && abs(time - best_.time) < 1e-3 * (last - first))
      best_ = {time, distance, found.offset};
  }

  const Track& track_;
  Course course_;
  Trend trend_;
  /// Whether the target is a polynomial, and its acceleration.
  bool isSmooth_;
  double lift_;
  double end_;
  NearestPass best_{0, kUnlimited, {}};
  int samples_ = 0;

  /// Of the leg in hand.
  LegPath* path_ = nullptr;
  double start_ = 0;
  bool isStraight_ = false;
  /// Of a closed form, the most that the offset accelerates.
  double push_ = 0;
};

}  // namespace

NearestPass Track::closest(const Target& target) const {
  const Target stepped = asStepped(target, setup.targetLead);
  // NOLINTNEXTLINE(clang-analyzer-core.StackAddressEscape): the pass holds only copies.
  return PassSearch(*this, stepped).run();
}

}  // namespace leadshot
