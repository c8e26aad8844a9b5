// The solver among launches, for a model that has no gap: one whole aim, flight by flight.
#pragma once

#include "features/shooting/launch_search.hpp"

namespace leadshot {

/// It holds only plain numbers. Each method takes the same request.
class ShootingAim {
 public:
  explicit ShootingAim(const Request& request);

  /// Flies at most so many more.
  void run(const Request& request, int flights);
  bool isDone() const { return stage_ == Stage::done; }
  int flights() const { return flights_; }
  /// The best so far.
  const Shot& shot() const { return shot_; }

 private:
  enum class Stage : std::uint8_t { seeking, namingLimit, scattering, done };

  void seek(const Problem& problem, int end);
  void nameLimit(const Request& request, int end);
  void scatter(const Problem& problem);
  bool runSearch(const Problem& problem, int end, int limit);

  Stage stage_ = Stage::seeking;
  LaunchSearch search_;
  Shot shot_;
  int flights_ = 0;
  /// The count of flights at which the stage began.
  int stageStart_ = 0;
  /// What is left of the call's work.
  int budget_;
  int rayTests_;
};

/// That of `miss`, or `unresolved` if a jump of the flight can account for it.
Status statusOfMiss(const detail::Setup& setup, const Shot& miss);

}  // namespace leadshot
