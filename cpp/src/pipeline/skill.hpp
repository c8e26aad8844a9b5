// Shooters who miss on purpose, at a true rate.
#pragma once

#include "core/problem.hpp"

namespace leadshot {

/// Spoils the perfect shot, by aiming at a point beside the target under the same rule and limits.
Shot scatter(const Request& request, const Skill& skill, const Shot& perfect);

}  // namespace leadshot
