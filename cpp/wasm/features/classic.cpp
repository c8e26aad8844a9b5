#include "routines.hpp"

namespace leadshot::wasm {

void NewtonPitch::run(const Question& asked, Answer& answer) {
  answer.steps.clear();
  const auto record = [&](const classic::PitchStep& step) { answer.steps.add(step); };
  answer.pitch = classic::newtonPitch(asked, record);
}

void IterateLead::run(const Question& asked, Answer& answer) {
  answer.steps.clear();
  const auto record = [&](const classic::LeadStep& step) { answer.steps.add(step); };
  const classic::ArcShot shot =
      classic::iterateLead({asked.from, asked.target, asked.gravity, asked.speed, asked.arc},
                           asked.velocity, {asked.alpha, asked.iterations, asked.epsilon}, record);
  answer.velocity = shot.velocity;
  answer.time = shot.time;
  answer.hit = shot.hit;
}

}  // namespace leadshot::wasm
