// Writes literals, each on one line. JSON's strings are Python's too.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "formats/text/strings.hpp"
#include "formats/write/writers.hpp"

namespace pg {
namespace {

using Texts = std::vector<std::string>;

// Names hold no control characters but these two.
std::string json_string(std::string_view name) {
  std::string text = "\"";
  for (const char c : name) {
    if (is_one_of(c, "\"\\\n\t")) text += '\\';
    text += c == '\n' ? 'n' : c == '\t' ? 't' : c;
  }
  return text + '"';
}

// Numbers if all the names are numbers, as Sage and networkx users would have them.
Texts literal_names(const Texts& names, bool allow_numbers) {
  const auto is_number = [](const std::string& name) {
    const auto number = whole_number(name);
    return number && std::to_string(*number) == name && name.size() <= 15;
  };
  if (allow_numbers && std::all_of(names.begin(), names.end(), is_number)) return names;
  Texts strings;
  for (const std::string& name : names) strings.push_back(json_string(name));
  return strings;
}

std::string list_of(const Texts& items) { return fmt::format("[{}]", fmt::join(items, ", ")); }

Texts cover_lists(const Poset& poset, const Texts& names) {
  Texts lists;
  for (const ElementSet& covers : poset.upper_covers()) {
    Texts items;
    for (const Element e : covers) items.push_back(names[e]);
    lists.push_back(list_of(items));
  }
  return lists;
}

Texts cover_pairs(const Poset& poset, const Texts& names, std::string_view pattern) {
  Texts pairs;
  for (const auto [lower, upper] : poset.covers()) {
    pairs.push_back(fmt::format(fmt::runtime(pattern), names[lower], names[upper]));
  }
  return pairs;
}

std::string dict_literal(const NamedPoset& poset) {
  const Texts names = literal_names(poset.names, false);
  Texts entries = cover_lists(poset.order, names);
  for (Element e = 0; e < names.size(); ++e) entries[e] = names[e] + ": " + entries[e];
  return fmt::format("{{{}}}", fmt::join(entries, ", "));
}

// Pairs alone would lose a lone element; Sage's (elements, relations) keeps it.
std::string pairs_literal(const NamedPoset& poset) {
  const Texts names = literal_names(poset.names, true);
  std::string pairs = list_of(cover_pairs(poset.order, names, "[{}, {}]"));
  for (Element e = 0; e < names.size(); ++e) {
    if (is_lone(poset.order, e)) return fmt::format("({}, {})", list_of(names), pairs);
  }
  return pairs;
}

// networkx looks for "links" before version 3.6 and for "edges" since.
std::string node_link_literal(const NamedPoset& poset) {
  const Texts names = literal_names(poset.names, false);
  Texts nodes;
  for (const std::string& name : names) nodes.push_back(fmt::format(R"({{"id": {}}})", name));
  return fmt::format(
      R"({{"directed": true, "multigraph": false, "graph": {{}}, "nodes": {0}, "links": {1}, "edges": {1}}})",
      list_of(nodes),
      list_of(cover_pairs(poset.order, names, R"({{"source": {}, "target": {}}})")));
}

}  // namespace

std::string write_literal(const NamedPoset& poset, Format format) {
  if (format == Format::dict) return dict_literal(poset);
  if (format == Format::pairs) return pairs_literal(poset);
  if (format == Format::node_link) return node_link_literal(poset);
  Texts numbers;
  for (Element e = 0; e < poset.order.size(); ++e) numbers.push_back(std::to_string(e));
  if (format == Format::upper_covers) return list_of(cover_lists(poset.order, numbers));
  if (format == Format::lower_covers) return list_of(cover_lists(poset.order.dual(), numbers));
  return fmt::format("([{}],{})", fmt::join(cover_pairs(poset.order, numbers, "({},{})"), ","),
                     numbers.size());
}

}  // namespace pg
