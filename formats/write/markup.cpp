// Writes DOT and GraphML. A node's id is its name.
#include <fmt/format.h>

#include "formats/markup_text.hpp"
#include "formats/write/writers.hpp"

namespace pg {

std::string write_dot(const NamedPoset& poset) {
  std::string text = "digraph {\n  rankdir=BT\n";
  const std::vector<std::string> ids = dot_ids(poset.names.size(), poset.names);
  for (Element e = 0; e < ids.size(); ++e) {
    const bool anonymous = ids[e].starts_with(anonymous_node_prefix);
    text += "  " + ids[e] + (anonymous ? " [label=" + dot_label(poset.names[e]) + "]\n" : "\n");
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

}  // namespace pg
