#include "formats/markup_text.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "formats/read/readers.hpp"
#include "formats/text/strings.hpp"

namespace pg {
namespace {

// DOT cannot quote every backslash. Graphviz keeps ids with a leading '%' for itself, and copies
// whatever looks like an entity into SVG.
bool can_be_dot_id(const std::string& name) {
  return name.find_first_of("\\\n&") == name.npos && !name.starts_with('%') && fits_xml(name);
}

}  // namespace

std::vector<std::string> dot_ids(std::size_t count, const std::vector<std::string>& names) {
  const bool by_name = !names.empty() && std::ranges::all_of(names, can_be_dot_id);
  std::vector<std::string> ids(count);
  for (std::size_t i = 0; i < count; ++i)
    ids[i] = by_name ? dot_label(names[i]) : anonymous_node_prefix + std::to_string(i);
  return ids;
}

std::string dot_label(std::string_view text) {
  return '"' + respelled(text, {"\\", "\n", "&", "\""}, {"\\\\", "\\n", "&amp;", "\\\""}) + '"';
}

bool fits_xml(std::string_view text) {
  return text.find("\uFFFE") == text.npos && text.find("\uFFFF") == text.npos;
}

std::string xml_text(std::string_view text) {
  return respelled(text, {"&", "<", ">", "\"", "\t", "\n"},
                   {"&amp;", "&lt;", "&gt;", "&quot;", "&#9;", "&#10;"});
}

std::string json_string(std::string_view name) {
  return nlohmann::json(name).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

}  // namespace pg
