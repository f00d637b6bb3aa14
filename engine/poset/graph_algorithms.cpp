#include "engine/poset/graph_algorithms.hpp"

#include <algorithm>
#include <bit>
#include <boost/graph/breadth_first_search.hpp>
#include <boost/graph/compressed_sparse_row_graph.hpp>
#include <boost/graph/max_cardinality_matching.hpp>
#include <boost/graph/strong_components.hpp>
#include <boost/graph/topological_sort.hpp>
#include <boost/iterator/counting_iterator.hpp>
#include <boost/iterator/iterator_facade.hpp>
#include <iterator>
#include <utility>

namespace pg {
namespace {

using VertexPair = std::pair<Element, Element>;
using VertexIndex = boost::typed_identity_property_map<Element>;

template <class Value>
auto by_vertex(std::vector<Value>& values) {
  return boost::make_iterator_property_map(values.begin(), VertexIndex());
}

// A bit matrix as an IncidenceGraph and a VertexListGraph. Only arcs into `targets` count, so a
// search that takes its visited vertices out of that set passes 64 useless arcs in one step.
struct MatrixGraph {
  class out_edge_iterator : public boost::iterator_facade<out_edge_iterator, VertexPair,
                                                          std::forward_iterator_tag, VertexPair> {
   public:
    out_edge_iterator() = default;
    out_edge_iterator(const MatrixGraph& graph, Element from) : graph_(&graph), from_(from) {
      seek(0);
    }

    VertexPair dereference() const { return {from_, to_}; }
    bool equal(const out_edge_iterator& other) const { return to_ == other.to_; }
    void increment() { seek(to_ + 1); }

   private:
    void seek(Element least) {
      const auto row = graph_->successors[from_].words();
      ElementSet::Word wanted = ~ElementSet::Word{0} << least % 64;
      for (std::size_t w = least / 64; w < row.size(); ++w, wanted = ~ElementSet::Word{0}) {
        if (const ElementSet::Word word = row[w] & graph_->targets.words()[w] & wanted) {
          to_ = w * 64 + std::countr_zero(word);
          return;
        }
      }
      to_ = ElementSet::none;
    }

    const MatrixGraph* graph_ = nullptr;
    Element from_ = 0;
    Element to_ = ElementSet::none;
  };

  struct traversal_category : boost::incidence_graph_tag, boost::vertex_list_graph_tag {};
  using directed_category = boost::directed_tag;
  using edge_parallel_category = boost::disallow_parallel_edge_tag;
  using vertex_descriptor = Element;
  using edge_descriptor = VertexPair;
  using vertex_iterator = boost::counting_iterator<Element>;
  using vertices_size_type = Element;
  using degree_size_type = std::size_t;
  static Element null_vertex() { return ElementSet::none; }

  friend Element source(VertexPair arc, const MatrixGraph&) { return arc.first; }
  friend Element target(VertexPair arc, const MatrixGraph&) { return arc.second; }
  friend Element num_vertices(const MatrixGraph& graph) { return graph.successors.size(); }
  friend std::pair<vertex_iterator, vertex_iterator> vertices(const MatrixGraph& graph) {
    return {vertex_iterator(0), vertex_iterator(num_vertices(graph))};
  }
  friend std::pair<out_edge_iterator, out_edge_iterator> out_edges(Element v,
                                                                   const MatrixGraph& graph) {
    return {{graph, v}, {}};
  }
  friend std::size_t out_degree(Element v, const MatrixGraph& graph) {
    return (graph.successors[v] & graph.targets).size();
  }

  const BitMatrix& successors;
  ElementSet targets = ElementSet::full(successors.size());
};

struct TreeRecorder : boost::default_bfs_visitor {
  void tree_edge(VertexPair arc, const MatrixGraph&) {
    previous[arc.second] = arc.first;
    unvisited.erase(arc.second);
  }

  std::vector<Element>& previous;
  ElementSet& unvisited;
};

// Edmonds' method keeps a list of the edges that it has yet to try, so it is given only a sparse
// part of the graph, which grows until the rest offers no augmenting path.
// Row r is vertex r, and column c is vertex size + c.
class SparseMatcher {
 public:
  explicit SparseMatcher(const BitMatrix& rows) : rows_(rows), size_(rows.size()) {}

