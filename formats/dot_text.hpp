// Names as DOT spells them.
#pragma once

#include <string>
#include <string_view>

namespace posetgame {

// Nodes whose ids all are this prefix and a number go by their labels, as in Sage's files.
inline constexpr std::string_view anonymous_node_prefix = "node_";

// A quoted label that Graphviz shows as exactly this text.
std::string dot_label(std::string_view text);
// The reverse, from the attribute's value.
std::string text_of_dot_label(std::string_view label);

}  // namespace posetgame
