// `leadshot_lockstep <part>` runs that part of the corpus.
#include <map>
#include <string_view>

#include "wire.hpp"

int main(int count, char** arguments) {
  using namespace leadshot::lockstep;
  const std::map<std::string_view, void (*)()> parts{
      {"volleys", fireVolley},  {"lite", fireVolley},   {"calibrate", fireRecording},
      {"slides", fireSlide},    {"tracker", fireTrack}, {"minecraft", fireEncounter},
      {"classic", fireClassic}, {"levels", fireLevel},  {"launchers", fireLauncher}};
  const auto part = parts.find(count == 2 ? arguments[1] : "");
  if (part == parts.end()) return 1;
  for (int left = readWhole(); left > 0; --left) part->second();
}
