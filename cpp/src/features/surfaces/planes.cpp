// The height above a plane falls in at most one stretch of a leg, and a contact is a root there.
#include "features/contacts/planes.hpp"

#include "features/contacts/rebound.hpp"
#include "math/roots.hpp"

namespace leadshot {
namespace {

struct Stretch {
  double first;
  double last;
};

/// One leg, as one plane sees it.
class Height {
 public:
  Height(LegPath& path, const Vec3& normal, double start)
      : path_(path), curve_(path.curve), normal_(normal), start_(start) {
    if (curve_ == nullptr) return;
    rise_ = along(path.curveStart);
    lift_ = along(curve_->pull);
  }

  double at(double time) const {
    if (time == 0) return start_;
    if (curve_ == nullptr) return start_ + dot(path_.freeFlight.at(time), normal_);
    const Basis<double> basis = smoothBasis(*curve_, time);
    return start_ + rise_ * basis.carry + lift_ * basis.fall;
  }

  /// For a closed form, from its basis at the end of a span.
  bool staysAbove(const Basis<double>& end) const {
    return curve_ != nullptr &&
           start_ + lesser(rise_, 0.0) * end.carry + lesser(lift_, 0.0) * end.fall > 0;
  }

  /// It is empty if the height never falls.
  Stretch fallWithin(double span) const {
    const double half = path_.dt / 2;
    const double early = curve_ != nullptr ? rise_ : riseAt(half);
    const double late = curve_ != nullptr ? lift_ : riseAt(span - half);
    if (early >= 0 && late >= 0) return {};
    if (early <= 0 && late <= 0) return {0, span};
    // From above the plane, a rise and a fall have one root between them.
    if (early > 0 && start_ > 1e-9 * early * span) return {0, span};
    const auto riseOf = [&](double time) { return riseAt(time); };
    double turn = curve_ != nullptr
                      ? turnOfCurve()
                      : findRoot(riseOf, {half, early}, {span - half, late}, 0, 1e-6).x;
    if (half > 0 && turn < span) {
      turn = stepBefore(path_.freeFlight.setup.flight, turn);
      if (riseAt(turn + half) * early > 0) turn += path_.dt;
    }
    turn = lesser(span, turn);
    return early > 0 ? Stretch{turn, span} : Stretch{0, turn};
  }

  /// Between a point above the plane and a later one that is not.
  double rootBetween(const Point& above, const Point& below) const {
    const auto heightAt = [&](double time) { return at(time); };
    if (curve_ == nullptr) return findRoot(heightAt, above, below, 1e-14 * (above.y - below.y)).x;
    const double root = rootOfCurve(above.x, below.x);
    if (path_.dt == 0) return root;
    const double before = greater(above.x, path_.arrivalTo(root) - path_.dt / 2);
    const double height = at(before);
    return before +
           path_.dt * bounded(height / (height - at(before + path_.dt) + 1e-300), 0.0, 1.0);
  }

 private:
  double along(const Vec3& v) const {
    const double part = dot(v, normal_);
    return part * part > kParallel * kParallel * dot(v, v) ? part : 0;
  }

  double riseAt(double time) const { return along(path_.velocityAt(time)); }

  double turnOfCurve() const {
    const double inVacuum = lesser(-rise_ / lift_, 1e200);
    return inVacuum * dragFactor(curve_->drag * inVacuum);
  }

  /// Along parabolas that fall no slower than the curve, so that none passes the root. In a vacuum
  /// the first is the curve.
  double rootOfCurve(double time, double latest) const {
    const double drag = curve_->drag;
    for (int round = 0; round < 64; ++round) {
      const Basis<double> basis = smoothBasis(*curve_, time);
      const double height = start_ + rise_ * basis.carry + lift_ * basis.fall;
      if (!(height > 0)) break;
      const double rise = rise_ * basis.carryRate + lift_ * basis.fallRate;
      const double lift = drag == 0 ? lift_ : lesser(0.0, lift_ - drag * rise);
      const double speed = sqrt(greater(0.0, rise * rise - 2 * lift * height));
      const double step = rise < 0 ? 2 * height / (speed - rise) : (rise + speed) / -lift;
      time = bounded(time + step, time, latest);
      if (drag == 0 || !(step > 1e-9 * time) || time == latest) break;
    }
    return time;
  }

