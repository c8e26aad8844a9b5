#include "core/flight_model.hpp"

namespace leadshot {

const FlightModel& linearModel();
const FlightModel& separableModel();
const FlightModel& smoothModel();

const FlightModel& modelFor(const Physics& physics) {
  // The cheapest comes first.
  for (const FlightModel* model : {&linearModel(), &separableModel()}) {
    if (model->covers(physics)) return *model;
  }
  return smoothModel();
}

}  // namespace leadshot
