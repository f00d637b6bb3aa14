// The token never returns to a strong component that it has left, and finds later ones untouched.
// So a position is the token's vertex and the unvisited vertices of its component that it can still
// reach. An acyclic digraph has one position a vertex.
#include "engine/solve/geography.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <boost/graph/compressed_sparse_row_graph.hpp>
#include <boost/range/iterator_range_core.hpp>
#include <random>

#include "engine/base/tuning.hpp"
#include "engine/poset/graph_algorithms.hpp"
#include "engine/search/position_table.hpp"
#include "engine/search/workers.hpp"

namespace pg {
namespace {

struct Board {
  using SparseGraph =
      boost::compressed_sparse_row_graph<boost::directedS, boost::no_property, boost::no_property,
                                         boost::no_property, Element, Element>;

  Board(const BitMatrix& arcs, const ElementSet& unvisited, Element token)
      : successors(arcs), open(unvisited), component_of(strong_component_numbers(arcs, token)) {
    components.resize(*std::max_element(component_of.begin(), component_of.end()) + 1,
                      ElementSet(arcs.size()));
    for (const Element v : open) components[component_of[v]].insert(v);
    std::vector<std::pair<Element, Element>> listed;
    for (Element v = 0; v < arcs.size(); ++v) {
      const ElementSet inner = arcs[v] & components[component_of[v]];
      if (inner.size() > open.words().size()) continue;
      for (const Element next : inner) listed.emplace_back(v, next);
    }
    sparse = SparseGraph(boost::edges_are_sorted, listed.begin(), listed.end(), arcs.size());
  }

  const BitMatrix& successors;
  const ElementSet& open;
  std::vector<std::uint32_t> component_of;
  BitMatrix components;  // their open vertices
  // The arcs inside components, from vertices with so few that a list beats a row of bits.
  SparseGraph sparse;
};

class GeographyWorker {
 public:
  GeographyWorker(const Board& board, PositionTable& known, Budget& budget, Play play, int number)
      : board_(board),
        play_(play),
        known_(known),
        budget_(budget),
        memory_(budget),
        random_(number + 1) {}

  // The value after the move to each vertex; 0 where there is no move.
  std::vector<Nimber> run(Element token, const std::atomic<bool>& ended) {
    std::vector<Nimber> move_values(board_.successors.size());
    find_reach(token, board_.components[board_.component_of[token]]);
    push(token);
    for (std::uint64_t solved = 0;;) {
      if (ended) throw SearchEnded();
      Frame& frame = frames_.back();
      Element next = frame.untried.first(random_() % move_values.size());
      if (next == ElementSet::none) next = frame.untried.first();
      std::optional<Nimber> value;
      if (next != ElementSet::none) {
        frame.untried.erase(next);
        find_reach(next, same_component(frame.token, next)
                             ? frame.reach
                             : board_.components[board_.component_of[next]]);
        value = known_.find(key(next, reach_));
        if (!value) push(next);
      } else if (frames_.size() > 1) {
        next = frame.token;
        value = value_of(frame.options, play_);
        if (known_.insert(key(next, frame.reach), *value)) ++solved;
        if (solved == tuning::positions_between_reports)
          budget_.count_positions(std::exchange(solved, 0));
        frames_.pop_back();
      } else {
        return move_values;
      }
      if (!value) continue;
      frames_.back().options.insert(*value);
      if (frames_.size() == 1) move_values[next] = *value;
    }
  }

 private:
  struct Frame {
    Element token;
    ElementSet reach;
    ElementSet untried;
    NimberSet options;
  };

  bool same_component(Element a, Element b) const {
    return board_.component_of[a] == board_.component_of[b];
  }

  void push(Element token) {
    memory_.raise_to((frames_.size() + 1) * 3 * (sizeof(Frame) + reach_.words().size_bytes()));
    ElementSet moves = (board_.open - board_.components[board_.component_of[token]]) | reach_;
    moves &= board_.successors[token];
    frames_.push_back({token, reach_, std::move(moves), {}});
  }

  // Sets reach_ to the other vertices of `within` that the token can reach inside it.
  void find_reach(Element token, const ElementSet& within) {
    unreached_ = within;
    unreached_.erase(token);
    reach_ = unreached_;
    const auto arrive = [&](Element v) {
      unreached_.erase(v);
      queue_.push_back(v);
    };
    for (queue_ = {token}; !queue_.empty();) {
      const Element v = queue_.back();
      queue_.pop_back();
      const auto listed = boost::make_iterator_range(adjacent_vertices(v, board_.sparse));
      for (const Element next : listed) {
        if (unreached_.contains(next)) arrive(next);
      }
      if (!listed.empty()) continue;
      for (Element next = 0;
           (next = board_.successors[v].first_shared(unreached_)) != ElementSet::none;) {
        arrive(next);
      }
    }
    reach_ -= unreached_;
  }

  PositionTable::Key key(Element token, const ElementSet& reach) {
    key_ = {token};
    if (!reach.empty()) key_.insert(key_.end(), reach.words().begin(), reach.words().end());
    return key_;
  }

  const Board& board_;
  Play play_;
  PositionTable& known_;
  Budget& budget_;
  Reservation memory_;
  std::minstd_rand random_;
  std::vector<Frame> frames_;
  ElementSet reach_;
  ElementSet unreached_;
  std::vector<Element> queue_;
  std::vector<ElementSet::Word> key_;
};

}  // namespace

GeographySolution solve_geography(const BitMatrix& successors, std::span<const Element> path,
                                  const SolveOptions& options, const RunControl& control) {
  assert(!path.empty());
  ElementSet open = ElementSet::full(successors.size());
  for (const Element v : path) open.erase(v);
  Budget budget(options.memory, control);
  std::vector<Nimber> values;
  try {
    const Reservation memory(budget, 3 * matrix_bytes(successors.size()));
    const Board board(successors, open, path.back());
    PositionTable known(budget, control.thread_count());
    const Worker worker = [&](int number, const std::atomic<bool>& ended) {
      return GeographyWorker(board, known, budget, options.play, number).run(path.back(), ended);
    };
    values = control.run([&] { return first_answer(worker).value(); });
  } catch (const OverBudget&) {
    throw budget.error(fmt::format("the search of {} vertices", successors.size()),
                       budget.positions());
  }
  GeographySolution result;
  result.solution.play = options.play;
  for (const Element v : successors[path.back()] & open) {
    result.moves.push_back(v);
    result.solution.move_values.push_back(values[v]);
  }
  return result;
}

}  // namespace pg
