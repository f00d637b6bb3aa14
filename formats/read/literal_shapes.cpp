// Reads the poset that a literal describes. Its shape tells the format, except for lists of
// covers, which may go up or down.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "formats/read/headings.hpp"
#include "formats/read/literal.hpp"
#include "formats/read/readers.hpp"
#include "formats/text/strings.hpp"

namespace pg {
namespace {

using Kind = Literal::Kind;

template <class Test>
bool all_items(const Literal& literal, Test test) {
  return std::all_of(literal.items.begin(), literal.items.end(), test);
}

bool is_collection(const Literal& literal) {
  return literal.is_sequence() || literal.kind == Kind::set;
}

const Literal* find_any(const Literal& dict, std::initializer_list<std::string_view> keys) {
  for (const std::string_view key : keys) {
    if (const Literal* const value = dict.find(key)) return value;
  }
  return nullptr;
}
const Literal* nodes_of(const Literal& dict) {
  return find_any(dict, {"nodes", "vertices", "elements"});
}
const Literal* links_of(const Literal& dict) {
  return find_any(dict, {"links", "edges", "covers", "relations", "cover_relations"});
}

// (a, b), or networkx's (a, b, {attributes}), or {"source": a, "target": b}.
bool is_pair(const Literal& item) {
  if (item.kind == Kind::dict)
    return item.find("source") != nullptr && item.find("target") != nullptr;
  return item.is_sequence() &&
         (item.items.size() == 2 || (item.items.size() == 3 && item.items[2].kind == Kind::dict));
}

// A pair to Mathematica and Macaulay2, but a set without an order to Python and Sage.
bool is_braced_pair(const Literal& item) {
  return item.kind == Kind::set && item.items.size() == 2;
}

bool is_bit_square(const Literal& literal) {
  const auto is_entry = [](const Literal& item) {
    return item.kind == Kind::word && matrix_entry(item.text);
  };
  return is_collection(literal) && !literal.items.empty() &&
         all_items(literal, [&](const Literal& row) {
           return is_collection(row) && row.items.size() == literal.items.size() &&
                  all_items(row, is_entry);
         });
}

bool is_findstat(const Literal& literal) {
  return literal.is_sequence() && literal.items.size() == 2 && literal.items[0].is_sequence() &&
         literal.items[1].kind == Kind::word;
}

// Sage's (elements, relations), as against two pairs or two lists of covers.
bool is_elements_and_pairs(const Literal& literal) {
  if (!literal.is_sequence() || literal.items.size() != 2) return false;
  const Literal& elements = literal.items[0];
  const Literal& pairs = literal.items[1];
  if (!is_collection(elements) || pairs.kind != Kind::list || !all_items(pairs, is_pair))
    return false;
  return literal.kind == Kind::tuple ||
         (!pairs.items.empty() &&
          all_items(elements, [](const Literal& e) { return e.is_scalar(); }));
}

bool is_node_link(const Literal& dict) {
  const Literal* const links = links_of(dict);
  if (links == nullptr || !links->is_sequence()) return false;
  if (!links->items.empty()) return !links->items[0].is_scalar();
  // A dict of covers may have elements named "nodes" and "edges".
  const Literal* const nodes = nodes_of(dict);
  const auto is_no_key = [&](const Literal& node) { return dict.find(node.text) == nullptr; };
  return nodes != nullptr && (dict.find("directed") != nullptr ||
                              (dict.items.size() == 4 && all_items(*nodes, is_no_key)));
}

// pandas' {"source": [...], "target": [...]}.
std::optional<PairColumns> columns_of(const Literal& dict) {
  Row keys;
  for (std::size_t i = 0; dict.kind == Kind::dict && i < dict.items.size(); i += 2) {
    const Literal& column = dict.items[i + 1];
    if (column.kind != Kind::list || column.items.empty() ||
        column.items.size() != dict.items[1].items.size())
      return std::nullopt;
    keys.cells.push_back({dict.items[i].text});
  }
  return columns_named_by(keys);
}

class ShapeReader {
 public:
  ShapeReader(Format format, Location start) : sketch_(format, start), start_(start) {}

  Sketch read(const Literal& literal) && {
    const Format format = sketch_.reading.format;
    if (format == Format::matrix) {
      read_square(literal);
    } else if (format == Format::findstat) {
      read_findstat(literal);
    } else if (format == Format::node_link) {
      read_node_link(literal);
    } else if (format == Format::pairs) {
      read_pairs(literal);
    } else if (format == Format::dict || literal.kind == Kind::dict) {
      read_dict(literal);
    } else {
      read_cover_lists(literal);
    }
    return std::move(sketch_);
  }

 private:
  void expect(bool holds, const Literal& found, std::string_view what) const {
    if (holds) return;
    start_.at(found.line)
        .fail(fmt::format("expected {}, but found {}", what, excerpt(spelling(found))));
  }

