#include "report/render.hpp"

#include <fmt/format.h>
#include <graphviz/gvc.h>

#include <cstdio>
#include <cstdlib>

#include "engine/base/errors.hpp"
#include "formats/graphviz.hpp"

namespace pg {

std::string render_dot(const std::string& dot, const std::string& type) {
  const GraphvizTurn turn;
  static GVC_t* const context = gvContext();  // loads the plugins
  const GraphvizTurn::Graph graph = turn.read_graph(dot, {"drawing"});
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
    throw ResourceError(fmt::format("Graphviz cannot draw {}: {}", type, turn.first_complaint()));
  }
  return {bytes, length};
}

}  // namespace pg
