#include "features/contacts/caster.hpp"
#include "setup/setup.hpp"

namespace leadshot {
namespace {

/// A piece is cut down to this share of the longest before its hit counts. It then strays from the
/// flight by under a billionth of the flight's size.
constexpr double kFinestPiece = 1e-3;
/// Between two contacts. A cast whose hits vanish from close by could be asked for ever.
constexpr int kMostCuts = 256;
/// A way with a smaller share than this along a normal only brushes the surface.
constexpr double kBrush = 1e-9;

/// After a contact, a cast is lifted so often, each time ten times as far.
constexpr int kLifts = 5;
/// A cast starts so far before the end of the last.
constexpr double kOverlapSkins = 1000;
/// The cosine from which two normals are those of one surface.
constexpr double kSameSurface = 0.9999;

}  // namespace

void Caster::touch(const Vec3& point, const Hit& hit) {
  const Vec3& normal = hit.surface.normal;
  const double skins = length(point - touchedPoint_) / skinAt(point);
  const double turn = dot(normal, touchedNormal_);
  jammed_ = jammed_ || (skins < 100 && turn < -0.9);
  isInCorner_ = turn < 0.99 && touchedNormal_ != Vec3{} && (skins < 100 || isOnTouched(point));
  otherNormal_ = skins > 1e4 && !isInCorner_ ? Vec3{} : turn < 0.99 ? touchedNormal_ : otherNormal_;
  touching_ = true;
  touchedPoint_ = point;
  touchedNormal_ = normal;
  clearPoint_ = hit.clearPoint;
  clearLength_ = 0;
  cuts_ = 0;
  skin_ = greater(skin_, skinAt(point));
}

bool Caster::isOnTouched(const Vec3& point) const {
  return touchedNormal_ != Vec3{} &&
         abs(dot(point - touchedPoint_, touchedNormal_)) < greater(skin_, skinAt(point));
}

/// Between two surfaces, the way out is between them.
Vec3 Caster::wayOut(const Vec3& normal) const {
  return dot(normal, otherNormal_) < 0.99 ? unitOr(normal + otherNormal_, normal) : normal;
}

/// Ways overlap, or a surface could lie in their seam. One that starts on a surface could also
/// start behind the other side of a corner.
Vec3 Caster::startFor(const Vec3& a, const Vec3& ahead) const {
  if (touching_ && length(a - touchedPoint_) < skinAt(a)) return clearPoint_;
  if (!touching_) return a - ahead * lesser(clearLength_ / 2, kOverlapSkins * skinAt(a));
  // Rounding can put a slide behind its surface. Going back along the way keeps contacts in order.
  const double inward = isOnTouched(a) ? -dot(ahead, touchedNormal_) : 0;
  return inward * kOverlapSkins < 1 ? a : a - ahead * (skinAt(a) / inward);
}

std::optional<Caster::Hit> Caster::hitBetween(const Vec3& a, const Vec3& b) {
  const Vec3 way = b - a;
  if (way == Vec3{} || !isFinite(way)) return std::nullopt;
  const Vec3 ahead = unitOr(way, {});
  const Vec3 start = startFor(a, ahead);
  const bool hasTouched = touchedNormal_ != Vec3{};
  const bool leaves =
      hasTouched && (touching_ || abs(dot(a - touchedPoint_, touchedNormal_)) < 100 * skinAt(a));
  double height = skinAt(a);
  const bool slides =
      start != clearPoint_ && isOnTouched(a) && abs(dot(ahead, touchedNormal_)) * kOverlapSkins < 1;
  Vec3 lift = slides ? wayOut(touchedNormal_) * height : Vec3{};
  bool keepsEnd = false;
  for (int round = 1;; ++round) {
    // The end stays where it is if the lift would hide a surface before it.
    const Vec3 cast = (keepsEnd || dot(ahead, lift) < -kBrush * height ? b - lift : b) - start;
    const bool isLifted = lift != Vec3{};
    const std::optional<CastHit> hit = cast_(start + lift, isLifted ? start + lift + cast : b);
    if (!hit) {
      touching_ = touching_ && (round > 1 || length(b - touchedPoint_) < skinAt(b));
      clearLength_ += length(way);
      return std::nullopt;
    }
    failed_ = !(hit->fraction >= 0 && hit->fraction <= 1 && inBounds(hit->normal) &&
                isMaterial(hit->restitution, hit->friction)) ||
              (hit->normal == Vec3{} && (hit->fraction > 0 || round == kCastsToLeave));
    if (failed_) return std::nullopt;
    const Vec3 gone = cast * hit->fraction;
    const Vec3 point = start + lift + gone;
    const bool isNear = hit->fraction == 0 || (touching_ && length(start + gone - a) <= 4 * height);
    Vec3 normal = unitOr(hit->normal, {});
    const bool isAtStart = length(gone) <= (leaves ? 10 * skinAt(a) : 0);
    // From inside a shape, engines give no normal, or one that points back along the cast.
    const bool isBlind =
        isAtStart && (normal == Vec3{} || dot(normal, unitOr(cast, {})) < -kSameSurface);
    if (isBlind && !leaves && round < (hasTouched ? 2 * kLifts : kCastsToLeave)) {
      // A launch on a surface may enter it or leave it.
      lift = ahead * (touching_ && round % 2 == 0 ? height : -height);
      height *= hasTouched ? 3 : 1.5;
      continue;
    }
    const bool isStuck = isBlind && (leaves || normal == Vec3{});
    if (isStuck || (leaves && isNear && dot(normal, touchedNormal_) < -kSameSurface))
      normal = touchedNormal_;
    const double outward = dot(ahead, normal);
    const bool brushes = (isNear ? outward : -abs(outward)) >= -kBrush;
    if ((isStuck || brushes) && round <= kLifts) {
      // What it is leaving may hide another surface.
      lift = (leaves ? wayOut(normal) : normal) * height;
      if (isStuck) skin_ = greater(skin_, height);
      height *= 10;
      continue;
    }
    // A true corner is still there from farther out, and noise is not.
    if (const double turn = dot(normal, touchedNormal_);
        leaves && isAtStart && !keepsEnd && round <= kLifts && turn > -0.9 && turn < 0.99) {
      lift = unitOr(normal + touchedNormal_, {}) * (height *= 30);
      keepsEnd = true;
      continue;
    }
    jammed_ = isStuck;
    if (isStuck) return Hit{0, {a, normal, hit->restitution}, a};
    if (brushes) return std::nullopt;
    const bool asAsked = start == a && !isLifted;
    return Hit{
        asAsked ? hit->fraction : bounded(dot(point - a, normal) / dot(way, normal), 0.0, 1.0),
        {point, outward > 0 ? Vec3{} - normal : normal, hit->restitution, hit->friction},
        point - gone * lesser(0.5, skinAt(point) / length(gone))};
  }
}

bool Caster::canSlideAt(const Vec3& point, const Vec3& normal, double depth) const {
  const std::optional<CastHit> hit = cast_(point + normal * depth, point - normal * depth);
  // From inside a wall, nothing tells. The slide's own cast meets that wall first.
  if (hit && hit->fraction == 0) return true;
  return hit && hit->restitution && hit->friction == 0 &&
         dot(unitOr(hit->normal, {}), normal) > kSameSurface;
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
    } else if (took > finest && !jammed_ && ++cuts_ <= kMostCuts) {
      // A chord cuts its arc short, so it goes to just before the hit, and tries a shorter one.
      nextPiece = took / 16;
      piece = hit->fraction > 1.0 / 16 ? took * (hit->fraction - 1.0 / 32) : took / 8;
    } else {
      const double elapsed = time + took * hit->fraction;
      const Vec3 position = a + (b - a) * hit->fraction;
      touch(position, *hit);
      return Touch{elapsed, inSteps ? time + path.dt / 2 : elapsed, position, hit->surface};
    }
  }
  return std::nullopt;
}

}  // namespace leadshot
