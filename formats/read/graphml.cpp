// Reads GraphML, which pugixml parses. Boost.Graph's reader would drop the nodes' ids, which are
// our names, and pass over nested graphs and hyperedges in silence.
#include <algorithm>
#include <array>
#include <pugixml.hpp>

#include "formats/read/readers.hpp"
#include "formats/text/strings.hpp"

namespace pg {
namespace {

using Xml = pugi::xml_node;

std::string xml_attribute(Xml element, const char* name) { return element.attribute(name).value(); }

// Any namespace prefix is left out.
std::string_view tag_of(Xml element) {
  const std::string_view tag = element.name();
  return tag.substr(tag.find(':') + 1);
}

Xml only_child(Xml parent, std::string_view name, Location file) {
  const auto count = std::ranges::count(parent, name, tag_of);
  if (count != 1) file.fail("GraphML needs one <{}>, and this has {}", name, count);
  return *std::ranges::find(parent, name, tag_of);
}

void parse_xml(pugi::xml_document& document, std::string_view text, Location start) {
  // Only as a fragment does the document keep text that stands outside its root.
  const unsigned flags = pugi::parse_default | pugi::parse_ws_pcdata_single | pugi::parse_fragment;
  const auto result = document.load_buffer(text.data(), text.size(), flags, pugi::encoding_utf8);
  if (result.status == pugi::status_out_of_memory) throw std::bad_alloc();
  const std::string_view before = text.substr(0, result.offset);
  start.line += std::ranges::count(before, '\n');
  if (!result && before.size() + 1 >= text.size()) start.fail("bad XML: the file is cut short");
  if (!result) start.fail("bad XML: " + lower_case(result.description()));
  if (!document.text().empty()) start.at(0).fail("bad XML: there is text outside the tags");
}

// The id of the key of this name, under which igraph and others put the nodes' names.
const char* node_key(Xml root, std::string_view name) {
  const auto fits = [&](Xml key) {
    return xml_attribute(key, "attr.name") == name &&
           is_listed(key.attribute("for").as_string("all"), " node all ");
  };
  return root.find_child(fits).attribute("id").value();
}

// The text that yEd shows on a node, on one line.
std::string yed_label(Xml node) {
  const auto is_label = [](Xml part) {
    return tag_of(part) == "NodeLabel" && !part.text().empty();
  };
  std::string text = node.find_node(is_label).text().get();
  std::ranges::replace(text, '\n', ' ');
  return std::string(trim(text));
}

}  // namespace

Sketch read_graphml(std::string_view text, Location start, const ReadOptions&) {
  pugi::xml_document document;
  parse_xml(document, text, start);
  const Location file = start.at(0);
  if (document.child("gexf"))
    file.fail("this is GEXF, which is not read; convert it with networkx.write_graphml");
  const Xml root = only_child(document, "graphml", file);
  const Xml graph = only_child(root, "graph", file);
  Sketch sketch(Format::graphml, file);
  const std::array keys = {node_key(root, "name"), node_key(root, "label")};
  std::array<std::vector<std::string>, 3> labels;  // under those keys, and yEd's
  for (const Xml node : graph) {
    const std::string_view tag = tag_of(node);
    if (is_listed(tag, " edge data desc ") || (tag.empty() && has_only(node.value(), " \t\n")))
      continue;
    if (tag != "node")
      file.fail("{} is no <node> or <edge>", excerpt(tag.empty() ? node.value() : tag));
    const std::string id = xml_attribute(node, "id");
    if (sketch.has(id)) file.fail("two nodes have the id " + excerpt(id));
    if (std::ranges::count(node, "graph", tag_of) > 0)
      file.fail("the node {} holds a graph of its own; ungroup it", excerpt(id));
    sketch.element(id, 0);
    for (const int k : {0, 1})
      labels[k].emplace_back(node.find_child_by_attribute("key", keys[k]).text().get());
    labels[2].push_back(yed_label(node));
  }

  const bool directed_by_default = xml_attribute(graph, "edgedefault") != "undirected";
  for (const Xml edge : graph) {
    if (tag_of(edge) != "edge") continue;
    const auto end_at = [&](const char* end) {
      const std::string id = xml_attribute(edge, end);
      if (sketch.has(id)) return sketch.element(id, 0);
      file.fail("the {} {} of an edge is not a node", end, excerpt(id));
    };
    const Element lower = end_at("source");
    const Element upper = end_at("target");
    if (!matrix_entry(xml_attribute(edge, "directed")).value_or(directed_by_default))
      file.fail(
          "the edge between {} and {} is undirected, so it gives no order; a poset needs "
          "edgedefault=\"directed\"",
          excerpt(sketch.names()[lower]), excerpt(sketch.names()[upper]));
    sketch.arc(lower, upper, 0);
  }
  if (!sketch.take_labels(labels[0], "n") && !sketch.take_labels(labels[1], "n"))
    sketch.take_labels(labels[2], std::nullopt);
  return sketch;
}

}  // namespace pg