  // As Python prints it, less the quotes. JSON turns tuples into lists, so both get "(...)".
  static std::string spelling(const Literal& literal) {
    if (literal.kind == Kind::word && literal.text.ends_with(".0")) {
      return literal.text.substr(0, literal.text.size() - 2);
    }
    if (literal.is_scalar()) return literal.text;
    std::vector<std::string> parts;
    for (const Literal& item : literal.items) parts.push_back(spelling(item));
    if (literal.is_sequence()) return fmt::format("({})", fmt::join(parts, ", "));
    if (literal.kind == Kind::set) std::sort(parts.begin(), parts.end());
    return fmt::format("{{{}}}", fmt::join(parts, ", "));
  }

  std::string name(const Literal& literal) const {
    const bool is_nothing =
        literal.kind == Kind::word &&
        (literal.text == "None" || literal.text == "null" || lower_case(literal.text) == "nan");
    expect(!is_nothing && (literal.kind != Kind::dict || literal.items.empty()), literal,
           "the name of an element");
    return spelling(literal);
  }

  Element element(const Literal& literal) {
    const std::string found = name(literal);
    if (all_declared_ && !sketch_.has(found)) {
      start_.at(literal.line)
          .fail(fmt::format("{} is not among the {} elements{}", excerpt(found),
                            sketch_.names().size(), numbering_));
    }
    return sketch_.element(found, literal.line);
  }

  void declare_numbered(std::size_t count, std::size_t first) {
    sketch_.add_numbered(count, first);
    all_declared_ = true;
    numbering_ = fmt::format(", which are counted from {}", first);
  }

  void declare(const Literal& elements) {
    expect(is_collection(elements), elements, "a list of elements");
    for (const Literal& node : elements.items) {
      const Literal* const id = find_any(node, {"id", "name"});
      sketch_.new_element(name(id != nullptr ? *id : node), node.line);
    }
    all_declared_ = true;
  }

  void add_pair(const Literal& lower, const Literal& upper) {
    const Element from = element(lower);
    sketch_.arc(from, element(upper), upper.line);
  }

  void add_pairs(const Literal& pairs) {
    expect(is_collection(pairs), pairs, "a list of pairs");
    for (const Literal& pair : pairs.items) {
      expect(is_pair(pair) || (is_braced_pair(pair) && sketch_.reading.format == Format::pairs),
             pair, "a pair");
      const bool keyed = pair.kind == Kind::dict;
      add_pair(keyed ? *pair.find("source") : pair.items[0],
               keyed ? *pair.find("target") : pair.items[1]);
    }
  }

  void add_covers(Element e, const Literal& covers, bool strict) {
    expect(!covers.is_scalar(), covers, "a list of covers");
    const bool down = sketch_.reading.format == Format::lower_covers;
    // In networkx's dict of dicts, the keys are the covers.
    for (std::size_t i = 0; i < covers.items.size(); i += covers.kind == Kind::dict ? 2 : 1) {
      if (covers.kind == Kind::dict) {
        const Literal& data = covers.items[i + 1];
        expect(data.kind == Kind::dict &&
                   all_items(data, [](const Literal& v) { return v.is_scalar(); }),
               data, "the attributes of an edge");
      }
      const Element other = element(covers.items[i]);
      sketch_.arc(down ? other : e, down ? e : other, covers.items[i].line, strict);
    }
  }

  void read_pairs(const Literal& literal) {
    if (is_elements_and_pairs(literal)) {
      declare(literal.items[0]);
      add_pairs(literal.items[1]);
      return;
    }
    if (const auto columns = columns_of(literal)) {
      const std::vector<Literal>& lower = literal.items[2 * columns->lower + 1].items;
      const std::vector<Literal>& upper = literal.items[2 * columns->upper + 1].items;
      for (std::size_t i = 0; i < lower.size(); ++i) add_pair(lower[i], upper[i]);
    } else {
      add_pairs(literal);
    }
    sketch_.sort_if_numeric();
  }

  void read_findstat(const Literal& literal) {
    expect(is_findstat(literal), literal, "([covers], size)");
    const Literal& size = literal.items[1];
    const auto count = whole_number(size.text);
    expect(count.has_value(), size, fmt::format("a size from 0 to {}", max_elements));
    declare_numbered(*count, 0);
    add_pairs(literal.items[0]);
  }

