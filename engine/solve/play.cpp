#include "engine/solve/play.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <utility>

#include "engine/base/errors.hpp"

namespace pg {
namespace {

std::string some_names(const std::vector<std::string>& names) {
  constexpr std::size_t most_shown = 8;
  if (names.empty()) return "the poset is empty";
  const auto end = names.begin() + std::min(names.size(), most_shown);
  return fmt::format("the elements are {}{}", fmt::join(names.begin(), end, ", "),
                     end == names.end() ? "" : ", ...");
}

}  // namespace

NamedPoset play_moves(NamedPoset poset, std::span<const std::string> moves, Quote quote) {
  ElementSet left = poset.order.elements();
  for (const std::string& move : moves) {
    const Element e = std::find(poset.names.begin(), poset.names.end(), move) - poset.names.begin();
    if (e == poset.names.size()) {
      throw InputError(quote(move) + " is not an element; " + some_names(poset.names));
    }
    if (!left.contains(e)) throw InputError("an earlier move has removed " + quote(move));
    left = poset.order.after(std::move(left), e);
  }
  NamedPoset rest{poset.order.induced(left), {}};
  for (const Element e : left) rest.names.push_back(std::move(poset.names[e]));
  return rest;
}

Element vertex_named(const std::vector<std::string>& names, const std::string& name, Quote quote) {
  const auto found = std::find(names.begin(), names.end(), name);
  if (found != names.end()) return found - names.begin();
  throw InputError(quote(name) + " is not a vertex; " +
                   (names.empty() ? "the graph is empty" : "the first is " + quote(names[0])));
}

std::vector<Element> token_path(const BitMatrix& successors, const std::vector<std::string>& names,
                                Element start, std::span<const std::string> moves, Quote quote) {
  std::vector<Element> path = {start};
  for (const std::string& move : moves) {
    const Element next = vertex_named(names, move, quote);
    if (!successors[path.back()].contains(next)) {
      throw InputError("no arc leads from " + quote(names[path.back()]) + " to " + quote(move));
    }
    if (std::find(path.begin(), path.end(), next) != path.end()) {
      throw InputError("the token has already visited " + quote(move));
    }
    path.push_back(next);
  }
  return path;
}

}  // namespace pg
