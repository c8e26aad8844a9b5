// Conservative advancement: a plane parts the hull from a convex solid, so the two cannot meet
// before the curve crosses it. On a face, one round is exact.
#include "features/level/sweep.hpp"

#include "math/vectors.hpp"

namespace leadshot::levels {
namespace {

/// In skins: the least ball, and the least whose edges give a normal of six digits.
constexpr double kLeastBall = 4;
constexpr double kLeastRoundBall = 16'384;
/// As a share of a skin, or of a doubt: so near is met, and two meetings so near are a tie.
constexpr double kNearEnough = 1.0 / 8;
/// A graze takes the most rounds, and halves its way in each.
constexpr int kMostRounds = 64;
/// The cosine from which the way to a solid is that to its face, but for rounding.
constexpr double kOnFace = 0.999;
/// The plane from a near edge is tilted by rounding, so a round goes only this share of the way to
/// it.
constexpr double kTrustedPastEdge = 0.999;
/// A way with a smaller share than this along a normal lies in the face.
constexpr double kParallel = 1e-15;
/// As shares of a curve: the most that it is drawn out for a tie, and what rounding leaves after
/// its last step.
constexpr double kMostOverrun = 1e-3;
constexpr double kLastStep = 1e-9;

/// The first root after 0 of  gap + rise·s + lift·s²,  with a gap of at least 0.
double firstCrossing(double gap, double rise, double lift) {
  const double root = sqrt(rise * rise - 4 * lift * gap);
  if (rise < 0) return 2 * gap / (root - rise);
  return lift < 0 ? (rise + root) / (-2 * lift) : NAN;
}

/// Where the hull is one skin into a solid.
struct Entry {
  double share;
  Vec3 normal;
  /// How much deeper it is than where it rests.
  double depth;
};

class Sweep {
 public:
  Sweep(const Layout& layout, const SweptHull& hull, const Curve& curve, const TrueWay& way)
      : limit(way.doubt > 0 ? 1 : endOf(curve, hull, way)),
        layout_(layout),
        hull_(hull),
        curve_(curve),
        way_(way) {}

  /// `seen` is the curve as the solid sees it.
  void test(const Solid& solid, const Curve& seen, double share) {
    if (way_.doubt == 0) return testExactly(solid, seen, curve_, share, limit);
    for (share = nearBy(solid, seen, share); share <= limit; share = nearBy(solid, seen, share)) {
      if (!way_.stepAt) {
        first = {share, share, {}, {}, solid};
        // Nothing can be sooner than the start.
        limit = share > 0 ? share : -1;
        return;
      }
      const Curve step = way_.stepAt(share);
      testExactly(solid, solid.shape->moves ? step.seenFrom(solid.shape->velocity) : step, step, 0,
                  endOf(step, hull_, way_));
      const double end = (step.time - curve_.time + step.span) / curve_.span;
      if (!(end > share && end < 1 - kLastStep)) return;
      share = end;
    }
  }

  std::optional<Meeting> first;
  double limit;

 private:
  static double endOf(const Curve& curve, const SweptHull& hull, const TrueWay& way) {
    return way.tieSkins > 0
               ? 1 + lesser(way.tieSkins * hull.skin / length(curve.chord), kMostOverrun)
               : 1;
  }

  /// The first share from this one on at which the solid is within the doubt. It may be NaN.
  double nearBy(const Solid& solid, const Curve& curve, double share) const {
    const double reach = hull_.rests + way_.doubt;
    for (int round = 0; round < kMostRounds && share <= limit; ++round) {
      const Nearness near = nearnessOf(solid, curve.at(share), hull_.box);
      if (near.distance <= reach + kNearEnough * way_.doubt) break;
      share += firstCrossing(near.distance - reach, dot(curve.rateAt(share), near.direction),
                             -4 * dot(curve.bulge, near.direction));
    }
    return share;
  }

  std::optional<Entry> entryInto(const Solid& solid, const Curve& curve, double share,
                                 double end) const {
    for (int round = 1; share <= end && round <= 2 * kMostRounds; ++round) {
      const Vec3 point = curve.at(share);
      const Vec3 rate = curve.rateAt(share);
      const Nearness near = nearnessOf(solid, point, hull_.box);
      const bool isMet =
          near.distance <= hull_.meets + kNearEnough * hull_.skin || round >= kMostRounds;
      const bool usesFace = hull_.isSharp && (isMet || dot(near.direction, near.face) > kOnFace);
      const Vec3& normal = usesFace ? near.face : near.direction;
      const double height = usesFace ? near.distance * dot(near.direction, normal) : near.distance;
      const double rise = dot(rate, normal);
      const double lift = -4 * dot(curve.bulge, normal);
      if (!isMet) {
        const double trusted = normal == near.face ? 1 : kTrustedPastEdge;
        share += trusted * firstCrossing(greater(0.0, height - hull_.meets), rise, lift);
      } else if (solid.shape->oneWay != Vec3{} && !stopsAt(solid, point, near, normal)) {
        // It may yet come down on it, after its top.
        const double untilTop = dot(rate, solid.normal) / (8 * dot(curve.bulge, solid.normal));
        if (!(untilTop > kParallel && dot(rate, solid.normal) > 0)) break;
        share += untilTop;
      } else {
        const double slight = kParallel * (length(rate) + length(curve.bulge));
        if (rise < -slight || (rise <= slight && lift < -slight))
          return Entry{share, normal, hull_.rests - height};
        if (!(lift < -slight)) break;
        share += rise / -lift;
      }
    }
    return std::nullopt;
  }

