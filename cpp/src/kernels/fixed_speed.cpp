// In a file of its own, since it is compiled for speed.
#include "kernels/fixed_speed.hpp"

#include "kernels/single.hpp"

namespace leadshot {

Solution<double> fixedSpeedHit(const detail::Setup& setup, const Pursuit<double>& row, Arc arc) {
  return solveBy(FixedSpeedKernel(setup, setup.flight, arc), row);
}

}  // namespace leadshot
