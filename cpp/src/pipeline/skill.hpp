// Shooters who miss on purpose, at a true rate.
#pragma once

#include "core/problem.hpp"

namespace leadshot {

/// Spoils the perfect shot, by aiming at a point beside the target under the same rule and limits.
Shot scatter(const Request& request, const Skill& skill, const Shot& perfect);

/// The same in one flight, where each aim would cost many: the launch itself is turned. Nothing if
/// that does not pass as the request's skill means it to. Each attempt turns it differently.
std::optional<Shot> spoilLaunch(const Problem& problem, const Shot& perfect, int attempt);

}  // namespace leadshot
