// A rule that is one equation in time. Its hits are the roots of a cone.
#pragma once

#include "core/cone.hpp"
#include "core/launch_rule.hpp"

namespace leadshot {

class ConeRule : public LaunchRule {
 public:
  SearchReport findHits(const Problem& problem, Arc arc, HitVisitor visit) const override;

  virtual Cone cone(const Problem& problem) const = 0;
  /// Fires the launch at a root of the cone. Nothing, if the rule does not mean that root.
  virtual std::optional<Shot> shotAt(const Problem& problem, const Gap& root) const;

 protected:
  ~ConeRule() = default;
};

}  // namespace leadshot
