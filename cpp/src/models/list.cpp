#include "core/flight_model.hpp"

namespace leadshot {

const FlightModel& collidingModel();
const FlightModel& customModel();
const FlightModel& linearModel();
const FlightModel& arcadeModel();
const FlightModel& clampedArcadeModel();
const FlightModel& quadraticDragModel();
const FlightModel& straightModel();
const FlightModel& separableModel();

const FlightModel* modelFor(const Physics& physics) {
  return collidingModel().covers(physics) ? &collidingModel() : freeModelFor(physics);
}

const FlightModel* freeModelFor(const Physics& physics) {
  // Each may count on those before it having declined.
  for (const FlightModel* model :
       {&customModel(), &linearModel(), &arcadeModel(), &clampedArcadeModel(),
        &quadraticDragModel(), &straightModel(), &separableModel()}) {
    if (model->covers(physics)) return model;
  }
  return &mixedModel();
}

}  // namespace leadshot
