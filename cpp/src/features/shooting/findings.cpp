#include "features/shooting/findings.hpp"

namespace leadshot {
namespace {

/// Steps can split one hit into several that lie this near to each other.
constexpr double kSameHit = 0.02;
/// A pass within the radius that leaves more than this share of the miss is no reason to go on.
constexpr double kWorthyGain = 0.9;

bool isBetter(const Pass& pass, const std::optional<Pass>& held) {
  if (!held || pass.grade != held->grade) return !held || pass.grade > held->grade;
  if (pass.grade == Grade::centre) return false;
  return pass.grade < Grade::allowed ? pass.cost() < held->cost() : pass.miss() < held->miss();
}

}  // namespace

std::size_t Findings::worstHit() const {
  std::size_t worst = 0;
  for (std::size_t i = 1; i < count_; ++i) {
    if (hits_[i].rank > hits_[worst].rank) worst = i;
  }
  return worst;
}

double Findings::rankBound() const { return count_ < room_ ? windowEnd_ : hits_[worstHit()].rank; }

bool Findings::isFirst(const Pass& pass) const {
  return prefersFirstWindow && pass.grade >= Grade::withinRadius &&
         (!first_ || pass.rank < first_->rank);
}

bool Findings::noteMissAt(double rank) {
  if (!first_ || !nearest || !(first_->rank < rank && rank < windowEnd_)) return false;
  windowEnd_ = rank;
  if (nearest->rank < rank) return false;
  nearest = first_;
  count_ = 0;
  return true;
}

bool Findings::wants(const Pass& pass) const {
  if (pass.rank >= windowEnd_) return false;
  if (pass.grade != Grade::centre)
    return pass.grade == Grade::withinRadius && (isBetter(pass, nearest) || isFirst(pass));
  bool isNew = true;
  for (const Pass& hit : hits())
    isNew = isNew && (room_ == 1 || !areNeighbours(hit, pass, kSameHit));
  return isNew && pass.rank < rankBound();
}

bool Findings::add(const Pass& pass) {
  leastMiss = lesser(leastMiss, pass.miss());
  if (pass.isRefused) {
    if (pass.grade >= Grade::withinRadius && isBetter(pass, refused)) refused = pass;
    return false;
  }
  if (pass.rank >= windowEnd_) return false;
  if (isFirst(pass)) first_ = pass;
  if (pass.grade == Grade::centre) {
    if (!wants(pass)) return false;
    const std::size_t place = count_ < room_ ? count_++ : worstHit();
    nearest = hits_[place] = pass;
    return true;
  }
  if (!isBetter(pass, nearest)) return false;
  const bool gains = !nearest || !hasHit() || pass.miss() < kWorthyGain * nearest->miss();
  nearest = pass;
  return gains;
}

}  // namespace leadshot
