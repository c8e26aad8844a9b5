#pragma once

#include "core/flight_model.hpp"

namespace leadshot {

/// FlightModel::straightFor(), from a bound on all the forces that a Physics can name.
double straightUnderAllForces(Trajectory& flight, double time, double tolerance);

}  // namespace leadshot
