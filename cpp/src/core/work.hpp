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
  explicit Work(const detail::Setup& setup) : budget(setup.budget) {}

  int budget;
  int rayTests = kMaxRayTests;
  /// Once a refusal is on record, a search need not look for hits that are faster than this.
  double usefulSpeed = kUnlimited;
  /// Whether a root of the gap has missed when it was flown.
  bool rootHasMissed = false;
  Scratch<5120> scratch;
};

}  // namespace leadshot
