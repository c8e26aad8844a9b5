// Follows a flight through a level in parabolas. A long one is swept with the doubt that it leaves,
// so open air takes few. Near a shape they shrink, until they leave no doubt, or so little
// that its own steps are tried.
#include "features/level/sweep.hpp"
#include "math/vectors.hpp"

namespace leadshot {
namespace {

using levels::Curve;

/// The doubt of a parabola, in times what two samples and the corners of steps show.
constexpr double kDoubtMargin = 4;
/// A piece grows or shrinks by this, and its doubt by the cube.
constexpr double kGrowth = 4;
/// As a share of the stretch. Noise in a simulated flight could shrink pieces for ever.
constexpr double kShortestPiece = 1e-9;
/// A time this share of a step from a whole step counts as that step.
constexpr double kOnStep = 1e-9;
/// A step that ends within so many skins of a shape has met it, as it has in exact numbers.
constexpr double kTieSkins = 256;
/// Up to this many times the doubt in its corners, a piece is told from a solid by its own steps.
constexpr double kMisfitInSteps = 8;
constexpr int kPieceWork = 12;
constexpr int kStepWork = 6;

/// How far the flight may be from a parabola: between its samples, and at the corners of its steps.
struct Doubt {
  double misfit = 0;
  double corners = 0;

  double whole() const { return kDoubtMargin * (misfit + corners); }
};

/// Fills in the chord and the bulge. It asks for times in rising order.
Doubt fit(Curve& curve, const FlightSpan& flight, double from, bool isStep, Vec3& end) {
  const auto at = [&](double share) { return flight.at(from + share * curve.span); };
  std::array<Vec3, 3> inner;
  for (std::size_t i = 0; i < inner.size() && !isStep; ++i)
    inner[i] = at(0.25 * static_cast<double>(i + 1));
  end = at(1);
  curve.chord = end - curve.start;
  if (isStep) return {};
  curve.bulge = inner[1] - curve.start - curve.chord * 0.5;
  const double step = lesser(1.0, flight.dt / curve.span);
  return {greater(length(inner[0] - curve.at(0.25)), length(inner[2] - curve.at(0.75))),
          length(curve.bulge) * step * step};
}

/// The last whole step at or before `time`.
double stepBy(double time, double dt) { return floor(time / dt + kOnStep) * dt; }

/// Where a piece from `time` ends: on a step, and not in the same one.
double endOfPiece(const FlightSpan& flight, double time, double piece) {
  const double dt = flight.dt;
  const double end =
      dt > 0 ? greater(stepBy(time, dt) + dt, stepBy(time + piece, dt)) : time + piece;
  return end < flight.to - kOnStep * dt ? end : flight.to;
}

}  // namespace

std::optional<LevelTouch> firstTouch(const Level& level, const Hull& hull, const FlightSpan& flight,
                                     int& budget) {
  const levels::Layout layout(level);
  const levels::SweptHull swept(hull);
  const double dt = flight.dt;
  double time = flight.from;
  double piece = flight.firstPiece;
  for (Vec3 point = flight.at(time); time < flight.to && budget >= 0;) {
    budget -= kPieceWork;
    const double until = endOfPiece(flight, time, piece);
    Curve curve{point, {}, {}, flight.delay + time, until - time};
    const bool isStep = dt > 0 && until == endOfPiece(flight, time, 0);
    Vec3 end;
    const Doubt doubt = fit(curve, flight, time, isStep, end);
    if (!isFinite(curve.chord + curve.bulge)) return std::nullopt;

    // Several solids often ask for the same step.
    Curve step{{}, {}, {}, 0, 0};
    const auto stepAt = [&](double share) {
      const double from = greater(time, lesser(stepBy(time + curve.span * share, dt),
                                               stepBy(until - 2 * kOnStep * dt, dt)));
      if (step.span > 0 && step.time == flight.delay + from) return step;
      budget -= kStepWork;
      const double to = endOfPiece(flight, from, 0);
      const Vec3 start = from == time ? point : flight.at(from);
      return step = {start, flight.at(to) - start, {}, flight.delay + from, to - from};
    };
    levels::TrueWay way{doubt.whole(), {}, dt > 0 ? kTieSkins : 0};
    if (way.doubt <= flight.tolerance || curve.span < kShortestPiece * flight.to) way.doubt = 0;
    // A shorter piece would do away with little of a doubt that is mostly in the corners.
    if (dt > 0 && doubt.misfit <= kMisfitInSteps * doubt.corners) way.stepAt = stepAt;

    const std::optional<levels::Meeting> meeting = sweep(layout, swept, curve, way, budget);
    if (!meeting) {
      piece = kGrowth * greater(curve.span, dt);
      time = until;
      point = end;
    } else if (way.doubt == 0 || way.stepAt) {
      return LevelTouch{time + curve.span * meeting->share, time + curve.span * meeting->since,
                        surfaceAt(*meeting), static_cast<int>(meeting->solid.piece->shape)};
    } else {
      piece = curve.span / kGrowth;
      const double clear = lesser(time + curve.span * meeting->share, until - piece / 2);
      time = dt > 0 ? greater(time, stepBy(clear, dt)) : clear;
      point = flight.at(time);
    }
  }
  return std::nullopt;
}

}  // namespace leadshot
