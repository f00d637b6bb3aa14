#include "report/drawing/render.hpp"

#include <fmt/format.h>
#include <graphviz/gvc.h>

#include <cstdio>
#include <cstdlib>
#include <span>

#include "engine/base/errors.hpp"
#include "formats/read/graphviz.hpp"
#include "report/drawing/pdf.hpp"

namespace pg {
namespace {

// A graph with its layout, during one turn.
class LaidOutGraph {
 public:
  explicit LaidOutGraph(const std::string& dot) : graph_(turn_.read_graph(dot, {"drawing"})) {
    if (gvLayout(context(), graph(), "dot") == 0) return;
    throw ResourceError("Graphviz cannot lay out the drawing: " + turn_.first_complaint());
  }
  LaidOutGraph(const LaidOutGraph&) = delete;
  LaidOutGraph& operator=(const LaidOutGraph&) = delete;
  ~LaidOutGraph() { gvFreeLayout(context(), graph()); }

  Agraph_t* graph() const { return graph_.get(); }

  std::string rendered(const std::string& type) const {
    char* bytes = nullptr;
    std::size_t length = 0;
    std::FILE* const stream = ::open_memstream(&bytes, &length);
    if (stream == nullptr) throw std::bad_alloc();
    const bool drawn = gvRender(context(), graph(), type.c_str(), stream) == 0;
    std::fclose(stream);
    const std::unique_ptr<char, void (*)(void*)> owner(bytes, std::free);
    if (!drawn || length == 0) {
      throw ResourceError(
          fmt::format("Graphviz cannot draw {}: {}", type, turn_.first_complaint()));
    }
    return {bytes, length};
  }

 private:
  static GVC_t* context() {
    static GVC_t* const loaded = gvContext();  // with its plugins
    return loaded;
  }

  GraphvizTurn turn_;
  [[maybe_unused]] GVC_t* made_before_the_graph_ = context();  // it sets the nodes' default label
  GraphvizTurn::Graph graph_;
};

}  // namespace

GraphLayout lay_out_dot(const std::string& dot) {
  const LaidOutGraph laid_out(dot);
  Agraph_t* const graph = laid_out.graph();
  GraphLayout layout;
  for (Agnode_t* node = agfstnode(graph); node != nullptr; node = agnxtnode(graph, node)) {
    layout.nodes.push_back({{ND_coord(node).x, ND_coord(node).y},
                            POINTS_PER_INCH * ND_width(node),
                            POINTS_PER_INCH * ND_height(node)});
    for (Agedge_t* edge = agfstout(graph, node); edge != nullptr; edge = agnxtout(graph, edge)) {
      if (ED_spl(edge) == nullptr) throw ResourceError("Graphviz found no route for an edge");
      const bezier& curve = *ED_spl(edge)->list;
      std::vector<Place>& points = layout.edges.emplace_back();
      for (const pointf point : std::span(curve.list, curve.size)) {
        points.push_back({point.x, point.y});
      }
    }
  }
  return layout;
}

std::string render_dot(const std::string& dot, const std::string& type) {
  std::string file = LaidOutGraph(dot).rendered(type);
  return type == "pdf" ? undated_pdf(std::move(file)) : file;
}

}  // namespace pg
