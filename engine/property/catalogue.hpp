// Finds properties by name, among those built in and in plug-ins.
#pragma once

#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "engine/property/property.hpp"

namespace pg {

class PropertyCatalogue {
 public:
  // Those built in.
  PropertyCatalogue() = default;
  // And those of these shared objects, which it loads. Throws InputError if one cannot be loaded,
  // or defines a name that is taken.
  explicit PropertyCatalogue(std::span<const std::string> plugin_paths);
  // For what a table or a checkpoint names: any name that a plug-in's property could have is one,
  // which cannot be computed. Nothing is loaded.
  static PropertyCatalogue of_stored_names();

  // Throws InputError if two plug-ins define it.
  std::optional<Property> find(std::string_view name) const;
  // What follows a name that is not found, in a message: "is not one of height, ...". The caller
  // takes the `others` too.
  std::string why_not_found(std::string_view name, std::string_view others = {}) const;

 private:
  struct Plugin {
    std::string path;
    std::shared_ptr<void> object;
  };

  std::vector<Plugin> plugins_;
  bool takes_stored_names_ = false;
};

}  // namespace pg
