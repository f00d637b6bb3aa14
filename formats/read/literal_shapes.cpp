// Reads the poset that a literal describes, by the first shape in the table that it fits.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <set>

#include "formats/read/headings.hpp"
#include "formats/read/literal.hpp"
#include "formats/text/strings.hpp"

namespace pg {
namespace {

using Kind = Literal::Kind;

const Literal* nodes_of(const Literal& v) { return v.find({"nodes", "vertices", "elements"}); }
const Literal* links_of(const Literal& v) {
  return v.find({"links", "edges", "covers", "relations", "cover_relations"});
}

bool is_dict(const Literal& v) { return v.is_dict(); }
bool is_empty(const Literal& v) { return v.items.empty(); }
bool is_nothing(const Literal& v) {
  return v.kind == Kind::word && (is_listed(v.text, " None null ") || lower_case(v.text) == "nan");
}

// (a, b), a -> b, Sage's (a, b, None), networkx's (a, b, {...}), or {"source": a, "target": b}.
bool is_pair(const Literal& v) {
  if (v.is_dict()) return v.find({"source"}) && v.find({"target"});
  // a -> {b, c} would be a list of covers.
  if (v.kind == Kind::rule) return v.items[0].is_scalar() == v.items[1].is_scalar();
  const bool has_label = v.items.size() == 3 && (v.items[2].is_dict() || is_nothing(v.items[2]));
  return v.is_sequence() && (v.items.size() == 2 || has_label);
}

// A pair to Mathematica and Macaulay2, but a set without an order to Python and Sage.
bool is_braced_pair(const Literal& v) { return v.kind == Kind::set && v.items.size() == 2; }
bool is_braced_pairs(const Literal& v) { return !is_empty(v) && v.all(is_braced_pair); }
bool is_pairs(const Literal& v) { return v.is_list() && v.all(is_pair); }
bool is_lists(const Literal& v) { return v.is_list() && v.all(&Literal::is_list); }
bool is_empty_lists(const Literal& v) { return is_lists(v) && v.all(is_empty); }
bool is_gaps(const Literal& v) { return v.notation == Notation::gap; }
bool is_sages(const Literal& v) { return v.notation == Notation::sage; }
bool is_sages_lists(const Literal& v) {
  return is_sages(v) && v.is_sequence() && v.items.size() > 2 && is_lists(v);
}
bool is_edges(const Literal& v) { return has_braced_lists(v.notation); }

bool is_bit_square(const Literal& v) {
  const auto is_bit = [](const Literal& e) { return e.kind == Kind::word && matrix_entry(e.text); };
  const auto is_row = [&](auto& r) { return r.items.size() == v.items.size() && r.all(is_bit); };
  return is_lists(v) && !is_empty(v) && v.all(is_row);
}

bool is_findstat(const Literal& v) {
  if (!v.is_sequence() || v.items.size() != 2 || v.items[1].kind != Kind::word) return false;
  return v.items[0].is_sequence() || v.notation == Notation::maple;
}

// An item of a list of posets: FindStat's ([covers], size) or Maple's {[a, b], ...}.
bool is_whole_poset(const Literal& v) {
  if (is_findstat(v)) return v.items[0].kind == Kind::list && is_pairs(v.items[0]);
  return v.kind == Kind::set && is_pairs(v) && !is_empty(v) && v.items[0].kind == Kind::list;
}

// (elements, relations), as against two pairs or two lists of covers.
bool is_elements_and_pairs(const Literal& v) {
  if (!v.is_sequence() || v.items.size() != 2) return false;
  if (is_edges(v)) return v.kind == Kind::tuple;
  if (!v.items[0].is_list() || !is_pairs(v.items[1])) return false;
  const bool is_plain = !is_empty(v.items[1]) && v.items[0].all(&Literal::is_scalar);
  return is_sages(v) || (v.items[1].kind == Kind::list && (v.kind == Kind::tuple || is_plain));
}

bool is_node_link(const Literal& v) {
  const Literal* const links = links_of(v);
  if (!links || !links->is_sequence()) return false;
  if (!is_empty(*links)) return !links->items[0].is_scalar();
  // A dict of covers may have elements named "nodes" and "edges".
  const auto is_no_key = [&](const Literal& node) { return !v.find({node.text}); };
  return nodes_of(v) &&
         (v.find({"directed"}) || (v.items.size() == 4 && nodes_of(v)->all(is_no_key)));
}

// pandas' {"source": [...], "target": [...]}.
std::optional<PairColumns> columns_of(const Literal& dict) {
  Row keys;
  for (std::size_t i = 1; dict.is_dict() && i < dict.items.size(); i += 2) {
    const Literal& column = dict.items[i];
    if (column.kind != Kind::list || is_empty(column) ||
        column.items.size() != dict.items[1].items.size())
      return std::nullopt;
    keys.cells.push_back({dict.items[i - 1].text});
  }
  return columns_named_by(keys);
}
bool is_table(const Literal& v) { return !is_sages(v) && columns_of(v); }

// Keys such as "nodes"; or columns, which are as long, and repeat a name or are unlike their keys.
// Where every element has a key, only the repeats leave a doubt.
bool has_fields(const Literal& dict, bool all_have_keys) {
  if (!all_have_keys && (nodes_of(dict) || links_of(dict) || dict.find({"data"}))) return true;
  if (dict.find({"columns"}) && dict.find({"index"}) && dict.find({"data"})) return true;
  bool is_odd = false;
  for (std::size_t i = 0; i < dict.items.size(); i += 2) {
    const auto& [key, list] = std::tie(dict.items[i].text, dict.items[i + 1].items);
    if (list.size() < 2 || list.size() != dict.items[1].items.size()) return false;
    std::set<std::string_view> distinct;
    for (const Literal& cell : list)
      is_odd |= cell.is_scalar() && !distinct.insert(cell.text).second;
    is_odd |= !all_have_keys && (is_wordy(key) || is_listed(key, " u i ") ||
                                 (!real_number(key) && real_number(list[0].text)));
  }
  return is_odd && dict.items.size() > 2;
}

// networkx's {cover: {attribute: value}}.
bool is_dict_of_attributes(const Literal& v) {
  const auto is_flat = [](auto& part) { return part.is_dict() && part.all(&Literal::is_scalar); };
  return 2 * std::ranges::count_if(v.items, is_flat) == std::ssize(v.items);
}

// Python's order.
bool sorts_before(const Literal& a, const Literal& b) {
  if (a.text == b.text) return std::ranges::lexicographical_compare(a.items, b.items, sorts_before);
  const auto number = [](auto& v) { return real_number(v.kind == Kind::word ? v.text : ""); };
  return std::pair(number(a), a.text) < std::pair(number(b), b.text);
}

// GAP gives every element of a partial order a loop. Only some loops are a sign of miscounting.
bool has_stray_loops(const Literal& lists, std::size_t number) {
  std::set<bool> kinds;
  for (const Literal& list : lists.items)
    kinds.insert(std::ranges::count(list.items, std::to_string(number++), &Literal::text) > 0);
  return kinds.size() > 1;
}

bool may_count_from_one(const Literal& lists) {
  const auto lacks_zero = [](auto& list) {
    return list.all([](auto& e) { return e.text != "0"; });
  };
  return !lists.all(is_empty) && lists.all(lacks_zero) && !has_stray_loops(lists, 1);
}

class ShapeReader {
 public:
  ShapeReader(Format format, Notation notation, Location start, const ReadOptions& options)
      : sketch(format, start), notation_(notation), start_(start), options_(options) {}

