#include "routines.hpp"

namespace leadshot::wasm {

void Track::run(const Question& asked, Answer& answer) {
  Tracker& tracker = answer.tracker;
  tracker = asked.tracker;
  if (tracker.empty()) tracker = Tracker({asked.samples, asked.maxSpeed});
  const bool adding = asked.position.given;
  if (adding) tracker.add(asked.time, asked.position.value);
  answer.position = adding ? tracker.position() : tracker.at(asked.time).position;
  answer.velocity = tracker.velocity();
}

}  // namespace leadshot::wasm
