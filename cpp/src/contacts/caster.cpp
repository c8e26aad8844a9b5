#include "contacts/caster.hpp"

namespace leadshot {
namespace {

/// A piece is cut down to this share of the longest before its hit counts. It then strays from the
/// flight by under a billionth of the flight's size.
constexpr double kFinestPiece = 1e-3;
/// A way with a smaller share than this along a normal only brushes the surface.
constexpr double kBrush = 1e-9;

double skinAt(const Vec3& point) { return 1e-6 * bounded(largestPart(point), 1.0, 1e4); }

}  // namespace

Caster::Caster(const CastFunction& cast, const Vec3& origin) : cast_(cast) {
  if (cast) touch(origin, {}, origin);
}

void Caster::touch(const Vec3& point, const Vec3& normal, const Vec3& clearPoint) {
  touching_ = true;
  touchedPoint_ = point;
  touchedNormal_ = normal;
  clearPoint_ = clearPoint;
  skin_ = skinAt(point);
}

std::optional<Caster::Hit> Caster::hitBetween(const Vec3& a, const Vec3& b) {
  const Vec3 way = b - a;
  if (way == Vec3{} || !isFinite(way)) return std::nullopt;
  // A cast that starts on a surface could start behind the other side of a corner.
  const Vec3 start = touching_ && length(a - touchedPoint_) < skin_ ? clearPoint_ : a;
  // The surface that it is leaving may hide another, so the cast is then lifted off it.
  Vec3 lift;
  for (int round = 0; round < kCastsToLeave; ++round) {
    const std::optional<CastHit> hit = cast_(start + lift, b + lift);
    if (!hit) {
      touching_ = touching_ && (round > 0 || length(b - touchedPoint_) < skin_);
      return std::nullopt;
    }
    failed_ = !(hit->fraction >= 0 && hit->fraction <= 1 && inBounds(hit->normal) &&
                isMaterial(hit->restitution, hit->friction));
    const Vec3 gone = (b - start) * hit->fraction;
    const Vec3 point = start + lift + gone;
    const double next = greater(skinAt(a), 32 * length(lift));
    const bool atStart = touching_ && length(start + gone - a) <= 4 * next;
    Vec3 normal = unitOr(hit->normal, {});
    if (normal == Vec3{}) {
      failed_ = failed_ || hit->fraction > 0 || round + 1 == kCastsToLeave;
      normal = touchedNormal_ != Vec3{} ? touchedNormal_ : unitOr(way, {});
    } else if (atStart && dot(normal, touchedNormal_) < -0.99) {
      normal = touchedNormal_;
    }
    if (failed_) break;
    const double outward = dot(way, normal);
    if (hit->normal == Vec3{} || (atStart ? outward : -abs(outward)) >= -kBrush * length(way)) {
      lift = normal * next;
      continue;
    }
    const bool asAsked = start == a && round == 0;
    return Hit{asAsked ? hit->fraction : bounded(dot(point - a, normal) / outward, 0.0, 1.0),
               {point, outward > 0 ? Vec3{} - normal : normal, hit->restitution, hit->friction},
               point - gone * lesser(0.5, skinAt(point) / length(gone))};
  }
  return std::nullopt;
}

std::optional<Touch> Caster::firstHit(LegPath& path, double span, double longest, double first) {
  const bool inSteps = path.dt > 0;
  const double finest = inSteps ? kUnlimited : kFinestPiece * longest;
  double piece = inSteps ? path.dt : lesser(longest, first);
  double nextPiece = piece;
  Vec3 a = path.start;
  for (double time = 0; time < span && !failed_;) {
    const double end = time + piece * (1 + kOnStep) < span ? time + piece : span;
    const Vec3 b = path.at(end);
    const std::optional<Hit> hit = hitBetween(a, b);
    const double took = end - time;
    if (!hit) {
      time = end;
      a = b;
      piece = nextPiece;
      if (!inSteps) nextPiece = lesser(longest, 2 * nextPiece);
    } else if (took > finest) {
      // A chord cuts its arc short, so it goes to just before the hit, and tries a shorter one.
      nextPiece = took / 16;
      piece = hit->fraction > 1.0 / 16 ? took * (hit->fraction - 1.0 / 32) : took / 8;
    } else {
      const double elapsed = time + took * hit->fraction;
      const Vec3 position = a + (b - a) * hit->fraction;
      touch(position, hit->surface.normal, hit->clearPoint);
      return Touch{elapsed, inSteps ? time + path.dt / 2 : elapsed, position, hit->surface};
    }
  }
  return std::nullopt;
}

}  // namespace leadshot