  void pairs(const Literal& v) {
    if (is_sages(v) && !is_empty(v) && v.items.size() < 3)
      sketch.warn("this is none of Sage's forms, and is read as a list of pairs");
    if (v.items.size() > 1) expect(spelling(v.items[0]) != "(source, target)", v, "no header");
    if (v.kind == Kind::tuple && v.items.size() == 1)
      expect(v.items[0].kind != Kind::list, v, "a size after the covers");
    add_pairs(v);
    sketch.sort_if_numeric();
  }

  // Sage adds what the pairs mention to the elements.
  void elements_and_pairs(const Literal& v) {
    declare(v.items[0], is_sages(v) || is_empty(v.items[0]));
    add_pairs(v.items[1]);
    if (is_empty(v.items[0])) sketch.sort_if_numeric();
  }

  void columns(const Literal& v) {
    const std::vector<Literal>& lower = v.items[2 * columns_of(v)->lower + 1].items;
    const std::vector<Literal>& upper = v.items[2 * columns_of(v)->upper + 1].items;
    for (std::size_t i = 0; i < lower.size(); ++i) add_pair(lower[i], upper[i]);
    sketch.sort_if_numeric();
  }

  void findstat(const Literal& v) {
    expect(is_findstat(v), v, "([covers], size)");
    const auto count = whole_number(v.items[1].text);
    expect(count.has_value(), v.items[1], "a size from 0 to " + std::to_string(max_elements));
    sketch.add_numbered(*count,
                        options_.first_index.value_or(notation_ == Notation::maple ? 1 : 0));
    add_pairs(v.items[0]);
  }

