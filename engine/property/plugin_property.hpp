// A plug-in's function as a property.
#pragma once

#include <string>

#include "engine/property/plugin_call.hpp"
#include "engine/property/property.hpp"

namespace pg {

// Its plain values are taken on relabelled copies too, and throw as the function below does.
Property plugin_property(std::string name, PluginFunction function);

// The value in the poset's own labelling. Throws CheckError, with both posets and both values, if
// the function gives one of so many other natural labellings another.
PropertyValue value_in_labellings(const PluginFunction& function, const SmallPoset& poset,
                                  Play play, int copies);

}  // namespace pg
