// The height above a plane falls in at most one stretch of a leg, and a contact is a root there.
#include "contacts/planes.hpp"

#include "math/roots.hpp"

namespace leadshot {
namespace {

/// A vector with a smaller share than this along a normal lies in the plane.
constexpr double kParallel = 1e-12;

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

}  // namespace

std::optional<Touch> firstPlane(LegPath& path, double span, const Collisions& collisions,
                                const Vec3& origin) {
  std::optional<Touch> first;
  bool crosses = false;
  const auto basisAtEnd = [&] {
    return path.curve != nullptr ? smoothBasis(*path.curve, span) : Basis<double>{};
  };
  Basis<double> end = basisAtEnd();
  for (const Surface& surface : collisions.surfaces) {
    const bool isUnit = abs(dot(surface.normal, surface.normal) - 1) < 1e-15;
    const Vec3 normal = isUnit ? surface.normal : unitOr(surface.normal, {});
    const Height height(path, normal, dot(path.start - surface.point, normal) - collisions.radius);
    if (height.staysAbove(end)) continue;
    const Stretch fall = height.fallWithin(span);
    if (!(fall.first < fall.last)) continue;
    const Point below{fall.last, height.at(fall.last)};
    if (!(below.y <= 0)) continue;
    const Point above{fall.first, height.at(fall.first)};
    if (above.y <= 0 && !isInFront(origin, surface.point, normal, 0) &&
        !isInFront(path.at(above.x), surface.point, normal, collisions.radius))
      continue;
    const double elapsed = above.y > 0 ? height.rootBetween(above, below) : above.x;
    if (first && !(elapsed < first->elapsed)) continue;
    crosses = above.y > 0;
    first = {elapsed,
             greater(above.x + path.dt / 2, path.arrivalTo(elapsed)),
             {},
             {surface.point, normal, surface.restitution, surface.friction},
             static_cast<int>(&surface - collisions.surfaces.data())};

    span = lesser(span, first->arrival + path.dt / 2);
    end = basisAtEnd();
  }
  if (!first) return first;
  const Surface& met = first->surface;
  const Vec3 position = path.at(first->elapsed);
  const double off = crosses ? dot(position - met.point, met.normal) - collisions.radius : 0;
  first->position = position - met.normal * off;
  return first;
}

}  // namespace leadshot