  void node_link(const Literal& v) {
    const Literal* const links = links_of(v);
    const Literal* const nodes = nodes_of(v);
    expect(links != nullptr, v, R"(an object with "nodes", and "links" or "edges")");
    if (const Literal* const flag = v.find({"directed"}); flag && matrix_entry(flag->text) != true)
      start_.at(flag->line).fail(R"(this graph is undirected; a poset needs "directed": true)");
    if (nodes) declare(*nodes, false);
    for (std::size_t i = 0; i < v.items.size(); i += 2) {
      const Literal& list = v.items[i + 1];
      if (&list == links || &list == nodes || !list.is_sequence() || is_empty(list)) continue;
      const std::string& key = v.items[i].text;
      expect(key == "graph" || (key == "edges" && spelling(list) == spelling(*links)), v.items[i],
             key == "edges" ? "the same list as the links"
                            : "no list but those of the nodes and the links");
    }
    // Without a list of nodes, a size would be the only trace of lone elements.
    const Literal* const size = v.find({"n", "size"});
    if (size) expect(nodes != nullptr, *size, R"(a list of "nodes" in place of a size)");
    add_pairs(*links);
  }

  void dict(const Literal& v) {
    expect(v.is_dict(), v, "a dict of covers");
    bool has_plain_keys = !is_sages(v);  // so that a list among the covers is no name
    for (std::size_t i = 0; i < v.items.size(); i += 2) {
      sketch.new_element(name(v.items[i]), v.items[i].line);
      has_plain_keys &= v.items[i].is_scalar();
    }
    for (std::size_t i = 1; i < v.items.size(); i += 2) {
      const Literal& covers = v.items[i];
      if (covers.is_dict() ? !is_dict_of_attributes(covers)
                           : has_plain_keys && !covers.all(&Literal::is_scalar))
        start_.at(covers.line)
            .fail(
                "this dict holds rows or weights, not covers; pandas' tables are not read, so "
                "convert one with DataFrame.to_csv(NEW)");
      add_covers(i / 2, covers);
    }
    if (!options_.format && !is_sages(v) &&
        has_fields(v, 2 * sketch.names().size() == v.items.size()))
      start_.fail("these keys may be fields; save a table as CSV, or give every element a key");
  }

  void lists(const Literal& v) {
    expect(v.is_list(), v, "a list of lists of covers");
    const std::size_t first = options_.first_index.value_or(is_gaps(v) ? 1 : 0);
    sketch.add_numbered(v.items.size(), first);
    for (Element e = 0; e < v.items.size(); ++e) add_covers(e, v.items[e]);
    if (is_gaps(v)) return;
    if (has_stray_loops(v, first))
      sketch.warn("some lists hold their own number; is the first index right?");
    if (options_.first_index || !may_count_from_one(v)) return;
    const Message doubt =
        "the lists may count from 1; if so, give " + suggest(Setting::first_index, 1);
    has_stray_loops(v, 0) ? start_.fail(doubt) : sketch.warn(doubt);
  }

  // If the lists mention as many elements as there are lists, they belong to those, in sorted
  // order. Otherwise they belong to 0, 1, ..., and whatever else they mention is maximal.
  void sages_lists(const Literal& v) {
    if (options_.first_index) return lists(v);
    std::set<Literal, decltype(&sorts_before)> mentioned(sorts_before);
    for (const Literal& list : v.items) mentioned.insert(list.items.begin(), list.items.end());
    const bool are_owners = mentioned.size() == v.items.size();
    auto owner = mentioned.begin();
    for (Element e = 0; e < v.items.size(); ++e)
      sketch.new_element(are_owners ? name(*owner++) : std::to_string(e), v.line);
    for (Element e = 0; e < v.items.size(); ++e) add_covers(e, v.items[e]);
    sketch.sort_if_numeric();
  }

