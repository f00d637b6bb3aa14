#include "formats/markup_text.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>

namespace pg {
namespace {

using Spellings = std::initializer_list<std::string_view>;

// With each text in `from` replaced by the one at its place in `to`.
std::string respelled(std::string_view text, Spellings from, Spellings to) {
  std::string result;
  while (!text.empty()) {
    const auto* found = std::ranges::find_if(from, [&](auto old) { return text.starts_with(old); });
    result += found == from.end() ? text.substr(0, 1) : to.begin()[found - from.begin()];
    text.remove_prefix(found == from.end() ? 1 : found->size());
  }
  return result;
}

const Spellings label_marks = {"\\", "\n", "&", "\""};
const Spellings label_escapes = {"\\\\", "\\n", "&amp;", "\\\""};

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
  return '"' + respelled(text, label_marks, label_escapes) + '"';
}

std::string text_of_dot_label(std::string_view label) {
  return respelled(label, label_escapes, label_marks);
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