  LegPath& path_;
  const LinearFlight* curve_;
  Vec3 normal_;
  double start_;
  /// Of a closed form: the parts of its first velocity and of its pull along the normal.
  double rise_ = 0;
  double lift_ = 0;
};

/// Whether a point is in front of a plane, or on it but for an engine's single precision.
bool isInFront(const Vec3& point, const Vec3& planePoint, const Vec3& normal, double radius) {
  return dot(point - planePoint, normal) - radius >=
         -1e-7 * (largestPart(point) + largestPart(planePoint)) - 1e-12;
}

Vec3 normalOf(const Surface& surface) {
  const bool isUnit = abs(dot(surface.normal, surface.normal) - 1) < 1e-15;
  return isUnit ? surface.normal : unitOr(surface.normal, {});
}

/// For a projectile that starts a fall at or behind the plane.
bool isCaught(const Vec3& point, const Vec3& origin, const Surface& surface,
              const Collisions& collisions) {
  return isInFront(origin, surface.point, surface.normal, 0) ||
         isInFront(point, surface.point, surface.normal, standOff(collisions, surface.normal));
}

Surface withUnitNormal(const Surface& surface) {
  return {surface.point, normalOf(surface), surface.restitution, surface.friction};
}

double heightAbove(const Surface& surface, const Vec3& point, const Collisions& collisions) {
  const Vec3 normal = normalOf(surface);
  return dot(point - surface.point, normal) - standOff(collisions, normal);
}

}  // namespace

double clearanceOf(const Vec3& point, const Collisions& collisions, const Surface* except) {
  double least = kUnlimited;
  for (const Surface& surface : collisions.surfaces) {
    if (&surface != except) least = lesser(least, abs(heightAbove(surface, point, collisions)));
  }
  return least * (1 - kOnStep);
}

std::optional<Touch> firstPlane(const Move& move, const Collisions& collisions,
                                const Vec3& origin) {
  std::optional<Touch> first;
  for (const Surface& surface : collisions.surfaces) {
    const double after = heightAbove(surface, move.end, collisions);
    if (!(after <= 0 && move.span > 0)) continue;
    const Surface plane = withUnitNormal(surface);
    const double before = heightAbove(surface, move.start, collisions);
    if (!closesOn(plane.normal, move.velocity) ||
        (before <= 0 && !isCaught(move.start, origin, plane, collisions)))
      continue;
    const double taken = move.span * shareUntilContact(before, after);
    if (first && !(taken < first->elapsed)) continue;
    first = {taken,
             taken,
             move.start + move.velocity * taken,
             plane,
             static_cast<int>(&surface - collisions.surfaces.data()),
             move.span - taken};
  }
  return first;
}

std::optional<Touch> firstPlane(StepLoop& loop, double steps, double dt,
                                const Collisions& collisions, const Vec3& origin) {
  // No plane is nearer than this, so most steps test none.
  double room = 0;
  for (double step = 0; step < steps; ++step) {
    loop.seek(step);
    room -= mostWay(loop.velocity, dt);
    if (room > 0) continue;
    const Move move{loop.start, loop.end, loop.velocity, dt};
    if (std::optional<Touch> touch = firstPlane(move, collisions, origin)) {
      touch->elapsed += step * dt;
      touch->arrival = (step + 0.5) * dt;
      return touch;
    }
    room = clearanceOf(move.end, collisions);
  }
  return std::nullopt;
}

std::optional<Touch> firstPlane(LegPath& path, double span, const Collisions& collisions,
                                const Vec3& origin) {
  std::optional<Touch> first;
  bool crosses = false;
  const auto basisAtEnd = [&] {
    return path.curve != nullptr ? smoothBasis(*path.curve, span) : Basis<double>{};
  };
  Basis<double> end = basisAtEnd();
  for (const Surface& surface : collisions.surfaces) {
    const Height height(path, normalOf(surface), heightAbove(surface, path.start, collisions));
    if (height.staysAbove(end)) continue;
    const Stretch fall = height.fallWithin(span);
    if (!(fall.first < fall.last)) continue;
    const Point below{fall.last, height.at(fall.last)};
    if (!(below.y <= 0)) continue;
    const Point above{fall.first, height.at(fall.first)};
    const Surface plane = withUnitNormal(surface);
    if (above.y <= 0 && !isCaught(path.at(above.x), origin, plane, collisions)) continue;
    const double elapsed = above.y > 0 ? height.rootBetween(above, below) : above.x;
    if (first && !(elapsed < first->elapsed)) continue;
    crosses = above.y > 0;
    first = {elapsed,
             greater(above.x + path.dt / 2, path.arrivalTo(elapsed)),
             {},
             plane,
             static_cast<int>(&surface - collisions.surfaces.data())};
    span = lesser(span, first->arrival + path.dt / 2);
    end = basisAtEnd();
  }
  if (!first) return first;
  const Surface& met = first->surface;
  const Vec3 position = path.at(first->elapsed);
  const double off =
      crosses ? dot(position - met.point, met.normal) - standOff(collisions, met.normal) : 0;
  first->position = position - met.normal * off;
  return first;
}

}  // namespace leadshot
