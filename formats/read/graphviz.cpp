#include "formats/read/graphviz.hpp"

#include <dlfcn.h>
#include <fmt/format.h>
#include <graphviz/cgraph.h>

#include <algorithm>
#include <cstdio>
#include <memory>
#include <mutex>

#include "formats/text/strings.hpp"

namespace pg {
namespace {

using OwnedGraph = std::unique_ptr<Agraph_t, int (*)(Agraph_t*)>;

std::mutex turn_mutex;
std::string graphviz_messages;

// The function is there only under LeakSanitizer.
void tell_leak_sanitizer(const char* name) {
  if (void* const function = ::dlsym(RTLD_DEFAULT, name)) reinterpret_cast<void (*)()>(function)();
}

std::string first_complaint() {
  std::string_view all = graphviz_messages;
  std::string_view line = take_line(all);
  if (!take_prefix(line, "Error: ")) take_prefix(line, "Warning: ");
  return std::string(line);
}

// Reads to the end of the text, since the lexer would keep any rest for its next caller.
OwnedGraph parsed_graph(std::string text, Location start) {
  agseterrf([](char* message) {
    graphviz_messages += message;
    return 0;
  });
  graphviz_messages.clear();
  // A preprocessor line sets the line number in every version of Graphviz.
  text = fmt::format("# {}\n{}\n", std::clamp<std::size_t>(start.line, 1, 1'000'000'000), text);
  const std::unique_ptr<std::FILE, int (*)(std::FILE*)> stream(
      ::fmemopen(text.data(), text.size(), "r"), std::fclose);
  if (!stream) throw std::bad_alloc();
  OwnedGraph graph(agread(stream.get(), nullptr), agclose);
  while (graph && OwnedGraph(agread(stream.get(), nullptr), agclose)) continue;
  // Its warnings count too: "1a" is read as two nodes with no more than a warning.
  if (!graphviz_messages.empty()) start.at(0).fail("bad DOT: " + first_complaint());
  if (!graph) start.fail("bad DOT: expected one graph, such as digraph { a -> b }");
  return graph;
}

}  // namespace

Sketch with_dot_graph(std::string_view text, Location start,
                      const std::function<Sketch(Agraph_t*)>& read) {
  const std::lock_guard turn(turn_mutex);
  tell_leak_sanitizer("__lsan_disable");  // Graphviz never frees some tables
  const std::unique_ptr<const char, void (*)(const char*)> at_end("__lsan_enable",
                                                                  tell_leak_sanitizer);
  return read(parsed_graph(std::string(text), start).get());
}

}  // namespace pg
