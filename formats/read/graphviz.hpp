// Graphviz's parser keeps its state in globals, so its users take turns, from any thread.
#pragma once

#include <functional>
#include <string_view>

#include "formats/read/sketch.hpp"

struct Agraph_s;

namespace pg {

// Gives `read` the one graph of `text`, which begins at `start`. Throws InputError.
Sketch with_dot_graph(std::string_view text, Location start,
                      const std::function<Sketch(Agraph_s*)>& read);

}  // namespace pg
