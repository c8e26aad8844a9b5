// What one call may spend, and the room in which a model keeps its notes.
#pragma once

#include <array>
#include <cstddef>
#include <new>

#include "leadshot/detail/setup.hpp"

namespace leadshot {

/// Work is counted in engine steps, of about 15 ns. So every machine gives up at the same point.
inline constexpr int kSearchBudget = 1'000'000;
/// For a single flight that an aim checks, and for a best try after a search that gave up.
inline constexpr int kReserveBudget = 100'000;
/// For positionAt() and trace(), whose caller chooses the time.
inline constexpr int kTraceBudget = 4'000'000;
/// An opaque flight costs this, however long it is, so that a budget counts flights.
inline constexpr int kOwnFlightCost = 20'000;
inline constexpr int kMaxRayTests = 5000;

/// Room for one object whose type only a flight model knows. Unused, it costs nothing.
template <std::size_t Bytes>
class Scratch {
 public:
  // NOLINTNEXTLINE(modernize-use-equals-default): that would let {} clear the bytes.
  Scratch() {}

  /// The first call makes the object from `source`.
  template <class T, class Source>
  T& get(const Source& source) {
    static_assert(sizeof(T) <= Bytes);
    if (!made_) new (bytes_.data()) T(source);
    made_ = true;
    return *std::launder(reinterpret_cast<T*>(bytes_.data()));
  }

 private:
  alignas(double) std::array<std::byte, Bytes> bytes_;
  bool made_ = false;
};

struct Work {
  explicit Work(const detail::Setup& setup)
      : holdsFlight(setup.isOpaque && setup.options.physics.maxFlights >= 8),
        budget(setup.isOpaque
                   ? (setup.options.physics.maxFlights - (holdsFlight ? 1 : 0)) * kOwnFlightCost
                   : kSearchBudget) {}

  /// For the flight that measures an answer, after a search that has used up all others.
  void releaseFlight() {
    if (!holdsFlight || budget >= kOwnFlightCost) return;
    holdsFlight = false;
    budget = kOwnFlightCost;
  }

  bool holdsFlight;
  int budget;
  int rayTests = kMaxRayTests;
  /// Once a refusal is on record, a search need not look for hits that are faster than this.
  double usefulSpeed = kUnlimited;
  Scratch<5120> scratch;
};

}  // namespace leadshot
