// The types of file that a Hasse diagram can be written as.
#pragma once

#include <optional>
#include <string>

#include "report/drawing.hpp"

namespace pg::cli {

// "svg", "png", "pdf", "tikz" or "dot", for such a name or a usual ending, in any case.
std::optional<std::string> picture_type_named(const std::string& name);
std::optional<std::string> picture_type_of(const std::string& path);

std::string drawing_file(const Poset& poset, const Decoration& decoration, const std::string& type);

}  // namespace pg::cli
