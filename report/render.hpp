// Lays out DOT and draws it, with Graphviz.
#pragma once

#include <string>

namespace pg {

// `type` is "svg", "png" or "pdf". Throws ResourceError if Graphviz lacks the plugin.
std::string render_dot(const std::string& dot, const std::string& type);

}  // namespace pg
