#include "pipeline/turret.hpp"

#include "core/flight_model.hpp"
#include "math/elementary.hpp"
#include "math/roots.hpp"

namespace leadshot {
namespace {

/// The half turn is scanned in this many parts, when the nearest delay gives no hit.
constexpr int kScanParts = 12;

/// Follows one arc, counted in the order of preference, as the delay changes.
class Turn {
 public:
  Turn(const Request& request, const Vec3& facing, Arc arc, std::size_t index)
      : request_(request),
        facing_(unitOr(facing, {})),
        arc_(arc),
        index_(index),
        halfTurn_(lesser(kPi / request.setup.options.turnRate, kEndOfTime)),
        rough_(!request.setup.model->traits.provesBounds ||
               request.setup.options.rule.kind == Rule::Kind::leastSpeed) {}

  /// The hit for which the delay is just the time of the turn.
  std::optional<Shot> solve() {
    Probe last = probe(0);
    double next = 1.25 * last.lateness;
    for (int part = 0; part <= kScanParts && last.wait < halfTurn_; ++part) {
      const Probe ahead = probe(lesser(next, halfTurn_));
      if (findBetween(last, ahead, rough_ ? 2 : 7)) return shot_;
      last = ahead;
      next = ahead.wait + halfTurn_ / kScanParts;
    }
    return std::nullopt;
  }

  bool everExisted() const { return everExisted_; }
  Shot bestTry() const {
    Shot shot = bestTry_.value_or(shot_);
    if (shot.hit()) shot.status = Status::outOfRange;
    return shot;
  }

 private:
  struct Probe {
    double wait;
    /// How much longer than `wait` the turn takes.
    double lateness;
    Vec3 direction;
    bool exists;
  };

  bool findBetween(const Probe& a, const Probe& b, int halvings) {
    if ((a.lateness > 0) != (b.lateness > 0) || b.wait == 0) {
      const Point root =
          findRoot([&](double wait) { return probe(wait).lateness; }, {a.wait, a.lateness},
                   {b.wait, b.lateness}, (rough_ ? 1e-9 : 1e-13) * halfTurn_, 1e-14);
      if (shot_.delay != request_.options.delay + root.x) probe(root.x);
      // A larger remainder is a jump from one arc to another.
      if (exists_ && abs(root.y) <= (rough_ ? 1e-4 : 1e-7) * halfTurn_) return true;
      if (!bestTry_ && !shot_.hit()) bestTry_ = shot_;
    }
    // Where the aim swings or the arc ends, a pair of roots can hide.
    if (halvings == 0 || (a.exists == b.exists && dot(a.direction, b.direction) > 0.98))
      return false;
    const Probe middle = probe((a.wait + b.wait) / 2);
    return findBetween(a, middle, halvings - 1) || findBetween(middle, b, halvings - 1);
  }

  /// Where the arc does not exist, its neighbour or the best try stands in, so that the lateness
  /// has no holes.
  Probe probe(double wait) {
    const double delay = request_.options.delay + wait;
    std::size_t seen = 0;
    const std::optional<Shot> miss =
        offerHits(Problem(request_, delay), arc_, [&](const Shot& hit) {
          shot_ = hit;
          return ++seen <= index_;
        });
    if (miss) shot_ = *miss;
    exists_ = seen > index_;
    everExisted_ = everExisted_ || exists_;
    const double turn = angleBetween(facing_, shot_.direction) / request_.setup.options.turnRate;
    return {wait, turn - wait, shot_.direction, exists_};
  }

  const Request& request_;
  Vec3 facing_;
  Arc arc_;
  std::size_t index_;
  double halfTurn_;
  /// Whether directions are known to only a few digits.
  bool rough_;
  Shot shot_;
  std::optional<Shot> bestTry_;
  bool exists_ = false;
  bool everExisted_ = false;
};

}  // namespace

std::optional<Shot> offerTurnedHits(const Request& request, Arc arc, HitVisitor visit) {
  const std::optional<Vec3>& facing = request.options.facing;
  if (!facing || request.setup.options.turnRate == kUnlimited) {
    return offerHits(Problem(request, request.options.delay), arc, visit);
  }
  std::optional<Shot> bestTry;
  for (std::size_t index = 0; index < kMaxShots; ++index) {
    Turn turn(request, *facing, arc, index);
    if (const std::optional<Shot> hit = turn.solve()) {
      bestTry.reset();
      if (!visit(*hit)) break;
    } else if (index == 0) {
      bestTry = turn.bestTry();
    }
    if (!turn.everExisted()) break;
  }
  return bestTry;
}

}  // namespace leadshot
