// The ends of many flights.
#pragma once

#include "features/contacts/track.hpp"

namespace leadshot {

struct RowsFlown {
  /// All of them, unless there is a fault.
  std::size_t count;
  FlightFault fault;
};

RowsFlown flyRows(const detail::Setup& setup, const Launches& launches, double maxTime,
                  const FlightEnds& ends);

}  // namespace leadshot
