#include "routines.hpp"

namespace leadshot::wasm {

void Calibrate::run(const Question& asked, Answer& answer) {
  const auto [verdict, physics, misfit, tolerance, dt, gravity] =
      calibrate({asked.gravity, asked.dt, asked.velocity, asked.positions.span()});
  answer = {verdict, misfit, tolerance, physics.step, dt, gravity};
}

}  // namespace leadshot::wasm
