#include "features/slowest/cheapest.hpp"

#include "math/roots.hpp"

namespace leadshot {
namespace {

/// A rough trial this near to a limit, or to the best cost, may lie on either side of it.
constexpr double kRoughDoubt = 0.02;
/// Each round against a wall is a series of ray tests in the game.
constexpr int kWallRounds = 8;

bool exists(const Trial& trial) { return trial.cost < kUnlimited; }

/// A curve can dip below its lowest sample by about as much as its neighbours lie above it.
bool mayDipBelow(double level, double before, double here, double after) {
  return here <= before && here <= after && 2 * here - greater(before, after) < level;
}

}  // namespace

CheapestAllowed::CheapestAllowed(const Request& request, Family trialAt, double precision,
                                 double margin)
    : request_(request), trialAt_(trialAt), precision_(precision), margin_(margin) {}

bool CheapestAllowed::mayBeBest(const Trial& trial) const {
  return exists(trial) &&
         trial.cost - (trial.rough ? kRoughDoubt * abs(trial.cost) : 0) < best_.cost;
}

bool CheapestAllowed::admit(Trial& trial) {
  while (!trial.verdict && exists(trial)) {
    const Verdict verdict = judge(request_, trial.shot, trial.rough);
    if (trial.rough && verdict.excess < kRoughDoubt) {
      trial = trialAt_(trial.parameter, false);
    } else {
      trial.verdict = verdict;
    }
  }
  const bool allowed = trial.verdict && trial.verdict->breach == Breach::none;
  if (allowed && trial.cost < best_.cost) best_ = trial;
  return allowed;
}

double CheapestAllowed::excessOf(Trial& trial, Breach limit) {
  if (trial.verdict && trial.verdict->breach == limit) return trial.verdict->excess;
  if (limit == Breach::wall) {
    const bool allowed = trial.verdict && trial.verdict->breach == Breach::none;
    return !allowed && isRefused(request_, trial.shot, trial.rough) ? 1 : -1;
  }
  const double excess =
      excessOver(request_.setup, trial.shot, limit, request_.work.budget, trial.rough);
  if (!trial.rough || abs(excess) > kRoughDoubt) return excess;
  trial = trialAt_(trial.parameter, false);
  return exists(trial) ? excessOver(request_.setup, trial.shot, limit, request_.work.budget) : NAN;
}

Trial CheapestAllowed::edgeOf(Breach limit, Trial refused, Trial other) {
  if (limit == Breach::wall) {
    for (int round = 0; round < kWallRounds; ++round) {
      Trial middle = trialAt_((refused.parameter + other.parameter) / 2, true);
      const bool walled = !exists(middle) || isRefused(request_, middle.shot, middle.rough);
      // An exact shot may still touch the wall that a rough one clears, so the last one is kept.
      if (!walled) admit(middle);
      (walled ? refused : other) = middle;
    }
    return other;
  }
  const Point outside{refused.parameter, excessOf(refused, limit)};
  const Point inside{other.parameter, excessOf(other, limit)};
  // The root that is sought lies just inside the limit.
  const auto excessAt = [&](double parameter) {
    Trial trial = trialAt_(parameter, false);
    const double excess = exists(trial) ? excessOf(trial, limit) : NAN;
    if (excess <= 0) other = trial;
    return excess + margin_;
  };
  if (inside.y < -margin_)
    findRoot(excessAt, {outside.x, outside.y + margin_}, {inside.x, inside.y + margin_}, margin_,
             margin_ / 16);
  return other;
}

void CheapestAllowed::searchBetween(Trial a, Trial b) {
  Trial& cheap = a.cost <= b.cost ? a : b;
  Trial& costly = a.cost <= b.cost ? b : a;
  // Where one limit lets go, there may be a window before the next takes hold.
  for (int edges = 0; edges < 4 && mayBeBest(cheap) && !admit(cheap) && cheap.verdict; ++edges) {
    const Breach limit = cheap.verdict->breach;
    // The limit may let go just before the shots end.
    Trial other = costly;
    while (!exists(other) && abs(other.parameter / cheap.parameter - 1) > 4 * margin_) {
      Trial middle = trialAt_((cheap.parameter + other.parameter) / 2, true);
      (exists(middle) && excessOf(middle, limit) > 0 ? cheap : other) = middle;
    }
    if (!exists(other) || !(excessOf(other, limit) <= 0)) return;
    cheap = edgeOf(limit, cheap, other);
  }
}

void CheapestAllowed::searchDip(FunctionRef<double(Trial&)> measure, double value,
                                const Trial& last, const Trial& middle, const Trial& next,
                                double precision) {
  Trial found = middle;
  const auto valueAt = [&](double parameter) {
    Trial trial = trialAt_(parameter, false);
    const double measured = exists(trial) ? measure(trial) : kUnlimited;
    if (measured < value) {
      value = measured;
      found = trial;
    }
    return measured;
  };
  if (middle.rough) {
    value = kUnlimited;
    valueAt(middle.parameter);
  }
  findMinimum(valueAt, lesser(last.parameter, next.parameter), {middle.parameter, value},
              greater(last.parameter, next.parameter), precision);
  searchBetween(found, last);
  searchBetween(found, next);
}

void CheapestAllowed::searchLimitDip(Trial& last, Trial& middle, Trial& next) {
  const Verdict verdict = middle.verdict.value_or(Verdict{});
  const Breach limit = verdict.breach;
  if (limit == Breach::none || limit == Breach::wall || !mayBeBest(middle) || !exists(last) ||
      !exists(next))
    return;
  if (!mayDipBelow(0, excessOf(last, limit), verdict.excess, excessOf(next, limit))) return;
  searchDip([&](Trial& trial) { return excessOf(trial, limit); }, verdict.excess, last, middle,
            next, 1e-6);
}

void CheapestAllowed::examine(Trial& last, Trial& middle, Trial& next) {
  if (mayBeBest(middle)) admit(middle);
  if (mayBeBest(next)) admit(next);
  if (exists(middle) && mayDipBelow(best_.cost, last.cost, middle.cost, next.cost)) {
    searchDip([](Trial& trial) { return trial.cost; }, middle.cost, last, middle, next, precision_);
  }
  searchLimitDip(last, middle, next);
  searchBetween(middle, next);
}

}  // namespace leadshot
