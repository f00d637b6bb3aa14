// What every reader makes: named elements and arcs, each arc with the line that gave it. A sketch
// becomes a poset by transitive closure, or stays a directed graph.
#pragma once

#include <optional>
#include <string>
#include <unordered_map>
#include <vector>

#include "engine/base/location.hpp"
#include "engine/poset/poset.hpp"
#include "formats/read/format.hpp"

namespace pg {

// How a file was understood.
struct Reading {
  Format format = Format::digraph6;
  std::vector<Message> notes{};     // what was skipped or assumed: "line 1 is a title"
  std::vector<Message> warnings{};  // of guesses and likely slips: "source: warning: ..."

  // Says each thing once.
  void warn(std::string_view source, const Message& doubt);
};

// A directed graph as a file gives it: nothing is closed, and loops and cycles are kept.
struct NamedDigraph {
  std::vector<ElementSet> successors;
  std::vector<std::string> names;  // unique
  Reading reading{};
};

class Sketch {
 public:
  // `start` is where the description begins.
  Sketch(Format format, Location start) : reading{format}, start_(start) {}
  // With all its arcs at once. Without names, the elements are "0", "1", ...
  Sketch(Format format, Location start, std::vector<ElementSet> successors,
         std::vector<std::string> names = {});

  // The element of this name, which is added if it is new. For new_element it must be.
  Element element(const std::string& name, std::size_t line);
  Element new_element(const std::string& name, std::size_t line);
  // From now on, a new name is an error; `hint` ends its message.
  void close(const Message& hint = {}) { closed_ = hint; }
  // Adds `count` elements, named by the numbers from `first` on, and closes.
  void add_numbered(std::size_t count, std::size_t first = 0);
  bool has(const std::string& name) const { return elements_.contains(name); }
  const std::vector<std::string>& names() const { return names_; }

  // A loop is no contradiction unless it is `strict`, as in "a < a".
  void arc(Element from, Element to, std::size_t line, bool strict = false);
  // Puts the elements in numerical order, if every name is a whole number.
  bool sort_if_numeric();
  void rename(const std::vector<std::string>& names);
  // Exporters number their nodes ("n0", "n1", ...) and put the names in labels. Renames the
  // elements if the labels are distinct, and the names are numbers after any given prefix.
  bool take_labels(const std::vector<std::string>& labels, std::optional<std::string_view> prefix);
  void warn(const Message& doubt) { reading.warn(start_.source, doubt); }

  // Throws InputError that shows a cycle and the line that closes it.
  NamedPoset to_poset() &&;
  NamedDigraph to_digraph() && {
    return {take_successors(), std::move(names_), std::move(reading)};
  }

  Reading reading;

 private:
  struct Arc {
    Element from;
    Element to;
    std::uint32_t line;  // counted from the start
    bool strict;
  };

  std::vector<ElementSet> take_successors();
  [[noreturn]] void refuse_cycle(std::vector<Element> cycle) const;

  Location start_;
  std::vector<std::string> names_;
  std::unordered_map<std::string, Element> elements_;
  std::optional<Message> closed_;
  std::vector<Arc> arcs_;
  std::vector<ElementSet> matrix_;  // in place of `arcs_`, if they came at once
};

// These throw InputError past the limits.
void check_element_count(std::size_t count, Location place);
void check_nesting(std::size_t depth, Location place);

}  // namespace pg
