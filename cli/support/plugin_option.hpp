// --plugin, which adds the functions of shared objects to the properties.
#pragma once

#include <string>
#include <vector>

#include "cli/support/command.hpp"
#include "engine/property/catalogue.hpp"

namespace pg::cli {

struct PluginOption {
  std::vector<std::string> paths;

  void declare(Command command);
  // Loads them. From then on, a crash in one ends the program with a message and the status 1.
  PropertyCatalogue load() const;
};

}  // namespace pg::cli
