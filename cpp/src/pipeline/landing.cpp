#include "pipeline/landing.hpp"

#include "core/flight_model.hpp"
#include "math/roots.hpp"

namespace leadshot {

std::optional<double> timeAtHeight(Trajectory& flight, double height, bool descending,
                                   double until) {
  const detail::Setup& setup = flight.setup;
  const auto excessAt = [&](double time) { return dot(flight.at(time), setup.up) - height; };
  Summit top = flight.summit(kUnlimited);
  if (top.time > until) top = {until, excessAt(until) + height};
  Point above{top.time, top.height - height};
  if (!(above.y >= 0)) return std::nullopt;

  // Away from the top in growing strides, the first of which would do in a vacuum.
  Point below = above;
  const double fall = sqrt(2 * above.y / setup.gravity);
  double stride =
      lesser(1.1 * fall, top.time + above.y / length(flight.velocity)) + 1e-9 * top.time;
  for (int round = 0; round < 64 && below.y >= 0; ++round, stride *= 3) {
    if (below.x == (descending ? until : 0)) return std::nullopt;
    const double time =
        descending ? lesser(until, top.time + stride) : below.x * (round < 8 ? 0.25 : 0);
    above = std::exchange(below, {time, excessAt(time)});
  }
  if (!(below.y < 0)) return std::nullopt;
  const double precision = flight.rough ? 1e-4 : setup.model->traits.edgePrecision / 32;
  return findRoot(excessAt, above, below, precision * (abs(height) + top.height), precision).x;
}

}  // namespace leadshot
