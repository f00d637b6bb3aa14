// Reads GraphML with the XML parser under Boost.Graph's read_graphml. That function itself drops
// the nodes' ids, which are our names, and passes over nested graphs and hyperedges in silence.
#include <fmt/format.h>

#include <algorithm>
#include <boost/property_tree/ptree.hpp>
#include <boost/property_tree/xml_parser.hpp>
#include <sstream>
#include <unordered_map>

#include "formats/read/readers.hpp"
#include "formats/text/strings.hpp"

namespace pg {
namespace {

using Xml = boost::property_tree::ptree;

// The length of the tag that `text` starts with, or npos if it is broken.
std::size_t tag_length(std::string_view text) {
  for (const auto& [opening, closing] :
       {std::pair<std::string_view, std::string_view>{"<!--", "-->"},
        {"<![CDATA[", "]]>"},
        {"<?", "?>"}}) {
    if (!text.starts_with(opening)) continue;
    const std::size_t end = text.find(closing, opening.size());
    return end == text.npos ? end : end + closing.size();
  }
  char quote = 0;
  for (std::size_t i = 1; i < text.size() && text[i] != '<'; ++i) {
    if (quote == 0 && text[i] == '>') return i + 1;
    if (quote == 0 && text[i] == '[') break;
    if (is_one_of(text[i], "\"'") && (quote == 0 || quote == text[i])) quote ^= text[i];
  }
  return text.npos;
}

// The parser recurses without a limit, and does not match closing tags with opening ones.
void check_tags(std::string_view text, Location start) {
  std::vector<std::string_view> open;
  const auto place_of = [&](std::size_t at) {
    return start.at(start.line + std::count(text.begin(), text.begin() + at, '\n'));
  };
  for (std::size_t at = text.find('<'); at != text.npos; at = text.find('<', at)) {
    const std::size_t length = tag_length(text.substr(at));
    if (length == text.npos)
      place_of(at).fail("bad XML: a broken tag at " +
                        excerpt(text.substr(at, text.find('\n', at) - at)));
    std::string_view tag = text.substr(at + 1, length - 2);
    const bool closes = take_prefix(tag, "/");
    const std::string_view name = tag.substr(0, tag.find_first_of(" \t\n/"));
    if (closes) {
      if (open.empty() || open.back() != name)
        place_of(at).fail("bad XML: the end of " + excerpt(name) + " is out of place");
      open.pop_back();
    } else if (!tag.starts_with('!') && !tag.starts_with('?') && !tag.ends_with('/')) {
      open.push_back(name);
    }
    if (open.size() > max_nesting) refuse_nesting(place_of(at));
    at += length;
  }
  if (!open.empty()) start.at(0).fail("bad XML: the file ends inside " + excerpt(open.back()));
}

Xml parse_xml(std::string_view text, Location start) {
  check_tags(text, start);
  std::istringstream stream{std::string(text)};
  Xml document;
  try {
    read_xml(stream, document, boost::property_tree::xml_parser::no_comments);
  } catch (const boost::property_tree::xml_parser_error& error) {
    start.at(start.line + error.line() - 1).fail("bad XML: " + error.message());
  }
  return document;
}

// Empty if it is absent.
std::string xml_attribute(const Xml& element, const std::string& name) {
  return element.get(Xml::path_type("<xmlattr>/" + name, '/'), "");
}

// Any namespace prefix is left out.
std::vector<const Xml*> children_named(const Xml& parent, std::string_view name) {
  std::vector<const Xml*> found;
  for (const auto& [tag, child] : parent) {
    if (std::string_view(tag).substr(tag.find(':') + 1) == name) found.push_back(&child);
  }
  return found;
}

const Xml& only_child(const Xml& parent, std::string_view name, Location file) {
  const std::vector<const Xml*> found = children_named(parent, name);
  if (found.size() != 1)
    file.fail(fmt::format("GraphML needs one <{}>, and this has {}", name, found.size()));
  return *found[0];
}

// What igraph and others put under the key "name" or "label".
std::vector<std::string> node_labels(const Xml& root, const std::vector<const Xml*>& nodes) {
  std::string label_key;
  for (const Xml* const key : children_named(root, "key")) {
    const std::string name = xml_attribute(*key, "attr.name");
    if (xml_attribute(*key, "for") == "node" &&
        (name == "name" || (name == "label" && label_key.empty()))) {
      label_key = xml_attribute(*key, "id");
    }
  }
  std::vector<std::string> labels;
  for (const Xml* const node : nodes) {
    labels.emplace_back();
    for (const Xml* const data : children_named(*node, "data")) {
      if (xml_attribute(*data, "key") == label_key) labels.back() = data->data();
    }
  }
  return labels;
}

}  // namespace

Sketch read_graphml(std::string_view text, Location start) {
  const Xml document = parse_xml(text, start);
  const Location file = start.at(0);
  const Xml& root = only_child(document, "graphml", file);
  const Xml& graph = only_child(root, "graph", file);
  if (!children_named(graph, "hyperedge").empty())
    file.fail("a <hyperedge> gives no order; use <edge>");

  const std::vector<const Xml*> nodes = children_named(graph, "node");
  check_element_count(nodes.size(), file);
  std::vector<std::string> ids;
  std::unordered_map<std::string, Element> element_of;
  for (const Xml* const node : nodes) {
    ids.push_back(xml_attribute(*node, "id"));
    if (!element_of.emplace(ids.back(), ids.size() - 1).second)
      file.fail("two nodes have the id " + excerpt(ids.back()));
    if (!children_named(*node, "graph").empty()) {
      file.fail(
          fmt::format("the node {} holds a graph of its own; ungroup it", excerpt(ids.back())));
    }
  }
  Sketch sketch(Format::graphml, file);
  for (const std::string& name : ids_or_labels(std::move(ids), "n", node_labels(root, nodes))) {
    sketch.new_element(name, 0);
  }

  const bool directed_by_default = xml_attribute(graph, "edgedefault") != "undirected";
  for (const Xml* const edge : children_named(graph, "edge")) {
    const auto end_at = [&](const std::string& end) {
      const auto found = element_of.find(xml_attribute(*edge, end));
      if (found != element_of.end()) return found->second;
      file.fail(fmt::format("the {} {} of an edge is not a node", end,
                            excerpt(xml_attribute(*edge, end))));
    };
    const Element lower = end_at("source");
    const Element upper = end_at("target");
    if (!matrix_entry(xml_attribute(*edge, "directed")).value_or(directed_by_default)) {
      file.fail(fmt::format(
          "the edge between {} and {} is undirected, so it gives no order; a poset needs "
          "edgedefault=\"directed\"",
          excerpt(sketch.names()[lower]), excerpt(sketch.names()[upper])));
    }
    sketch.arc(lower, upper, 0);
  }
  return sketch;
}

}  // namespace pg
