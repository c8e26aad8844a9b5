#include "leadshot/search.hpp"

#include <utility>

#include "pipeline/call.hpp"

namespace leadshot {

Search::Search(const Launcher& launcher, const Vec3& from, Target target, AimOptions options)
    : launcher_(launcher), from_(from), target_(std::move(target)), options_(std::move(options)) {
  state_.done = !isValid(launcher_.setup(), from_, target_, options_);
  if (!state_.done) startSearch(launcher_.setup(), from_, target_, options_, state_);
}

bool Search::run(int flights) {
  if (!state_.done) runSearch(launcher_, from_, target_, options_, flights, state_);
  return state_.done;
}

Search Launcher::search(const Vec3& from, const Target& target, const AimOptions& options) const {
  return {*this, from, target, options};
}

}  // namespace leadshot
