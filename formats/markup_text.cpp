#include "formats/markup_text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <utility>

namespace pg {
namespace {

constexpr std::array<std::pair<char, std::string_view>, 4> label_escapes = {
    {{'\\', "\\\\"}, {'\n', "\\n"}, {'&', "&amp;"}, {'"', "\\\""}}};

// DOT cannot quote every backslash. Graphviz keeps ids with a leading '%' for itself, and copies
// whatever looks like an entity into SVG.
bool can_be_dot_id(const std::string& name) {
  return name.find_first_of("\\\n&") == name.npos && !name.starts_with('%');
}

}  // namespace

std::vector<std::string> dot_ids(std::size_t count, const std::vector<std::string>& names) {
  const bool by_name = !names.empty() && std::all_of(names.begin(), names.end(), can_be_dot_id);
  std::vector<std::string> ids;
  for (std::size_t i = 0; i < count; ++i) {
    ids.push_back(by_name ? dot_label(names[i]) : fmt::format("{}{}", anonymous_node_prefix, i));
  }
  return ids;
}

std::string xml_text(std::string_view text) {
  std::string escaped;
  for (const char c : text) {
    const bool special = std::string_view("&<>\"\t\n").find(c) != text.npos;
    escaped += special ? fmt::format("&#{};", static_cast<int>(c)) : std::string(1, c);
  }
  return escaped;
}

std::string dot_label(std::string_view text) {
  std::string label = "\"";
  for (const char& c : text) {
    std::string_view spelling(&c, 1);
    for (const auto& [plain, escaped] : label_escapes) {
      if (c == plain) spelling = escaped;
    }
    label += spelling;
  }
  return label + '"';
}

std::string text_of_dot_label(std::string_view label) {
  std::string text;
  while (!label.empty()) {
    text += label.front();
    std::size_t length = 1;
    for (const auto& [plain, escaped] : label_escapes) {
      if (!label.starts_with(escaped)) continue;
      text.back() = plain;
      length = escaped.size();
    }
    label.remove_prefix(length);
  }
  return text;
}

}  // namespace pg