  void square(const Literal& v) {
    expect(is_bit_square(v) || (v.is_sequence() && is_empty(v)), v, "a square matrix of 0 and 1");
    sketch.add_numbered(v.items.size());
    for (Element from = 0; from < v.items.size(); ++from) {
      for (Element to = 0; to < v.items.size(); ++to) {
        if (*matrix_entry(v.items[from].items[to].text)) sketch.arc(from, to, v.items[from].line);
      }
    }
  }

  // Sage's element_labels: a dict, or a list in the order of the elements' numbers.
  void relabel(const Literal& v) {
    const bool is_list = v.is_sequence() && v.items.size() == sketch.names().size();
    expect(v.is_dict() || (is_list && sketch.sort_if_numeric()), v, "a label for each element");
    std::vector<std::string> names = sketch.names();
    for (std::size_t i = 0; is_list && i < names.size(); ++i) names[i] = name(v.items[i]);
    for (std::size_t i = 0; !is_list && i < v.items.size(); i += 2) {
      if (sketch.has(name(v.items[i]))) names[element(v.items[i])] = name(v.items[i + 1]);
    }
    sketch.rename(names);
  }

  Sketch sketch;

 private:
  void expect(bool holds, const Literal& v, std::string_view what) const {
    if (!holds) start_.at(v.line).fail("expected {}, but found {}", what, excerpt(spelling(v)));
  }

  // As Python prints it, less the quotes. JSON turns tuples into lists, so both get "(...)".
  std::string spelling(const Literal& v) const {
    if (v.kind == Kind::word) return std::string(without_zero_fraction(v.text));
    if (v.is_scalar()) return v.text;
    std::vector<std::string> parts;
    for (const Literal& item : v.items) parts.push_back(spelling(item));
    if (v.kind == Kind::set && !has_braced_lists(notation_)) std::ranges::sort(parts);
    const std::string inside =
        fmt::to_string(fmt::join(parts, v.kind == Kind::rule ? " -> " : ", "));
    return v.is_sequence() ? '(' + inside + ')' : '{' + inside + '}';
  }

  std::string name(const Literal& v) const {
    expect(!is_nothing(v) && (v.is_scalar() || v.is_list()), v, "the name of an element");
    return spelling(v);
  }

  Element element(const Literal& v) { return sketch.element(name(v), v.line); }

  void declare(const Literal& elements, bool is_open) {
    expect(elements.is_list(), elements, "a list of elements");
    for (const Literal& node : elements.items) {
      const Literal& id = node.find({"id", "name"}) ? *node.find({"id", "name"}) : node;
      if (!is_open || !sketch.has(name(id))) sketch.new_element(name(id), node.line);
    }
    if (!is_open) sketch.close();
  }

  void add_pair(const Literal& lower, const Literal& upper) {
    // As in the items of a dict of covers, or of a sparse matrix.
    const bool is_item = lower.is_scalar() ? upper.kind == Kind::list || upper.kind == Kind::set
                                           : is_pair(lower) && real_number(upper.text);
    if (is_item && notation_ == Notation::none &&
        !(sketch.has(name(lower)) && sketch.has(name(upper))))
      start_.at(upper.line).fail("this may be a key with its value, not a pair; quote a name");
    const Element from = element(lower);
    sketch.arc(from, element(upper), upper.line);
  }

  void add_pairs(const Literal& pairs) {
    expect(pairs.is_list(), pairs, "a list of pairs");
    const bool is_graph = notation_ == Notation::mathematica;  // where {a, b} is undirected
    const bool takes_braces = sketch.reading.format == Format::pairs && notation_ != Notation::sage;
    for (const Literal& v : pairs.items) {
      expect(!is_graph || v.kind == Kind::rule, v, "a -> b, as other edges are undirected");
      expect(is_pair(v) || (is_braced_pair(v) && takes_braces), v, "a pair");
      // In these languages {1, 2} and {2, 1} are two names.
      if (v.kind == Kind::rule || v.kind == Kind::set) notation_ = Notation::macaulay;
      if (v.is_dict()) add_pair(*v.find({"source"}), *v.find({"target"}));
      if (!v.is_dict()) add_pair(v.items[0], v.items[1]);
    }
  }

