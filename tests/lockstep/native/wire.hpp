// Raw doubles: the corpus from stdin, and every number that comes back to stdout.
#pragma once

#include <cstdio>

#include "leadshot/leadshot.hpp"

namespace leadshot::lockstep {

inline double read() {
  double value = 0;
  return std::fread(&value, sizeof value, 1, stdin) == 1 ? value : 0;
}
inline int readWhole() { return static_cast<int>(read()); }
inline Vec3 readVector() { return {read(), read(), read()}; }
inline double readLimit(double none) {
  const double limit = read();
  return limit == 0 ? none : limit;
}

inline void write(double value) { std::fwrite(&value, sizeof value, 1, stdout); }
inline void write(Status status) { write(static_cast<double>(status)); }
inline void write(const Vec3& v) {
  for (const double part : {v.x, v.y, v.z}) write(part);
}
inline void write(const Shot& shot) {
  write(shot.status);
  for (const double number : {shot.speed, shot.delay, shot.time, shot.miss}) write(number);
  for (const Vec3& v : {shot.velocity, shot.direction, shot.origin, shot.impact}) write(v);
}

/// Each reads one case, and makes the calls that the function of its name in fire/ makes.
void fireVolley();
void fireRecording();
void fireSlide();
void fireTrack();
void fireEncounter();
void fireClassic();
void fireLevel();
void fireLauncher();

}  // namespace leadshot::lockstep
