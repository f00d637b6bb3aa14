// The properties of one poset, built in or from plug-ins.
#include <fmt/format.h>

#include <cstddef>
#include <stdexcept>
#include <utility>

#include "engine/base/location.hpp"
#include "engine/poset/graph_properties.hpp"
#include "engine/property/given_game.hpp"
#include "engine/property/plugin_call.hpp"
#include "library/bridge.hpp"
#include "library/plugins.hpp"
#include "posetgame/plugin.h"

namespace posetgame::v1 {
namespace {

static_assert(sizeof(posetgame_poset) == sizeof(pg::PluginPoset) &&
              offsetof(posetgame_poset, size) == offsetof(pg::PluginPoset, size) &&
              offsetof(posetgame_poset, below) == offsetof(pg::PluginPoset, below) &&
              offsetof(posetgame_poset, option_set) == offsetof(pg::PluginPoset, option_set) &&
              offsetof(posetgame_poset, grundy) == offsetof(pg::PluginPoset, grundy));

struct PropertyValues {
  LoadedPlugins plugins;
  pg::Play play = pg::Play::normal;
};

pg::Property property_named(std::string_view name, const pg::PropertyCatalogue& catalogue) {
  if (const std::optional<pg::Property> property = catalogue.find(name)) return *property;
  throw std::invalid_argument(fmt::format("property: {} {}", pg::excerpt(name),
                                          catalogue.why_not_found(name, "connected")));
}

}  // namespace

std::vector<Property> properties() {
  std::vector<Property> all;
  for (const pg::Property& property : pg::built_in_properties()) {
    all.push_back({std::string(name_of(property)), is_true_or_false(property)});
  }
  all.push_back({"connected", true});
  return all;
}

void report_plugin_crashes(void (*report)(std::string_view message)) {
  pg::report_plugin_crashes(report);
}

PropertyOptions& PropertyOptions::plugin(const std::string& path) {
  return OptionsAccess::set<PropertyValues>(
      *this, [&](PropertyValues& values) { values.plugins.add(path); });
}

PropertyOptions& PropertyOptions::misere(bool on) {
  return OptionsAccess::set<PropertyValues>(*this, [&](PropertyValues& values) {
    values.play = on ? pg::Play::misere : pg::Play::normal;
  });
}

int Poset::property(std::string_view name) const {
  if (name == "connected") return is_connected(data_->order) ? 1 : 0;
  const pg::RunControl control;
  pg::GivenGame game(data_->order, {}, control);
  game.spare_values();
  const pg::LargeValue value =
      with_public_errors([&] { return large_value(property_named(name, {}), game); });
  const auto* const number = std::get_if<pg::PropertyValue>(&value);
  if (number != nullptr && std::in_range<int>(*number)) return static_cast<int>(*number);
  throw std::range_error(fmt::format("{}: the value is past an int; use Runner::property", name));
}

std::string Runner::property(const Poset& poset, std::string_view name,
                             const PropertyOptions& options) const {
  const auto& values = OptionsAccess::get<PropertyValues>(options);
  return state_->search([&]() -> std::string {
    const pg::Poset& order = PosetAccess::order(poset);
    if (name == "connected") return is_connected(order) ? "true" : "false";
    const pg::Property property = property_named(name, values.plugins.catalogue);
    pg::GivenGame game(order, state_->options_for(values.play), state_->control);
    game.spare_values();
    return property_text(property, large_value(property, game));
  });
}

}  // namespace posetgame::v1