  // In networkx's dict of dicts, the keys are the covers.
  void add_covers(Element e, const Literal& v) {
    expect(v.is_list() || (v.is_dict() && is_dict_of_attributes(v)), v, "a list of covers");
    const bool down = sketch.reading.format == Format::lower_covers;
    for (std::size_t i = 0; i < v.items.size(); i += v.is_dict() ? 2 : 1) {
      const Element other = element(v.items[i]);
      sketch.arc(down ? other : e, down ? e : other, v.items[i].line);
    }
  }

  Notation notation_;
  Location start_;
  const ReadOptions& options_;
};

struct Shape {
  Format format;
  bool (*fits)(const Literal&);
  void (ShapeReader::*read)(const Literal&);
  // If the shape could mean something else, the format must be given: this one or the rival.
  std::string_view doubt{};
  std::optional<Format> rival{};
};

const std::array<Shape, 16> shapes = {{
    {Format::pairs, is_table, &ShapeReader::columns,
     "the keys of this dict may be the columns of a table or elements; ", Format::dict},
    {Format::node_link, is_node_link, &ShapeReader::node_link},
    {Format::dict, is_dict, &ShapeReader::dict},
    {Format::upper_covers, is_dict, &ShapeReader::dict},
    {Format::lower_covers, is_dict, &ShapeReader::dict},
    {Format::upper_covers, is_gaps, &ShapeReader::lists},
    {Format::upper_covers, is_sages_lists, &ShapeReader::sages_lists},
    {Format::findstat, is_findstat, &ShapeReader::findstat},
    {Format::pairs, is_elements_and_pairs, &ShapeReader::elements_and_pairs},
    {Format::pairs, is_edges, &ShapeReader::pairs},
    {Format::matrix, is_bit_square, &ShapeReader::square},
    {Format::pairs, is_braced_pairs, &ShapeReader::pairs,
     "braces may hold sets, which have no order; if {a, b} means a < b, "},
    // Lists of covers are never all of length 2: a maximal element has none.
    {Format::pairs, is_pairs, &ShapeReader::pairs},
    {Format::upper_covers, is_empty_lists, &ShapeReader::lists},
    {Format::upper_covers, is_lists, &ShapeReader::lists,
     "these lists are not all pairs, and may hold each element's upper or lower covers; ",
     Format::lower_covers},
    {Format::lower_covers, is_lists, &ShapeReader::lists},
}};

// Where no shape of a given format fits, the reader of its last one says what is wrong.
const Shape& shape_of(const Literal& literal, std::optional<Format> format, Location start) {
  if (literal.is_list() && !is_empty(literal) && literal.all(is_whole_poset))
    start.fail(list_of_posets);
  const Shape* last = nullptr;
  for (const Shape& shape : shapes) {
    if (format && format != shape.format) continue;
    last = &shape;
    if (!shape.fits(literal)) continue;
    if (format || shape.doubt.empty()) return shape;
    Message message = std::string(shape.doubt) + "give " + suggest(shape.format);
    if (shape.rival) message += " or " + suggest(*shape.rival);
    if (shape.format == Format::upper_covers && may_count_from_one(literal))
      message += ", and " + suggest(Setting::first_index, 1) + " if they count from 1";
    start.fail(message);
  }
  if (format && last != nullptr) return *last;
  start.fail(
      "this literal is no poset; expected a dict of covers, a list of pairs, ([covers], size) or "
      "node-link data; for one pair a line give " +
      suggest(Format::pairs) + ", and for lone elements " + suggest(Format::relations));
}

}  // namespace

Sketch read_literal(std::string_view text, Location start, const ReadOptions& options) {
  auto [literal, labels] = parse_literal(text, start);
  const Shape& shape = shape_of(literal, options.format, start);
  ShapeReader reader(shape.format, literal.notation, start, options);
  (reader.*shape.read)(literal);
  if (labels && !is_nothing(*labels)) reader.relabel(*labels);
  if (!options.format && shape.format == Format::matrix && literal.items.size() == 2 &&
      real_number(literal.items[0].items[0].text))
    check_not_two_pairs(reader.sketch, start);
  return std::move(reader.sketch);
}

}  // namespace pg
