// Names as DOT, XML and JSON spell them.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace pg {

// The names in quotes; or anonymous ids, if there are no names or one cannot be an id.
std::vector<std::string> dot_ids(std::size_t count, const std::vector<std::string>& names);
// A quoted label that Graphviz shows as exactly this text.
std::string dot_label(std::string_view text);
// XML has no way to hold U+FFFE and U+FFFF.
bool fits_xml(std::string_view text);
// For an attribute or the text of an element, in HTML too.
std::string xml_text(std::string_view text);
// In quotes, for Python too.
std::string json_string(std::string_view name);

}  // namespace pg
