// The plug-ins that a set of options has been given.
#pragma once

#include <string>
#include <vector>

#include "engine/property/catalogue.hpp"

namespace posetgame::v1 {

struct LoadedPlugins {
  void add(const std::string& path) {
    paths.push_back(path);
    catalogue = pg::PropertyCatalogue(paths);
  }

  std::vector<std::string> paths;
  pg::PropertyCatalogue catalogue;
};

}  // namespace posetgame::v1
