// The promises of the API. Each function returns the first one that is broken, or else "".
#pragma once

#include <string>

#include "draw.hpp"
#include "scenario.hpp"

namespace leadshot::testing {

std::string faultInShot(const Scenario& scenario, const Shot& shot);
/// Of aim() and aimAll().
std::string faultInAim(const Scenario& scenario);
/// Of aimMany(), on rows that vary the scenario's.
std::string faultInBatch(const Scenario& scenario, Draw& draw);
/// Of pick(), on such rows.
std::string faultInCrowd(const Scenario& scenario, Draw& draw);
/// Of positionAt(), trace() and range().
std::string faultInFlight(const Scenario& scenario, Draw& draw);
/// Of fly() and its Flight, for the Shot that aim() gives.
std::string faultInFollowing(const Scenario& scenario, Draw& draw);
/// Of a level of any shapes: a cast, a flight, a `blast`, and an aim that must stay clear of it.
std::string faultInLevel(Draw& draw);
/// Of the scenario and the calls that the bytes choose.
std::string faultInAnyCall(std::span<const std::uint8_t> bytes);

}  // namespace leadshot::testing
