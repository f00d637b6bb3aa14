// Reads a DOT digraph, which Graphviz parses. What is invisible only steers the layout.
#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "formats/markup_text.hpp"
#include "formats/read/brackets.hpp"
#include "formats/read/dot_graph.hpp"
#include "formats/read/readers.hpp"
#include "formats/text/strings.hpp"

namespace pg {
namespace {

// Graphviz would stay inside it, and misread whatever it is given next.
void refuse_open_string(std::string_view text, Location start) {
  Brackets brackets(Brackets::Language::dot);
  while (!text.empty()) {
    std::string_view line = take_line(text);
    while (!line.empty()) line.remove_prefix(std::min(brackets.follow(line), line.size()));
  }
  if (brackets.inside_string_or_comment())
    start.fail("bad DOT: a string or a comment is not closed");
}

}  // namespace

std::vector<std::string> ids_or_labels(std::vector<std::string> ids, std::string_view prefix,
                                       std::vector<std::string> labels) {
  const auto is_anonymous = [&](std::string_view id) {
    return take_prefix(id, prefix) && whole_number(id);
  };
  const std::set<std::string_view> distinct(labels.begin(), labels.end());
  const bool labels_serve = distinct.size() == ids.size() && !distinct.contains("");
  return std::move(labels_serve && std::all_of(ids.begin(), ids.end(), is_anonymous) ? labels
                                                                                     : ids);
}

Sketch read_dot(std::string_view text, Location start) {
  refuse_open_string(text, start);
  const DotGraph graph = parse_dot(text, start);
  if (!graph.directed)
    start.fail("this graph is undirected, so it gives no order; write digraph { a -> b }");

  std::vector<std::string> ids;
  std::vector<std::string> labels;
  std::vector<Element> element_of;
  for (const DotGraph::Node& node : graph.nodes) {
    element_of.push_back(node.invisible ? ElementSet::none : ids.size());
    if (node.invisible) continue;
    if (node.id.starts_with('%')) start.fail("Graphviz drops ids that start with %; rename them");
    ids.push_back(node.id);
    labels.push_back(text_of_dot_label(node.label));
  }
  Sketch sketch(Format::dot, start);
  for (const std::string& name :
       ids_or_labels(std::move(ids), anonymous_node_prefix, std::move(labels))) {
    sketch.new_element(name, start.line);
  }

  std::size_t visible = 0;
  std::size_t backwards = 0;
  for (const DotGraph::Edge& edge : graph.edges) {
    if (edge.invisible) continue;
    if (graph.nodes[edge.tail].invisible || graph.nodes[edge.head].invisible) {
      start.fail(fmt::format(
          "the visible edge {} -> {} ends at an invisible node; give both style=invis, or neither",
          excerpt(graph.nodes[edge.tail].id), excerpt(graph.nodes[edge.head].id)));
    }
    sketch.arc(element_of[edge.tail], element_of[edge.head], start.line);
    ++visible;
    backwards += edge.drawn_backwards ? 1 : 0;
  }
  if (backwards > 0 && backwards < visible) {
    start.fail(
        "some edges have dir=back and some have not, so the text and the picture give different "
        "orders; write every edge as lower -> upper");
  }
  std::vector<Message>& notes = sketch.reading.notes;
  if (backwards > 0)
    notes.push_back("a -> b is a < b in spite of dir=back; " + suggest(Setting::dual) +
                    " reverses it");
  if (visible < graph.edges.size() || sketch.names().size() < graph.nodes.size()) {
    notes.emplace_back("what is invisible is left out");
  }
  return sketch;
}

}  // namespace pg
