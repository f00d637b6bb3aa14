// All formats but the matrix give the covers only. A name is quoted unless it is plain.
#include "formats/poset_writer.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "formats/digraph6.hpp"
#include "formats/markup_text.hpp"
#include "formats/read/headings.hpp"
#include "formats/text/strings.hpp"
#include "formats/text/unicode.hpp"

namespace pg {
namespace {

using Texts = std::vector<std::string>;

Texts spelled(const Texts& names, auto spell) {
  Texts texts(names.size());
  std::ranges::transform(names, texts.begin(), spell);
  return texts;
}

Texts serial_names(const Poset& poset, const std::string& prefix = "") {
  Texts names(poset.size());
  for (Element e = 0; e < names.size(); ++e) names[e] = prefix + std::to_string(e);
  return names;
}

// Each cover, with its two names in the pattern.
std::string cover_text(const Poset& poset, const Texts& names, std::string_view pattern,
                       std::string_view between = "") {
  std::string text;
  for (const auto [lower, upper] : poset.covers()) {
    if (!text.empty()) text += between;
    text += fmt::format(fmt::runtime(pattern), names[lower], names[upper]);
  }
  return text;
}

// Each element that is comparable to no other.
std::string lone_text(const Poset& poset, const Texts& names, const std::string& ending) {
  std::string text;
  for (Element e = 0; e < names.size(); ++e) {
    if (poset.above(e).empty() && poset.below(e).empty()) text += names[e] + ending;
  }
  return text;
}

// The signs of relations and the invisible blanks all start with one of the bytes left out.
bool is_plain_name(std::string_view name) {
  const auto is_plain = [](char c) { return (is_word_byte(c) || c == '_') && c != '\xE2'; };
  return std::ranges::all_of(name, is_plain) && trim(name) == name;
}

// Whether a reader of the covers, with the lone elements after them, numbers the elements as here.
bool covers_give_the_order(const NamedPoset& poset) {
  Sketch sketch(Format::relations, {});
  for (const auto [lower, upper] : poset.order.covers()) {
    for (const Element e : {lower, upper}) sketch.element(poset.names[e], 0);
  }
  for (const std::string& name : poset.names) sketch.element(name, 0);
  sketch.sort_if_numeric();
  return sketch.names() == poset.names;
}

std::string relations_text(const NamedPoset& poset) {
  Texts names = spelled(poset.names, [](const std::string& name) {
    if (contains(name, "\n"))
      Location().fail("typed relations cannot hold the line break in the name {}; use csv",
                      excerpt(name));
    if (bracketed_length(name) == name.size() && has_only(name, "(){}0123456789,")) return name;
    return is_plain_name(name) ? name : in_quotes(name);
  });
  const std::string covers = cover_text(poset.order, names, "{} < {}\n");
  if (!covers.empty() && covers_give_the_order(poset))
    return covers + lone_text(poset.order, names, "\n");
  // A bare name in front could be taken for a title, and names alone for another format.
  const bool as_loop = covers.empty() || names[0].starts_with('"');
  names[0] = as_loop ? names[0] + " <= " + names[0] : in_quotes(poset.names[0]);
  return fmt::format("# the elements, in order\n{}\n{}", fmt::join(names, "\n"), covers);
}

std::string pair_table_text(const NamedPoset& poset, const std::string& separator) {
  const Texts names = spelled(poset.names, [](const std::string& name) {
    if (is_plain_name(name) && !is_missing_value_mark(name)) return name;
    return in_quotes(needs_formula_guard(name) ? '\'' + name : name);
  });
  // A header is known by words that the data lacks.
  std::string suffix;
  const auto uses = [&](const char* word) { return std::ranges::count(names, word + suffix); };
  while (uses("source") + uses("target") > 0) suffix += '_';
  return fmt::format("source{0}{1}target{0}\n", suffix, separator) +
         cover_text(poset.order, names, "{}" + separator + "{}\n") +
         lone_text(poset.order, names, separator + '\n');
}

std::string matrix_text(const Poset& poset) {
  // Two rows of two entries would be two pairs as well; packed, they are not.
  const bool packed = poset.size() == 2 && !poset.less(0, 1);
  std::string text;
  for (Element row = 0; row < poset.size(); ++row, text += '\n') {
    for (Element column = 0; column < poset.size(); ++column) {
      if (column > 0 && !packed) text += ' ';
      text += poset.less(row, column) ? '1' : '0';
    }
  }
  return text;
}

std::string mckay_text(const Poset& poset) {
  if (poset.size() > max_mckay_elements)
    throw InputError(fmt::format("mckay holds up to 10 elements, not {}", poset.size()));
  return fmt::format("{} {}{}\n", poset.size(), poset.covers().size(),
                     cover_text(poset, serial_names(poset), " {}{}"));
}

// Each element's list, after its name, in this form.
std::string cover_lists(const Poset& poset, const Texts& names, std::string_view form) {
  Texts lists;
  for (const ElementSet& covers : poset.upper_covers()) {
    Texts items;
    for (const Element e : covers) items.push_back(names[e]);
    lists.push_back(fmt::format(fmt::runtime(form), names[lists.size()], fmt::join(items, ", ")));
  }
  return fmt::to_string(fmt::join(lists, ", "));
}

// Numbers stay numbers if all names are, as Sage's users would have them. Pairs alone would lose a
// lone element; Sage's (elements, relations) keeps it.
std::string pairs_literal(const NamedPoset& poset) {
  const bool are_numbers = std::ranges::all_of(poset.names, [](const std::string& name) {
    return name.size() <= 15 && std::to_string(whole_number(name).value_or(0)) == name;
  });
  const Texts names = are_numbers ? poset.names : spelled(poset.names, json_string);
  const std::string pairs = cover_text(poset.order, names, "[{}, {}]", ", ");
  const bool seems_headed = pairs.starts_with(R"(["source", "target"])");
  if (!seems_headed && lone_text(poset.order, names, "").empty()) return '[' + pairs + ']';
  return fmt::format("([{}], [{}])", fmt::join(names, ", "), pairs);
}

std::string literal_text(const NamedPoset& poset, Format format) {
  const Poset& order = poset.order;
  if (format == Format::pairs) return pairs_literal(poset);
  const bool keeps_names = format == Format::dict || format == Format::node_link;
  const Texts names = keeps_names ? spelled(poset.names, json_string) : serial_names(order);
  if (format == Format::dict) return '{' + cover_lists(order, names, "{}: [{}]") + '}';
  if (format == Format::upper_covers) return '[' + cover_lists(order, names, "[{1}]") + ']';
  if (format == Format::lower_covers) return '[' + cover_lists(order.dual(), names, "[{1}]") + ']';
  if (format == Format::findstat)
    return fmt::format("([{}],{})", cover_text(order, names, "({},{})", ","), order.size());
  // networkx looks for "links" before version 3.6 and for "edges" since.
  return fmt::format(R"({{"directed": true, "multigraph": false, "graph": {{}}, )"
                     R"("nodes": [{0}], "links": [{1}], "edges": [{1}]}})",
                     cover_lists(order, names, R"({{"id": {0}}})"),
                     cover_text(order, names, R"({{"source": {}, "target": {}}})", ", "));
}

std::string dot_text(const NamedPoset& poset) {
  std::string text = "digraph {\n  rankdir=BT\n";
  const Texts ids = dot_ids(poset.names.size(), poset.names);
  for (Element e = 0; e < ids.size(); ++e) {
    const bool anonymous = ids[e].starts_with(anonymous_node_prefix);
    text += "  " + ids[e] + (anonymous ? " [label=" + dot_label(poset.names[e]) + "]\n" : "\n");
  }
  return text + cover_text(poset.order, ids, "  {} -> {}\n") + "}\n";
}

// The schema's ids are XML name tokens. If a name is none, the names are data, as igraph's are.
std::string graphml_text(const NamedPoset& poset) {
  static const Pattern token("[-._:0-9A-Za-zÀ-ÖØ-öø-ıΑ-ΡΣ-ώА-яぁ-ゔァ-ヺ一-龥가-힣]*");
  const bool by_name = token.matches(fmt::to_string(fmt::join(poset.names, "")));
  const Texts ids = by_name ? poset.names : serial_names(poset.order, "n");
  std::string text =
      "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
      "<graphml xmlns=\"http://graphml.graphdrawing.org/xmlns\">\n";
  if (!by_name)
    text += "  <key id=\"name\" for=\"node\" attr.name=\"name\" attr.type=\"string\"/>\n";
  text += "  <graph edgedefault=\"directed\">\n";
  for (Element e = 0; e < ids.size(); ++e) {
    const std::string& name = poset.names[e];
    if (!fits_xml(name))
      throw InputError("XML cannot hold the U+FFFE or U+FFFF in " + excerpt(name));
    text += "    <node id=\"" + ids[e] +
            (by_name ? "\"/>\n" : "\"><data key=\"name\">" + xml_text(name) + "</data></node>\n");
  }
  return text + cover_text(poset.order, ids, "    <edge source=\"{}\" target=\"{}\"/>\n") +
         "  </graph>\n</graphml>\n";
}

}  // namespace

std::string write_poset(const NamedPoset& poset, Format format) {
  if (format == Format::digraph6) return to_digraph6(poset.order) + '\n';
  if (format == Format::graph6) throw InputError("graph6 is read, but not written; use digraph6");
  if (format == Format::mckay) return mckay_text(poset.order);
  if (is_literal(format)) return literal_text(poset, format) + '\n';
  if (format == Format::dot) return dot_text(poset);
  if (format == Format::graphml) return graphml_text(poset);
  if (poset.names.empty()) return std::string(empty_poset_line) + '\n';
  if (format == Format::matrix) return matrix_text(poset.order);
  if (format == Format::relations) return relations_text(poset);
  return pair_table_text(poset, format == Format::tsv ? "\t" : ",");
}

}  // namespace pg