  std::size_t run() {
    using Graph =
        boost::compressed_sparse_row_graph<boost::directedS, boost::no_property, boost::no_property,
                                           boost::no_property, Element, Element>;
    match_greedily();
    while (add_alternating_forest()) {
      const Graph graph(boost::edges_are_unsorted_multi_pass, arcs_.begin(), arcs_.end(),
                        2 * size_);
      boost::edmonds_augmenting_path_finder finder(graph, by_vertex(mate_), VertexIndex());
      while (finder.augment_matching()) continue;
      finder.get_current_matching(by_vertex(mate_));
    }
    return size_ - std::count(mate_.begin(), mate_.begin() + size_, ElementSet::none);
  }

 private:
  // Takes one of the row's columns out of `columns`, adds the edge and returns the column's vertex.
  Element add_edge_into(ElementSet& columns, Element row) {
    const Element column = rows_[row].first_shared(columns);
    if (column == ElementSet::none) return column;
    columns.erase(column);
    arcs_.insert(arcs_.end(), {{row, size_ + column}, {size_ + column, row}});
    return size_ + column;
  }

  // The rows with the least choice go first.
  void match_greedily() {
    std::vector<VertexPair> by_degree(size_);
    for (Element row = 0; row < size_; ++row) by_degree[row] = {rows_[row].size(), row};
    std::sort(by_degree.begin(), by_degree.end());
    ElementSet unmatched = ElementSet::full(size_);
    for (const auto& [degree, row] : by_degree) {
      mate_[row] = add_edge_into(unmatched, row);
      if (mate_[row] != ElementSet::none) mate_[mate_[row]] = row;
    }
  }

  // Returns whether it reaches an unmatched column; if not, the matching is largest (Berge). The
  // rows take turns, so that no tree takes all the columns.
  bool add_alternating_forest() {
    std::vector<Element> turns;
    for (Element row = 0; row < size_; ++row) {
      if (mate_[row] == ElementSet::none) turns.push_back(row);
    }
    ElementSet unreached = ElementSet::full(size_);
    bool can_augment = false;
    for (std::size_t i = 0; i < turns.size(); ++i) {
      const Element row = turns[i];
      const Element column = add_edge_into(unreached, row);
      if (column == ElementSet::none) continue;
      if (mate_[column] == ElementSet::none) {
        can_augment = true;
      } else {
        turns.insert(turns.end(), {mate_[column], row});
      }
    }
    return can_augment;
  }

  const BitMatrix& rows_;
  Element size_;
  std::vector<Element> mate_ = std::vector<Element>(2 * size_, ElementSet::none);
  std::vector<VertexPair> arcs_;  // each edge in both directions
};

}  // namespace

std::vector<Element> shortest_path_tree(const BitMatrix& successors, Element root) {
  MatrixGraph graph{successors};
  std::vector<Element> previous(successors.size(), ElementSet::none);
  previous[root] = root;
  std::vector<boost::default_color_type> colours(successors.size(), boost::white_color);
  boost::queue<Element> queue;
  boost::breadth_first_visit(graph, root, queue, TreeRecorder{{}, previous, graph.targets},
                             by_vertex(colours));
  return previous;
}

std::vector<int> longest_paths(const BitMatrix& successors) {
  std::vector<Element> sinks_first;
  std::vector<boost::default_color_type> colours(successors.size());
  const MatrixGraph graph{successors};
  boost::topological_sort(graph, std::back_inserter(sinks_first),
                          boost::color_map(by_vertex(colours)));
  std::vector<int> length(successors.size(), 1);
  for (const Element v : sinks_first) {
    for (const Element next : successors[v]) length[v] = std::max(length[v], length[next] + 1);
  }
  return length;
}

std::vector<std::uint32_t> strong_component_numbers(const BitMatrix& successors, Element root) {
  MatrixGraph graph{successors};
  const std::vector<Element> tree = shortest_path_tree(successors, root);
  for (Element v = 0; v < tree.size(); ++v) {
    if (tree[v] == ElementSet::none) graph.targets.erase(v);
  }
  std::vector<std::uint32_t> numbers(successors.size());
  std::vector<boost::default_color_type> colours(successors.size());
  boost::strong_components(graph, by_vertex(numbers),
                           boost::color_map(by_vertex(colours)).vertex_index_map(VertexIndex()));
  return numbers;
}

std::size_t largest_matching(const BitMatrix& rows) { return SparseMatcher(rows).run(); }

}  // namespace pg
