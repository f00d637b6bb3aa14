// Writes DOT and GraphML. A node's id is its name.
#include <fmt/format.h>

#include <algorithm>

#include "formats/dot_text.hpp"
#include "formats/write/writers.hpp"

namespace posetgame {
namespace {

// DOT cannot quote every backslash, and Graphviz keeps ids with a leading '%' for itself.
bool can_be_dot_id(const std::string& name) {
  return name.find_first_of("\\\n") == name.npos && !name.starts_with('%');
}

std::string dot_id(std::string_view name) {
  std::string id = "\"";
  for (const char c : name) id += c == '"' ? "\\\"" : std::string(1, c);
  return id + '"';
}

std::string xml_text(std::string_view name) {
  std::string text;
  for (const char c : name) {
    const bool special = std::string_view("&<>\"\t\n").find(c) != name.npos;
    text += special ? fmt::format("&#{};", static_cast<int>(c)) : std::string(1, c);
  }
  return text;
}

}  // namespace

std::string write_dot(const NamedPoset& poset) {
  const bool by_name = std::all_of(poset.names.begin(), poset.names.end(), can_be_dot_id);
  std::string text = "digraph {\n  rankdir=BT\n";
  std::vector<std::string> ids;
  for (const std::string& name : poset.names) {
    ids.push_back(by_name ? dot_id(name) : fmt::format("{}{}", anonymous_node_prefix, ids.size()));
    text += "  " + ids.back() + (by_name ? "" : " [label=" + dot_label(name) + ']') + '\n';
  }
  for (const auto [lower, upper] : poset.order.covers())
    text += fmt::format("  {} -> {}\n", ids[lower], ids[upper]);
  return text + "}\n";
}

std::string write_graphml(const NamedPoset& poset) {
  std::string text =
      "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
      "<graphml xmlns=\"http://graphml.graphdrawing.org/xmlns\">\n"
      "  <graph edgedefault=\"directed\">\n";
  std::vector<std::string> ids;
  for (const std::string& name : poset.names) {
    ids.push_back(xml_text(name));
    text += fmt::format("    <node id=\"{}\"/>\n", ids.back());
  }
  for (const auto [lower, upper] : poset.order.covers()) {
    text += fmt::format("    <edge source=\"{}\" target=\"{}\"/>\n", ids[lower], ids[upper]);
  }
  return text + "  </graph>\n</graphml>\n";
}

}  // namespace posetgame
