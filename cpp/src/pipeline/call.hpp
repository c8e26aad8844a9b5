#pragma once

#include "core/problem.hpp"
#include "leadshot/search.hpp"

namespace leadshot {

/// Whether `targetFloor` is plainly a coordinate, where up is a negative axis and heights have the
/// other sign. The target must be valid.
bool hasFloorOfWrongSign(const detail::Setup& setup, const Target& target,
                         const AimOptions& options);

bool isValid(const detail::Setup& setup, const Vec3& from, const Target& target,
             const AimOptions& options);

/// One whole aim, with checked input: the pipeline, and then `skill`. Its numbers are finite.
Shot answer(const detail::Setup& setup, const Vec3& from, const Target& target,
            const AimOptions& options, const KernelFindings* findings = nullptr);
ShotList answerAll(const detail::Setup& setup, const Vec3& from, const Target& target,
                   const AimOptions& options);

/// The same aim in pieces. Both take the same scene.
void startSearch(const detail::Setup& setup, const Vec3& from, const Target& target,
                 const AimOptions& options, detail::SearchState& state);
void runSearch(const Launcher& launcher, const Vec3& from, const Target& target,
               const AimOptions& options, int flights, detail::SearchState& state);

}  // namespace leadshot
