// A spread of launches, flown. Each that passes nearer than its neighbours is a seed.
#pragma once

#include "launches/spread.hpp"

namespace leadshot {

class Fan {
 public:
  Fan(LaunchSpace& space, Keep keep) : space_(space), keep_(keep), spread_(space) {}

  /// Flies so many more, or twice as many in three dimensions. False if there is no room for them.
  bool widen(std::size_t count);
  /// The best seed that it has not given yet, among those that pass within `reach` and that do not
  /// lie close to a `known` end.
  std::optional<Spot> nextSeed(double reach = kUnlimited, const Spot& known = {});
  std::size_t size() const { return size_; }

 private:
  struct Ray {
    Spot spot;
    double cost = 0;
    bool given = false;
  };

  bool isBestAround(const Ray& ray) const;

  LaunchSpace& space_;
  Keep keep_;
  Spread spread_;
  std::array<Ray, 768> rays_;
  std::size_t size_ = 0;
};

}  // namespace leadshot
