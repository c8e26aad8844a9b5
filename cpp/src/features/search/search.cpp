#include "leadshot/search.hpp"

#include <new>
#include <type_traits>
#include <utility>

#include "core/hooks.hpp"
#include "features/search/pieces.hpp"
#include "features/shooting/shooting_aim.hpp"
#include "pipeline/call.hpp"

namespace leadshot {
namespace {

ShootingAim& aimIn(detail::SearchState& state) {
  static_assert(sizeof(ShootingAim) <= sizeof(state.room) &&
                std::is_trivially_copyable_v<ShootingAim>);
  return *std::launder(reinterpret_cast<ShootingAim*>(state.room.data()));
}

}  // namespace

void startSearch(const detail::Setup& setup, const Vec3& from, const Target& target,
                 const AimOptions& options, detail::SearchState& state) {
  state.flights = 0;
  state.done = false;
  withRequest(setup, from, target, options, nullptr, [&](const Request& request) {
    state.shot = madeFinite(request, (new (state.room.data()) ShootingAim(request))->shot());
  });
}

void runSearch(const Launcher& launcher, const Vec3& from, const Target& target,
               const AimOptions& options, int flights, detail::SearchState& state) {
  if (!isAmongLaunches(launcher.setup())) {
    state.shot = launcher.aim(from, target, options);
    state.done = true;
    return;
  }
  if (Shot shot; state.flights == 0 && launcher.setup().unclamped.exists &&
                 aimUnclamped(launcher, from, target, options, shot)) {
    state.shot = shot;
    state.done = true;
    return;
  }
  withRequest(launcher.setup(), from, target, options, nullptr, [&](const Request& request) {
    ShootingAim& aim = aimIn(state);
    aim.run(request, flights);
    state.shot = madeFinite(request, aim.shot());
    state.flights = aim.flights();
    state.done = aim.isDone();
  });
}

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
