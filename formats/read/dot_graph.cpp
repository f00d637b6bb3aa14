#include "formats/read/dot_graph.hpp"

#include <graphviz/cgraph.h>

#include <unordered_map>

#include "formats/graphviz.hpp"

namespace pg {
namespace {

char* attribute(void* object, std::string name) { return agget(object, name.data()); }

bool attribute_has(void* object, const std::string& name, std::string_view word) {
  const char* const value = attribute(object, name);
  return value != nullptr && std::string_view(value).find(word) != std::string_view::npos;
}

}  // namespace

DotGraph parse_dot(std::string_view text, Location start) {
  const GraphvizTurn turn;
  const GraphvizTurn::Graph handle = turn.read_graph(std::string(text), start);
  Agraph_t* const graph = handle.get();
  DotGraph result;
  result.directed = agisdirected(graph) != 0;
  std::unordered_map<Agnode_t*, std::size_t> number;
  for (Agnode_t* node = agfstnode(graph); node != nullptr; node = agnxtnode(graph, node)) {
    number[node] = result.nodes.size();
    result.nodes.push_back({agnameof(node), {}, attribute_has(node, "style", "invis")});
    char* const label = attribute(node, "label");
    // "\N", the id, is the default once anything has been drawn.
    if (label != nullptr && aghtmlstr(label) == 0 && std::string_view(label) != "\\N") {
      result.nodes.back().label = label;
    }
  }
  for (Agnode_t* node = agfstnode(graph); node != nullptr; node = agnxtnode(graph, node)) {
    for (Agedge_t* edge = agfstout(graph, node); edge != nullptr; edge = agnxtout(graph, edge)) {
      result.edges.push_back({number[node], number[aghead(edge)],
                              attribute_has(edge, "style", "invis"),
                              attribute_has(edge, "dir", "back")});
    }
  }
  return result;
}

}  // namespace pg