  /// A one-way line stops what comes from its solid side, and is not passing through it already.
  bool stopsAt(const Solid& solid, const Vec3& point, const Nearness& near,
               const Vec3& normal) const {
    const StoredShape& line = *solid.shape;
    const double overlapping =
        greater(hull_.skin, hull_.meets - hull_.skin - kSinglePrecision * largestPart(point));
    if (!(dot(normal, line.oneWay) > 0) || near.distance < overlapping) return false;
    if (dot(normal, solid.normal) > 1 - kParallel) return true;
    const Piece& piece = *solid.piece;
    const auto overlaps = [&](std::uint32_t from, std::uint32_t to) {
      return nearnessOf(segmentOf(layout_, piece, from, to), point, hull_.box).distance <
             overlapping;
    };
    const bool hasBefore = piece.a > line.first || line.loops;
    const bool hasAfter = piece.b < line.last || line.loops;
    return !(hasBefore && overlaps(piece.a > line.first ? piece.a - 1 : line.last, piece.a)) &&
           !(hasAfter && overlaps(piece.b, piece.b < line.last ? piece.b + 1 : line.first));
  }

  /// `part` is the curve or a step of it, and `seen` that as the solid sees it.
  void testExactly(const Solid& solid, const Curve& seen, const Curve& part, double from,
                   double end) {
    const std::optional<Entry> entry = entryInto(solid, seen, from, end);
    if (!entry) return;
    const bool isWhole = &part == &curve_;
    const double since = isWhole ? 0 : (part.time - curve_.time) / curve_.span;
    const double scale = isWhole ? 1 : part.span / curve_.span;
    const Vec3 rate = seen.rateAt(entry->share);
    // Of two at a seam, the shape with the lower index is met, whatever their order in the tree.
    const double tie = scale * kNearEnough * lesser(hull_.skin / length(rate), 1.0);
    const double entered = since + scale * entry->share;
    const bool isFirst = !first || entered < entered_ - tie ||
                         (entered <= entered_ + tie && *solid.piece < *first->solid.piece);
    // A tie at the end of a step comes before anything in the next.
    if (first && since != first->since ? since > first->since : !isFirst) return;
    entered_ = entered;
    limit = lesser(limit, entered + tie);

    // It goes back to where the hull rests, and is lifted by what is still lacking.
    const Vec3& normal = entry->normal;
    const double depth = bounded(entry->depth, 0.0, 2 * hull_.skin);
    const double rise = dot(rate, normal);
    const double share = rise < 0 ? greater(0.0, entry->share + depth / rise) : entry->share;
    const double lack = depth - dot(seen.at(share) - seen.at(entry->share), normal);
    first = {since + scale * lesser(share, 1.0), since,
             part.at(share) + normal * bounded(lack, 0.0, depth), normal, solid};
  }

  const Layout& layout_;
  const SweptHull& hull_;
  const Curve& curve_;
  const TrueWay& way_;
  /// The share at which the first solid is entered.
  double entered_ = 0;
};

}  // namespace

SweptHull::SweptHull(const Hull& hull)
    : skin(hull.skin),
      rests(greater(hull.radius, kLeastBall * skin)),
      meets(rests - skin),
      isSharp(hull.radius < kLeastRoundBall * skin) {
  const double taken = rests - hull.radius;
  box = outsideBox(hull.extent, {taken, taken, taken});
}

Surface surfaceAt(const Meeting& meeting) {
  const StoredShape& shape = *meeting.solid.shape;
  // Adding zero turns −0 into 0.
  return {meeting.position, meeting.normal + Vec3{},
          shape.restitution < 0 ? std::nullopt : std::optional(shape.restitution), shape.friction};
}

std::optional<Meeting> sweep(const Layout& layout, const SweptHull& hull, const Curve& curve,
                             const TrueWay& way, int& budget) {
  Sweep search(layout, hull, curve, way);
  const double ball = hull.rests + way.doubt;
  walk(layout, curve, hull.box + Vec3{ball, ball, ball}, search.limit, budget,
       [&](const Solid& solid, const Curve& seen, double share) {
         search.test(solid, seen, share);
       });
  return search.first;
}

}  // namespace leadshot::levels
