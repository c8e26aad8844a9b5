#include "time_search/landing.hpp"

#include "core/flight_model.hpp"
#include "math/roots.hpp"

namespace leadshot {

std::optional<double> timeAtHeight(Trajectory& flight, double height, bool descending,
                                   double until) {
  const detail::Setup& setup = flight.setup;
  const auto excessAt = [&](double time) { return dot(flight.at(time), setup.up) - height; };
  const Summit top = flight.summit(kUnlimited);
  if (!(top.height >= height) || (descending && top.time >= until)) return std::nullopt;

  // Strides grow away from a known side of the height, until one ends on the other side.
  const double speed = length(flight.velocity);
  const bool fromStart = !descending && height > 0;
  const double summit = lesser(top.time, until);
  Point last = fromStart
                   ? Point{0, -height}
                   : Point{summit, summit < top.time ? excessAt(summit) : top.height - height};
  Point next = last;
  const double fall = lesser(1.1 * sqrt(2 * last.y / setup.gravity), summit + last.y / speed);
  double stride = fromStart ? height / speed : fall + 1e-9 * summit;
  for (int round = 0; round < 48 && (next.y < 0) == fromStart; ++round, stride *= 3) {
    const double time = descending  ? lesser(until, summit + stride)
                        : fromStart ? lesser(summit, stride)
                                    : next.x / 4;
    if (time == next.x) break;
    last = std::exchange(next, {time, excessAt(time)});
  }
  // A game's step may end a flight by putting it on the ground.
  if (const double end = setup.model->endOf(flight); descending && next.y == 0 && end < kUnlimited)
    return end;
  if (!(lesser(last.y, next.y) < 0 && greater(last.y, next.y) >= 0)) return std::nullopt;
  const double precision = flight.rough ? 1e-4 : setup.model->traits.edgePrecision / 32;
  return findRoot(excessAt, last, next, precision * (abs(height) + (descending ? top.height : 0)),
                  precision)
      .x;
}

}  // namespace leadshot
