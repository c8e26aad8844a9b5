// A rule that is one equation in time. Its hits are the roots of a cone.
#pragma once

#include "core/cone.hpp"
#include "core/launch_rule.hpp"

namespace leadshot {

class ConeRule : public LaunchRule {
 public:
  SearchReport findHits(const Problem& problem, Arc arc, HitVisitor visit) const override;
  LEADSHOT_ONLY_WITH(arcs)
  std::optional<Shot> hitNear(const Problem& problem, const PreviousShot& previous) const override;

  virtual Cone cone(const Problem& problem) const = 0;

 protected:
  ~ConeRule() = default;
};

}  // namespace leadshot