  void read_node_link(const Literal& literal) {
    const Literal* const links = links_of(literal);
    expect(links != nullptr, literal, R"(an object with "nodes", and "links" or "edges")");
    if (const Literal* const directed = literal.find("directed");
        directed && matrix_entry(directed->text) != true) {
      start_.at(directed->line)
          .fail("this graph is undirected, so it gives no order; a poset needs \"directed\": true");
    }
    if (const Literal* const nodes = nodes_of(literal)) declare(*nodes);
    for (std::size_t i = 0; i < literal.items.size(); i += 2) {
      const Literal& value = literal.items[i + 1];
      const bool is_read = &value == links || &value == nodes_of(literal) ||
                           (&value == literal.find("edges") && spelling(value) == spelling(*links));
      expect(is_read || !value.is_sequence() || value.items.empty() ||
                 literal.items[i].text == "graph",
             literal.items[i], "no list but those of the nodes and the links");
    }
    // Without a list of nodes, a size would be the only trace of lone elements.
    if (const Literal* const size = find_any(literal, {"n", "size"}); size && !all_declared_) {
      expect(false, *size, R"(a list of "nodes" in place of a size)");
    }
    add_pairs(*links);
  }

  void read_dict(const Literal& literal) {
    expect(literal.kind == Kind::dict, literal, "a dict of covers");
    for (std::size_t i = 0; i < literal.items.size(); i += 2) {
      sketch_.new_element(name(literal.items[i]), literal.items[i].line);
    }
    for (std::size_t i = 0; i < literal.items.size(); i += 2)
      add_covers(i / 2, literal.items[i + 1], false);
  }

  // An element among its own covers is the usual sign of counting from 1, which only GAP does.
  void read_cover_lists(const Literal& literal) {
    expect(literal.is_sequence(), literal, "a list of lists of covers");
    const bool from_gap = literal.text == "Digraph";
    declare_numbered(literal.items.size(), from_gap ? 1 : 0);
    for (Element e = 0; e < literal.items.size(); ++e) add_covers(e, literal.items[e], !from_gap);
  }

  void read_square(const Literal& literal) {
    expect(is_bit_square(literal) || (literal.is_sequence() && literal.items.empty()), literal,
           "a square matrix of 0 and 1");
    sketch_.add_numbered(literal.items.size());
    for (Element from = 0; from < literal.items.size(); ++from) {
      const Literal& row = literal.items[from];
      for (Element to = 0; to < row.items.size(); ++to) {
        if (*matrix_entry(row.items[to].text)) sketch_.arc(from, to, row.line);
      }
    }
  }

  Sketch sketch_;
  Location start_;
  bool all_declared_ = false;
  std::string numbering_;
};

Format format_by_shape(const Literal& literal, Location start) {
  if (columns_of(literal)) {
    start.fail("the keys of this dict may be the columns of a table or elements; give " +
               suggest(Format::pairs) + " or " + suggest(Format::dict));
  }
  if (literal.kind == Kind::dict) return is_node_link(literal) ? Format::node_link : Format::dict;
  if (literal.text == "Digraph") return Format::upper_covers;
  if (is_findstat(literal)) return Format::findstat;
  if (is_elements_and_pairs(literal)) return Format::pairs;
  if (is_bit_square(literal)) return Format::matrix;
  if (!literal.items.empty() && all_items(literal, is_braced_pair)) {
    start.fail("braces may hold sets, which have no order; if {a, b} means a < b, give " +
               suggest(Format::pairs));
  }
  const auto is_whole_poset = [](const Literal& item) {
    return is_findstat(item) && item.items[0].kind == Kind::list &&
           all_items(item.items[0], is_pair);
  };
  if (!literal.items.empty() && all_items(literal, is_whole_poset)) {
    start.fail("this may be a list of posets or of pairs; give each poset a line, or " +
               suggest(Format::pairs));
  }
  // Lists of covers are never all of length 2: a maximal element has none.
  if (!literal.is_scalar() && all_items(literal, is_pair)) return Format::pairs;
  if (literal.is_scalar() || !all_items(literal, is_collection)) {
    start.fail(
        "this literal is no poset; expected a dict of covers, a list of pairs, ([covers], size) or "
        "node-link data; for one pair a line give " +
        suggest(Format::pairs) + ", and for lone elements " + suggest(Format::relations));
  }
  if (literal.text == "Poset" ||
      all_items(literal, [](const Literal& list) { return list.items.empty(); })) {
    return Format::upper_covers;
  }
  start.fail(
      "these lists are not all pairs, and may hold each element's upper or lower covers; give " +
      suggest(Format::upper_covers) + " or " + suggest(Format::lower_covers));
}

}  // namespace

Sketch read_literal(std::string_view text, Location start, const ReadOptions& options) {
  const Literal literal = parse_literal(text, start);
  const Format format = options.format ? *options.format : format_by_shape(literal, start);
  Sketch sketch = ShapeReader(format, start).read(literal);
  if (options.format || format != Format::matrix || literal.items.size() != 2) return sketch;
  return matrix_unless_ambiguous(std::move(sketch), ShapeReader(Format::pairs, start).read(literal),
                                 start);
}

}  // namespace pg
