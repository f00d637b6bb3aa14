// The types of file that a Hasse diagram can be written as.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "report/drawing/drawing.hpp"

namespace pg {

// "svg", "png", "pdf", "tikz" or "dot", for such a name or a usual ending, in any case.
std::optional<std::string> picture_type_of(const std::string& path);
// These two throw an InputError that starts with `where`.
std::string required_picture_type(std::string_view where, std::string_view name);
bool is_plain_style(std::string_view where, std::string_view style);

std::string drawing_file(const Poset& poset, const Decoration& decoration, const std::string& type);

}  // namespace pg
