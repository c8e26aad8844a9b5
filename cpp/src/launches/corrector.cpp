#include "launches/corrector.hpp"

#include <utility>

#include "core/flight_model.hpp"

namespace leadshot {
namespace {

/// The second is wide enough for a game that keeps its bodies in single precision.
constexpr double kSlopeNudge = 2e-5;
constexpr double kOwnStepNudge = 4e-4;
/// The weight of a row that a step must keep.
constexpr double kBinding = 1e6;
constexpr double kLeastDamping = 1e-6;
constexpr double kLongestStep = 0.6;
constexpr double kRoughMiss = 4e-3;
/// A flight that jumps can leave this share between a launch and the hit beside it.
constexpr double kWidestJump = 0.03;

constexpr int kMostTeeth = 16;

/// No smooth flight that can be settled is more sensitive to its launch.
constexpr double kSteepest = 40;

/// Of the rule and the limits together.
double breachOf(const Attempt& attempt) {
  double breach = abs(attempt.rows[kRuleRow]);
  for (std::size_t row = kFirstLimitRow; row < attempt.rows.size(); ++row)
    breach += greater(attempt.rows[row], 0.0);
  return breach;
}

}  // namespace

double Corrector::costOf(const Attempt& attempt) const {
  const double miss = attempt.miss / size_;
  const double off = abs(attempt.rows[kRuleRow]);
  if (goal_.keep == Keep::nothing) return miss;
  if (goal_.keep == Keep::rule) return sqrt(miss * miss + off * off);
  return miss + 4 * breachOf(attempt);
}

bool Corrector::isDone(const Attempt& attempt) const {
  if (attempt.rough || goal_.rough) return costOf(attempt) <= kRoughMiss;
  return attempt.miss <= attempt.tolerance / 4 &&
         costOf(attempt) - attempt.miss / size_ <= space.setup.model->traits.hitError / 4;
}

void Corrector::measure(const Attempt& at, bool rough) {
  const bool roughly = rough && space.setup.model->traits.fliesRoughly;
  const Rows base =
      roughly && !at.rough ? space.probe(at.spot, goal_.keep, true, 0, nullptr).rows : at.rows;
  const double width = space.setup.isOpaque ? kOwnStepNudge : kSlopeNudge;
  slopes_ = {};
  bool timed = false;
  for (std::size_t axis = 0; axis < 3; ++axis) {
    // A flat game's launch stays in its plane.
    if (at.spot[axis] == 0 && at.rows[axis] == 0 && (timed || axis < 2)) continue;
    double least = kUnlimited;
    // Where a nudge crosses a jump of the flight, the other way is tried.
    for (double nudge = width; least > kSteepest * size_ * width && nudge > -2 * width;
         nudge -= 2 * width) {
      Spot nudged = at.spot;
      nudged[axis] += nudge;
      Rows sooner{};
      const Rows rows =
          space.probe(nudged, goal_.keep, rough, width, timed ? nullptr : &sooner).rows;
      const double change = length(Vec3{rows[0] - base[0], rows[1] - base[1], rows[2] - base[2]});
      if (!(change < least)) continue;
      least = change;
      for (std::size_t row = 0; row < rows.size(); ++row) {
        slopes_[row][axis] = (rows[row] - base[row]) / nudge;
        if (!timed) slopes_[row][kTimeAxis] = (rows[row] - sooner[row]) / width;
      }
      timed = true;
    }
  }
  known_ = true;
}

void Corrector::update(const Attempt& from, const Attempt& to) {
  const Spot step = to.spot - from.spot;
  const double squared = dot(step, step);
  for (std::size_t row = 0; row < slopes_.size() && squared > 0; ++row) {
    const double surprise = to.rows[row] - from.rows[row] - dot(slopes_[row], step);
    slopes_[row] = moved(slopes_[row], step, surprise / squared);
  }
}

Spot Corrector::stepFrom(const Attempt& at, double damping) const {
  LeastSquares system(damping);
  for (std::size_t row = 0; row < kRuleRow; ++row)
    system.add(slopes_[row], at.rows[row], 1 / size_);
  if (goal_.keep == Keep::nothing) {
    system.add(goal_.normal, 0, kBinding);
  } else {
    const bool binds = goal_.keep == Keep::ruleAndLimits || !space.setup.ruleIsFlown;
    system.add(slopes_[kRuleRow], at.rows[kRuleRow], binds ? kBinding : 1);
  }
  // The limit that the step would break most binds it, and then the next.
  for (int round = 0;; ++round) {
    const Spot step = system.solve();
    if (goal_.keep != Keep::ruleAndLimits || round == 3) return step;
    std::size_t worst = 0;
    double most = 1e-10;
    for (std::size_t row = kFirstLimitRow; row < slopes_.size(); ++row) {
      if (const double excess = at.rows[row] + dot(slopes_[row], step); excess > most) {
        most = excess;
        worst = row;
      }
    }
    if (worst == 0) return step;
    system.add(slopes_[worst], at.rows[worst], kBinding);
  }
}

Attempt Corrector::settle(const Spot& seed, const Goal& goal) {
  goal_ = goal;
  Attempt now = space.fly(seed, goal.keep, true);
  size_ = space.sizeOf(now);
  const bool seeksPass = goal.keep == Keep::ruleAndLimits;
  double reach = kLongestStep;
  double damping = kLeastDamping;
  bool fresh = false;
  int stalls = 0;
  int exactMeasures = 0;
  for (int round = 0; round < (goal.rough ? 12 : 48) && now.miss < kUnlimited && space.canFly();
       ++round) {
    const double cost = costOf(now);
    const int patience = goal.rough ? 2 : seeksPass ? 5 : cost < kWidestJump ? 4 : 3;
    if (goal.keep == Keep::rule && now.rough && isAtKnownEdge(now.spot)) break;
    if (isDone(now) || stalls >= patience) {
      if (!now.rough || goal.rough || (!seeksPass && cost > kWidestJump)) break;
      now = space.fly(now.spot, goal.keep, false);
      stalls = seeksPass && cost > kRoughMiss ? patience - 2 : 0;
      reach = greater(reach, 0.01);
      fresh = false;
      continue;
    }
    if (!known_) {
      // Rough slopes serve exact flights too, until they have failed.
      measure(now, now.rough || seeksPass || ++exactMeasures < 2);
      fresh = true;
    }
    Spot step = stepFrom(now, damping);
    while (length(step) > reach && damping < 30) {
      damping = greater(3 * damping, 0.3 * sqrt(cost * 1e-2 / reach));
      step = stepFrom(now, damping);
    }
    const double span = length(step);
    if (!(span < kUnlimited)) {
      known_ = false;
      break;
    }
    const Attempt next =
        space.fly(moved(now.spot, step, lesser(1.0, reach / span)), goal.keep, now.rough);
    const double left = costOf(next) / cost;
    if (left < 1) {
      update(now, next);
      now = next;
      if (left > 0.5 && (!fresh || seeksPass)) known_ = false;
      const bool slow = left > (!seeksPass                                           ? 0.9
                                : now.rough || !space.problem.request.options.radius ? 0.998
                                                                                     : 1 - 1e-5);
      stalls = slow ? stalls + (fresh ? 2 : 0) : fresh && !seeksPass ? stalls / 2 : 0;
      reach = lesser(kLongestStep, greater(reach, 1.5 * span));
      damping = greater(kLeastDamping, damping / (left < 0.5 ? 100 : 3));
      fresh = false;
    } else if (fresh) {
      reach = lesser(reach, span) / 3;
      ++stalls;
    } else {
      known_ = false;
    }
  }
  // A last step needs no flight, and gives most of another digit.
  if (goal.rough && known_ && isDone(now)) {
    const Spot step = stepFrom(now, 1e-2);
    if (length(step) < 0.05) now = space.movedBy(now, step);
    now.rows[kRuleRow] += length(step) < 0.05 ? dot(slopes_[kRuleRow], step) : 0;
  }
  return seeksPass ? restored(now) : now;
}

/// An exact attempt that keeps the rule and the limits. It is worth a few flights past the search's
/// share of the work.
Attempt Corrector::restored(Attempt now) {
  const int spared = std::exchange(space.spared, 0);
  if (now.rough) now = space.fly(now.spot, goal_.keep, false);
  for (int round = 0;
       round < 6 && now.miss < kUnlimited && breachOf(now) > space.setup.model->traits.hitError / 4;
       ++round) {
    if (!known_) measure(now, true);
    const Attempt next = space.fly(moved(now.spot, stepFrom(now, 30), 1), goal_.keep, false);
    if (!(next.miss < kUnlimited)) break;
    update(now, next);
    now = next;
  }
  space.spared = spared;
  return now;
}

bool Corrector::isAtKnownEdge(const Spot& spot) const {
  return edge_.miss < kUnlimited && length(spot - edge_.spot) < 0.01;
}

/// A hit close by that keeps its rule only nearly, where the rule allows that. Or else `stuck`.
Attempt Corrector::loosened(const Attempt& stuck) {
  const double step = space.setup.flight.dt / stuck.time;
  if (!space.setup.rule->hasSlack() || step == 0 || stuck.rough) return stuck;

  const Spot later{0, 0, 0, 1};
  // Seeds lie along the curve of hits, so that some start on the far side of a jump.
  measure(stuck, stuck.rough);
  Spot along = tangent();
  if (!(length(along) < 30)) along = later;
  for (const double steps : {0.0, -0.4, 0.4, -0.8, 0.8, -1.3, 1.3}) {
    const Spot seed = moved(stuck.spot, along, steps * step);
    forget();
    const Attempt freed = settle(seed, {Keep::nothing, steps == 0 ? Spot{} : later});
    if (space.isHit(freed)) return freed;
    if (!mayJump(space.setup)) break;
  }
  return stuck;
}

Attempt Corrector::hitFrom(const Spot& seed) {
  if (isAtKnownEdge(seed)) return edge_;
  forget();
  Attempt best = settle(seed, {});

  const auto hits = [&] { return space.isHit(best); };
  if (hits() || isAtKnownEdge(best.spot) || !(costOf(best) < kWidestJump)) return best;
  if (!mayJump(space.setup)) return loosened(best);
  // It may be stuck on the edge of a jump, with a hit a few jumps away.
  measure(best, best.rough);
  const Spot edge = best.spot;
  Spot hop = stepFrom(best, kLeastDamping);
  // At the edge of the reach, which is no jump, the step to a hit is a long one.
  if (length(hop) > 0.2) return loosened(best);
  hop = hop * lesser(1.0, 0.03 / length(hop));
  for (const double hops : {1.0, 2.5, -2.0, 5.0}) {
    if (hits() || !(length(hop) > 0)) break;
    const Attempt next = settle(moved(edge, hop, hops), {});
    // One that leads back to the edge shows that the next one that way would too.
    const bool returns = length(next.spot - edge) < 0.3 * length(hop);
    if (costOf(next) < costOf(best)) best = next;
    if (returns && hops < 0) break;
  }
  if (!hits()) best = loosened(best);
  if (!hits()) edge_ = best;
  return best;
}

Attempt Corrector::hitAmongTeeth(const Attempt& rough) {
  const detail::Setup& setup = space.setup;
  goal_ = {};
  Attempt best = space.fly(rough.spot, Keep::rule, false);
  // The slopes of the rough flight say how far a jump, about a step's push, moves the hit.
  if (!known_) measure(rough, true);
  const double jump = setup.gravity * setup.flight.dt * rough.time;
  Attempt jumped = rough;
  const Vec3 fall = unitOr(setup.options.physics.pull(), {}) * jump;
  jumped.rows = {fall.x, fall.y, fall.z};
  Spot across = stepFrom(jumped, 1e-3);
  across = across * lesser(1.0, 0.1 / length(across));
  if (costOf(best) > 0.02 * jump / size_) measure(best, false);
  const auto slopes = slopes_;
  for (int tooth = 0; tooth < kMostTeeth && space.canFly() && !space.isHit(best); ++tooth) {
    // Ever farther to both sides, at uneven distances.
    const double away = (2 * fractionOf(tooth * kGoldenShare + 0.5) - 1) * (0.6 + 0.05 * tooth);
    const Attempt start =
        tooth == 0 ? best : space.fly(moved(rough.spot, across, away), Keep::rule, false);
    slopes_ = slopes;
    const Spot step = stepFrom(start, kLeastDamping);
    if (!(length(step) < kLongestStep)) continue;
    Attempt next = space.fly(moved(start.spot, step, 1), Keep::rule, false);
    // Within one tooth, each step gains a digit or more.
    Attempt last = start;
    for (int round = 0; round < 12 && costOf(next) < 0.35 * costOf(last) && !isDone(next);
         ++round) {
      update(last, next);
      last = next;
      next = space.fly(moved(last.spot, stepFrom(last, kLeastDamping), 1), Keep::rule, false);
    }
    if (costOf(next) < costOf(best) || space.isHit(next)) best = next;
  }
  forget();
  return best;
}

double Corrector::ruleSlope() const { return dot(slopes_[kRuleRow], tangent()); }

/// From one hit to that a unit of the time's logarithm later.
Spot Corrector::tangent() const {
  LeastSquares system(kLeastDamping);
  for (std::size_t row = 0; row < kRuleRow; ++row) system.add(slopes_[row], 0, 1 / size_);
  system.add({0, 0, 0, 1}, -1, kBinding);
  return system.solve();
}

}  // namespace leadshot
