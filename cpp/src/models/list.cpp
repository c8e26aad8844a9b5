#include "core/flight_model.hpp"

namespace leadshot {

const FlightModel& linearModel();
const FlightModel& smoothModel();

const FlightModel& modelFor(const Physics& physics) {
  // The cheapest comes first.
  for (const FlightModel* model : {&linearModel()}) {
    if (model->covers(physics)) return *model;
  }
  return smoothModel();
}

}  // namespace leadshot
