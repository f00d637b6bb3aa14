// Access to Graphviz's graphs, for the DOT reader. Graphviz keeps its state in
// globals, so its users take turns; they may come from any thread.
#pragma once

#include <memory>
#include <mutex>
#include <string>

#include "engine/base/location.hpp"

struct Agraph_s;

namespace pg {

// One use of Graphviz: it has the lock, keeps Graphviz's messages off stderr, and excuses the
// tables that Graphviz never frees.
class GraphvizTurn {
 public:
  using Graph = std::unique_ptr<Agraph_s, int (*)(Agraph_s*)>;

  GraphvizTurn();
  ~GraphvizTurn();

  // `text` holds one graph and begins at `start`. Throws InputError.
  Graph read_graph(std::string text, Location start) const;

 private:
  std::lock_guard<std::mutex> lock_;
};

}  // namespace pg
