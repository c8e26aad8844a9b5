// A fixed elevation, at launch. The rule for that on arrival builds on it.
#pragma once

#include "rules/cone_rule.hpp"

namespace leadshot {

class PitchRule : public ConeRule {
 public:
  bool accepts(double value) const override { return abs(value) <= kStraightUp; }
  const char* prepare(detail::Setup& setup) const override;

  detail::KernelPlan kernel(const detail::Setup& setup) const override;

  PitchSpan pitchSpan(const detail::Setup& setup, double topSpeed) const override;
  Aim obey(const Problem& problem, const Aim& aim) const override;
  LEADSHOT_ONLY_WITH(range)
  SweptLaunch sweep(const Sweep& sweep, double share, bool rough) const override;
  Cone cone(const Problem& problem) const override;
  std::optional<Shot> shotAt(const Problem& problem, const Gap& root) const override;
  SearchReport findHits(const Problem& problem, Arc arc, HitVisitor visit) const override;
  LEADSHOT_ONLY_WITH(arcs)
  std::optional<Shot> hitNear(const Problem& problem, const PreviousShot& previous) const override;

 protected:
  /// A pitch along the line of sight is met at time 0, by a shot of infinite speed.
  bool isMetAtOnce(const Problem& problem, const Gap& root) const;

 private:
  /// Where the rule is always met, offers the slowest hits, which fly for `time`.
  virtual bool offerSlowest(const Problem& problem, double time, Arc arc, HitVisitor visit) const;
  /// As straight up is, for a target overhead.
  bool isAlwaysMet(const Problem& problem) const;
  bool isMetAt(const Problem& problem, double time) const;
};

}  // namespace leadshot
