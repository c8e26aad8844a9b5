#pragma once

#include "core/flight_model.hpp"

namespace leadshot {

/// It flies any mixture of the forces that a Physics can name, also on supports.
const FlightModel& mixedModel();

}  // namespace leadshot
