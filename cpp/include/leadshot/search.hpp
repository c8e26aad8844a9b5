#pragma once

#include <array>
#include <cstddef>

#include "leadshot/launcher.hpp"

namespace leadshot {
namespace detail {

/// How far a search has come. It holds only plain numbers, and is not API.
struct SearchState {
  Shot shot;
  int flights = 0;
  bool done = false;
  alignas(double) std::array<std::byte, 37'000> room;
};

}  // namespace detail

/// An aim that can be spread over frames. Launcher::search() makes it. It keeps copies of the
/// launcher, the target and the options, so only what those refer to must outlive it.
class Search {
 public:
  /// Flies at most so many more, and returns done().
  bool run(int flights);
  bool done() const { return state_.done; }
  /// So far.
  int flights() const { return state_.flights; }
  /// The best so far. However the work is cut up, the last has the bits that aim() gives.
  const Shot& shot() const { return state_.shot; }

 private:
  friend class Launcher;
  Search(const Launcher& launcher, const Vec3& from, Target target, AimOptions options);

  Launcher launcher_;
  Vec3 from_;
  Target target_;
  AimOptions options_;
  detail::SearchState state_;
};

}  // namespace leadshot
