#pragma once

#include "core/message.hpp"
#include "core/problem.hpp"
#include "flight/bounds.hpp"

namespace leadshot {

/// Whether `targetFloor` is plainly a coordinate, where up is a negative axis and heights have the
/// other sign. The target must be valid.
bool hasFloorOfWrongSign(const detail::Setup& setup, const Target& target,
                         const AimOptions& options);

/// Whether the launcher has all that it needs of these options, and a use for each.
inline bool fitsLauncher(const detail::Setup& setup, const AimOptions& options) {
  if (kIsBehindJs) return true;
  const bool hasChoice = options.maxDelay || hasControls(setup);
  return (options.mount || !setup.options.needsMount()) &&
         (!options.blast || setup.flightEnd < kUnlimited) &&
         (setup.isLaunchGiven ? !options.mount && (hasChoice || !options.skill)
                              : !options.maxDelay);
}

bool isValid(const detail::Setup& setup, const Vec3& from, const Target& target,
             const AimOptions& options);

inline bool isAmongLaunches(const detail::Setup& setup) {
  return setup.solver == detail::Solver::amongLaunches;
}

/// Runs `call` on a request whose target is stepped and keeps to its floor, and whose `maxTime`
/// ends when the target is gone.
void withRequest(const detail::Setup& setup, const Vec3& from, const Target& given,
                 const AimOptions& options, const KernelFindings* findings,
                 FunctionRef<void(const Request&)> call);
/// The shot, or else a last resort.
Shot madeFinite(const Request& request, const Shot& shot);

/// One whole aim, with checked input: the pipeline, and then `skill`. Its numbers are finite.
Shot answer(const detail::Setup& setup, const Vec3& from, const Target& target,
            const AimOptions& options, const KernelFindings* findings = nullptr);

}  // namespace leadshot
