// Reads a DOT digraph, which Graphviz parses. What the picture hides only steers the layout.
#include <graphviz/cgraph.h>

#include <algorithm>
#include <map>
#include <unordered_map>
#include <utility>

#include "engine/base/machine.hpp"
#include "formats/read/brackets.hpp"
#include "formats/read/graphviz.hpp"
#include "formats/read/readers.hpp"
#include "formats/text/strings.hpp"

namespace pg {
namespace {

// The graph without its comments and the content of its strings.
std::string dot_outline(std::string_view text, Location start) {
  Brackets brackets(Brackets::Language::dot);
  std::string outline;
  std::string after;
  for (std::string* part = &outline; !text.empty();) {
    std::string_view line = take_line(text);
    for (std::size_t end = 0; (end = brackets.follow(line, part)) != line.npos; part = &after)
      line.remove_prefix(end);
  }
  if (brackets.inside_string_or_comment())
    start.fail("bad DOT: a string or a comment is not closed");
  if (!trim(after).empty()) start.fail("bad DOT: text follows the graph; give each graph a line");
  return outline;
}

// An open brace, and the statement that is being read in it.
struct DotScope {
  std::string_view name;
  std::size_t nodes = 0;
  std::size_t tails = 0;  // the nodes before the last arrow
  std::size_t heads = 0;  // and after it
  std::size_t chain = 0;
  bool continues = false;  // after an arrow or a comma
};

// Words and edges, or a little more. Graphviz stores each once for every brace around it.
std::size_t count_dot_items(std::string_view rest, Location start) {
  std::vector<DotScope> scopes(1);
  std::map<std::string_view, std::size_t> nodes_of_subgraph;
  std::size_t items = 0;
  std::string_view subgraph;  // from that keyword up to its brace
  const auto add_nodes = [&](std::size_t count) {
    DotScope& scope = scopes.back();
    if (!std::exchange(scope.continues, false)) scope.tails = scope.heads = scope.chain = 0;
    scope.nodes += count;
    scope.heads += count;
    items += (scopes.size() - 1) * (1 + scope.tails * count);
  };
  while (!(rest = trim_start(rest)).empty() && items <= max_dot_items) {
    DotScope& scope = scopes.back();
    const std::size_t length = std::min(rest.find_first_of(" \t{}[;,:+-", 1), rest.size());
    if (take_prefix(rest, "->") || take_prefix(rest, "--")) {
      scope = {scope.name, scope.nodes, scope.heads, 0, scope.chain + 1, true};
      std::size_t room = 0;
      for (const DotScope& open : scopes) room += open.chain + 3;  // a brace counts as 3
      if (room >= max_dot_chain + 6)
        start.fail("Graphviz reads a chain of {} nodes at most; split the statement",
                   max_dot_chain);
    } else if (take_prefix(rest, "{")) {
      const std::string_view name = trim(std::exchange(subgraph, {}));
      scopes.push_back({name, name.empty() ? 0 : nodes_of_subgraph[name]});
    } else if (scopes.size() > 1 && take_prefix(rest, "}")) {
      const std::size_t nodes = nodes_of_subgraph[scope.name] = std::min(scope.nodes, max_elements);
      scopes.pop_back();
      add_nodes(nodes);
    } else if (rest.starts_with('[')) {
      rest.remove_prefix(std::min(rest.find(']'), rest.size() - 1) + 1);
    } else if (is_one_of(rest[0], ";,:+")) {
      scope.continues = rest[0] != ';';
      rest.remove_prefix(1);
    } else if (length == 8 && lower_case(rest.substr(0, length)) == "subgraph") {
      subgraph = rest.substr(length, rest.find('{') - length);
      rest.remove_prefix(length + subgraph.size());
    } else {
      add_nodes(1);
      rest.remove_prefix(length);
    }
  }
  return items;
}

// Graphviz cannot be stopped, crashes when memory runs out, and carries an open string over to its
// next caller. So the text is measured first.
void check_dot_limits(std::string_view text, Location start) {
  const std::size_t items = count_dot_items(dot_outline(text, start), start);
  const std::string remedy = "; typed relations such as a, b < c, d hold more";
  if (items > max_dot_items)
    start.fail("the limit for DOT is {} edges and mentions of nodes" + remedy, max_dot_items);
  const std::size_t mebibytes = items * bytes_per_dot_item >> 20;
  if (mebibytes < 10 || mebibytes < usable_memory() >> 21) return;
  throw ResourceError("Graphviz may need " + std::to_string(mebibytes) +
                      " MiB, over half the memory" + remedy);
}

// Empty if it is absent or HTML. "\N", the id, is the default label in what dot writes.
std::string_view attribute(void* object, std::string name) {
  char* const value = agget(object, name.data());
  return value == nullptr || aghtmlstr(value) != 0 || value == std::string_view("\\N") ? "" : value;
}

bool is_invisible(void* object) { return contains(attribute(object, "style"), "invis"); }

// One spelling for white, and one for the colours that paint nothing.
std::string plain_colour(std::string_view text) {
  const std::string name = lower_case(trim(text.substr(text.rfind('/') + 1)));
  const bool is_clear = name.size() == 9 && name[0] == '#' && name.ends_with("00");
  if (is_clear || is_listed(name, " transparent invis ")) return "none";
  return name.starts_with("#ffffff") || is_listed(name, " #fff gray100 grey100 ") ? "white" : name;
}

// Whether an edge, or the frame of a node, leaves no mark on the paper.
bool has_no_line(void* object) {
  const std::string colour = plain_colour(attribute(object, "color"));
  const std::string paper = plain_colour(attribute(agraphof(object), "bgcolor"));
  return colour == "none" || colour == (paper.empty() || paper == "none" ? "white" : paper) ||
         real_number(attribute(object, "penwidth")) == 0.0 || is_invisible(object);
}

bool has_frame(Agnode_t* node) {
  return !is_listed(attribute(node, "shape"), " plaintext plain none ") && !has_no_line(node) &&
         attribute(node, "peripheries") != "0";
}

bool has_arrowhead(Agedge_t* edge) {
  const std::string_view way = attribute(edge, "dir");
  return way != "none" && attribute(edge, way == "back" ? "arrowtail" : "arrowhead") != "none";
}

std::vector<Agnode_t*> nodes_in(Agraph_t* graph) {
  std::vector<Agnode_t*> nodes;
  for (auto* node = agfstnode(graph); node; node = agnxtnode(graph, node)) nodes.push_back(node);
  return nodes;
}

struct DotNode {
  std::optional<Element> element;
  bool has_visible_edge = false;
  bool in_a_rank = false;
  DotNode* hidden_neighbour = nullptr;
};
using DotNodes = std::unordered_map<Agnode_t*, DotNode>;

void mark_ranks(Agraph_t* graph, DotNodes& nodes) {
  for (Agraph_t* part = agfstsubg(graph); part; part = agnxtsubg(part)) mark_ranks(part, nodes);
  if (attribute(graph, "rank") != "same" || agnnodes(graph) < 2) return;
  for (Agnode_t* const node : nodes_in(graph)) nodes[node].in_a_rank = true;
}

std::vector<Agedge_t*> visible_edges(Agraph_t* graph, DotNodes& nodes, Sketch& sketch) {
  std::vector<Agedge_t*> edges;
  for (Agnode_t* const node : nodes_in(graph)) {
    for (Agedge_t* edge = agfstout(graph, node); edge; edge = agnxtout(graph, edge)) {
      DotNode& tail = nodes[node];
      DotNode& head = nodes[aghead(edge)];
      if (has_no_line(edge)) {
        tail.hidden_neighbour = &head;
        head.hidden_neighbour = &tail;
        if (!is_invisible(edge)) sketch.warn("white, clear or zero-width edges are left out");
      } else {
        tail.has_visible_edge = head.has_visible_edge = true;
        edges.push_back(edge);
      }
    }
  }
  return edges;
}

// The captions of a rank axis are bare text that only the layout ties to the rest.
bool is_caption(const DotNode& node, bool is_bare, bool others_have_frames, Sketch& sketch) {
  const DotNode* const neighbour = node.hidden_neighbour;
  if (node.has_visible_edge || (!node.in_a_rank && !neighbour)) return false;
  const bool on_axis = node.in_a_rank && neighbour && !neighbour->has_visible_edge;
  const bool left_out = is_bare && (on_axis || others_have_frames);
  if (left_out) sketch.warn("nodes with no frame and no visible edge are left out as captions");
  if (on_axis && !left_out) sketch.warn("nodes on a hidden chain may be captions, but are kept");
  return left_out;
}

void add_dot_elements(Agraph_t* graph, DotNodes& nodes, Sketch& sketch, Location start) {
  const bool frames = std::ranges::any_of(nodes_in(graph), has_frame);
  std::vector<std::string> labels;
  std::vector<std::string> names;  // igraph's, on nodes that it numbers
  for (Agnode_t* const node : nodes_in(graph)) {
    if (is_invisible(node) || is_caption(nodes[node], !has_frame(node), frames, sketch)) continue;
    if (*agnameof(node) == '%') start.fail("Graphviz drops ids that start with %; rename them");
    nodes[node].element = sketch.new_element(agnameof(node), start.line);
    labels.push_back(
        respelled(attribute(node, "label"), {"\\\\", "\\n", "&amp;"}, {"\\", "\n", "&"}));
    names.emplace_back(attribute(node, "name"));
  }
  if (!sketch.take_labels(names, "")) sketch.take_labels(labels, anonymous_node_prefix);
}

Sketch sketch_of_graph(Agraph_t* graph, Location start, const ReadOptions& options) {
  if (agisdirected(graph) == 0)
    start.fail("this graph is undirected, so it gives no order; write digraph { a -> b }");
  Sketch sketch(Format::dot, start);
  DotNodes nodes;
  mark_ranks(graph, nodes);
  const std::vector<Agedge_t*> edges = visible_edges(graph, nodes, sketch);
  add_dot_elements(graph, nodes, sketch, start);
  for (Agedge_t* const edge : edges) {
    if (!nodes[agtail(edge)].element || !nodes[aghead(edge)].element)
      start.fail(
          "the visible edge {} -> {} ends at an invisible node; give both style=invis, or neither",
          excerpt(agnameof(agtail(edge))), excerpt(agnameof(aghead(edge))));
    sketch.arc(*nodes[agtail(edge)].element, *nodes[aghead(edge)].element, start.line);
  }

  const auto points_back = [](Agedge_t* edge) { return attribute(edge, "dir") == "back"; };
  const Message remedy = "; " + suggest(Setting::dual) + " reverses it";
  if (std::ranges::any_of(edges, points_back)) {
    if (!std::ranges::all_of(edges, points_back))
      start.fail("some edges have dir=back and some have not; write each as lower -> upper");
    sketch.reading.notes.push_back("a -> b is a < b in spite of dir=back" + remedy);
    if (!options.reversed) sketch.warn(sketch.reading.notes.back());
  }
  const bool hangs = !edges.empty() && !is_listed(attribute(graph, "rankdir"), " BT LR RL ");
  if (hangs && !options.reversed && std::ranges::none_of(edges, has_arrowhead))
    sketch.warn("a -> b is a < b, but with no arrowheads the picture shows the dual" + remedy);
  if (std::ssize(edges) + std::ssize(sketch.names()) < agnedges(graph) + agnnodes(graph))
    sketch.reading.notes.emplace_back("what is invisible is left out");
  return sketch;
}

}  // namespace

Sketch read_dot(std::string_view text, Location start, const ReadOptions& options) {
  check_dot_limits(text, start);
  return with_dot_graph(text, start,
                        [&](Agraph_t* graph) { return sketch_of_graph(graph, start, options); });
}

}  // namespace pg
