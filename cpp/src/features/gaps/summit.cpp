#include "features/gaps/summit.hpp"

#include "math/roots.hpp"

namespace leadshot {

Summit summitByRise(Trajectory& flight, double until, double stride,
                    FunctionRef<double(double)> riseAt) {
  const detail::Setup& setup = flight.setup;
  const auto pointAt = [&](double strides) { return Point{strides, riseAt(strides)}; };

  // The first stride that does not rise: by false position, with a halving in each third round.
  const double end = lesser(until, kEndOfTime);
  Point rising{-1, 0};
  Point level = pointAt(0);
  double next =
      floor(lesser(level.y / (setup.gravity * stride), setup.flight.dt > 0 ? 1e3 : 1e9)) + 1;
  for (; level.y > 0 && level.x * stride < end; next *= 4)
    rising = std::exchange(level, pointAt(next));
  for (int round = 1; round < 400 && level.y <= 0 && level.x - rising.x > 1; ++round) {
    const double share = round % 3 == 0 ? 0.5 : rising.y / (rising.y - level.y);
    const Point middle =
        pointAt(bounded(floor(rising.x + (level.x - rising.x) * share), rising.x + 1, level.x - 1));
    (middle.y > 0 ? rising : level) = middle;
  }

  Summit best;
  const auto consider = [&](double time) {
    const double height = dot(flight.at(time), setup.up);
    if (height > best.height) best = {time, height};
  };
  consider(lesser(level.x * stride, end));
  // Drag on a slant can stop the axis that pulls down, and leave one that rises.
  if (until < kUnlimited || !(dot(setup.options.physics.pull(), setup.up) < 0)) consider(end);
  return best;
}

}  // namespace leadshot
