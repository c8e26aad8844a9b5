#pragma once

#include "core/problem.hpp"

namespace leadshot {

/// One whole aim, with checked input: the pipeline, and then `skill`. Its numbers are finite.
Shot answer(const detail::Setup& setup, const Vec3& from, const Target& target,
            const AimOptions& options, const KernelFindings* findings = nullptr);
ShotList answerAll(const detail::Setup& setup, const Vec3& from, const Target& target,
                   const AimOptions& options);

}  // namespace leadshot
