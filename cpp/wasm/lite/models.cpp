// In place of models/list.cpp.
#include "core/flight_model.hpp"

namespace leadshot {

const FlightModel& linearModel();
const FlightModel& straightModel();

const FlightModel* modelFor(const Physics& physics) { return freeModelFor(physics); }

const FlightModel* freeModelFor(const Physics& physics) {
  if (linearModel().covers(physics)) return &linearModel();
  return !physics.isArcade() && straightModel().covers(physics) ? &straightModel() : nullptr;
}

}  // namespace leadshot
