#include "formats/graphviz.hpp"

#include <fmt/format.h>
#include <graphviz/cgraph.h>
#include <graphviz/gvc.h>

#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <memory>
#include <mutex>
#include <unordered_map>

#include "engine/errors.hpp"
#include "formats/text/strings.hpp"

// Defined only under LeakSanitizer.
extern "C" [[gnu::weak, gnu::visibility("default")]] void __lsan_disable();
extern "C" [[gnu::weak, gnu::visibility("default")]] void __lsan_enable();

namespace posetgame {
namespace {

// One use of Graphviz: it has the lock, keeps Graphviz's messages off stderr, and excuses the
// tables that Graphviz never frees.
class GraphvizTurn {
 public:
  GraphvizTurn() {
    if (__lsan_disable != nullptr) __lsan_disable();
    messages.clear();
    agseterrf([](char* message) {
      messages += message;
      return 0;
    });
  }
  GraphvizTurn(const GraphvizTurn&) = delete;
  GraphvizTurn& operator=(const GraphvizTurn&) = delete;
  ~GraphvizTurn() {
    if (__lsan_enable != nullptr) __lsan_enable();
  }

  static inline std::string messages;

 private:
  static inline std::mutex mutex;
  std::lock_guard<std::mutex> lock_{mutex};
};

using GraphHandle = std::unique_ptr<Agraph_t, int (*)(Agraph_t*)>;

std::string first_complaint() {
  std::string_view all = GraphvizTurn::messages;
  std::string_view line = take_line(all);
  if (!take_prefix(line, "Error: ")) take_prefix(line, "Warning: ");
  return std::string(line);
}

// Reads to the end of the text, since the lexer would keep any rest for its next caller.
GraphHandle read_graph(std::string text, Place start) {
  // A preprocessor line sets the line number in every version of Graphviz.
  text = fmt::format("# {}\n{}\n", std::clamp<std::size_t>(start.line, 1, 1'000'000'000), text);
  const std::unique_ptr<std::FILE, int (*)(std::FILE*)> stream(
      ::fmemopen(text.data(), text.size(), "r"), std::fclose);
  if (!stream) throw std::bad_alloc();
  GraphHandle graph(agread(stream.get(), nullptr), agclose);
  bool more = false;
  while (graph && GraphHandle(agread(stream.get(), nullptr), agclose)) more = true;
  // Its warnings count too: "1a" is read as two nodes with no more than a warning.
  if (!GraphvizTurn::messages.empty()) start.at(0).fail("bad DOT: " + first_complaint());
  if (!graph || more) start.fail("bad DOT: expected one graph, such as digraph { a -> b }");
  return graph;
}

char* attribute(void* object, std::string name) { return agget(object, name.data()); }

bool attribute_has(void* object, const std::string& name, std::string_view word) {
  const char* const value = attribute(object, name);
  return value != nullptr && std::string_view(value).find(word) != std::string_view::npos;
}

// Made once, and only by a command that draws: it loads the plugins.
GVC_t* rendering_context() {
  static GVC_t* const context = gvContext();
  return context;
}

}  // namespace

DotGraph parse_dot(std::string_view text, Place start) {
  const GraphvizTurn turn;
  const GraphHandle handle = read_graph(std::string(text), start);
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

std::string render_dot(const std::string& dot, const std::string& type) {
  const GraphvizTurn turn;
  GVC_t* const context = rendering_context();
  GraphvizTurn::messages.clear();
  const GraphHandle graph = read_graph(dot, {"drawing"});
  char* bytes = nullptr;
  std::size_t length = 0;
  std::FILE* const stream = ::open_memstream(&bytes, &length);
  if (stream == nullptr) throw std::bad_alloc();
  const bool drawn = gvLayout(context, graph.get(), "dot") == 0 &&
                     gvRender(context, graph.get(), type.c_str(), stream) == 0;
  gvFreeLayout(context, graph.get());
  std::fclose(stream);
  const std::unique_ptr<char, void (*)(void*)> owner(bytes, std::free);
  if (!drawn || length == 0) {
    throw ResourceError(fmt::format("Graphviz cannot draw {}: {}", type, first_complaint()));
  }
  return {bytes, length};
}

}  // namespace posetgame
