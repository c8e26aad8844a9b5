#include "features/flights/ends.hpp"

namespace leadshot {

RowsFlown flyRows(const detail::Setup& setup, const Launches& launches, double maxTime,
                  const FlightEnds& ends) {
  const std::size_t width = launches.dimensions;
  const auto vectorIn = [&](const double* column, std::size_t row) {
    const double* parts = column + row * width;
    return Vec3{parts[0], parts[1], width == 3 ? parts[2] : 0};
  };
  for (std::size_t row = 0; row < launches.rows; ++row) {
    const Launch launch{vectorIn(launches.origin, launches.sharedOrigin ? 0 : row),
                        vectorIn(launches.velocity, row)};
    if (!inBounds(launch.origin)) return {row, FlightFault::badOrigin};
    if (!inBounds(launch.velocity)) return {row, FlightFault::badVelocity};
    double time = 0;
    Vec3 position;
    int surface = -1;
    const auto [end, fault] = recordFlight(
        setup, launch, maxTime,
        [&](const FlightLeg& leg) {
          time = leg.time;
          position = leg.position;
        },
        [&](const Contact& contact) { surface = contact.surface; });
    if (fault != FlightFault::none) return {row, fault};
    if (width == 2 && position.z != 0) return {row, FlightFault::leavesPlane};
    ends.time[row] = time;
    ends.end[row] = end;
    ends.surface[row] = surface;
    double* parts = ends.position + row * width;
    parts[0] = position.x;
    parts[1] = position.y;
    if (width == 3) parts[2] = position.z;
  }
  return {launches.rows, FlightFault::none};
}

}  // namespace leadshot
