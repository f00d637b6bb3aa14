// Writes typed relations, tables of pairs and matrices. A name is quoted unless it is plain.
#include <fmt/format.h>

#include <algorithm>

#include "formats/read/headings.hpp"
#include "formats/text/strings.hpp"
#include "formats/write/writers.hpp"

namespace pg {
namespace {

bool is_plain_name(std::string_view name) {
  // The signs of relations and the invisible blanks all start with one of the bytes left out.
  const auto is_plain = [](char c) {
    return is_letter(c) || is_digit(c) || c == '_' || ((c & 0x80) != 0 && c != '\xE2');
  };
  return std::all_of(name.begin(), name.end(), is_plain) && trim(name) == name;
}

// "(0,1)" and "{1,2}" need no quotes in typed relations.
bool is_plain_group(std::string_view name) {
  return bracketed_length(name) == name.size() &&
         name.find_first_not_of("(){}0123456789,") == name.npos;
}

// Whether a reader of the covers, with the lone elements after them, numbers the elements as here.
bool covers_give_the_order(const NamedPoset& poset, const std::vector<Relation>& covers) {
  Sketch sketch(Format::relations, {});
  for (const auto [lower, upper] : covers) {
    sketch.element(poset.names[lower], 0);
    sketch.element(poset.names[upper], 0);
  }
  for (const std::string& name : poset.names) sketch.element(name, 0);
  sketch.sort_if_numeric();
  return sketch.names() == poset.names;
}

}  // namespace

std::string write_typed_relations(const NamedPoset& poset) {
  const std::vector<Relation> covers = poset.order.covers();
  std::vector<std::string> names;
  for (const std::string& name : poset.names) {
    if (name.find('\n') != name.npos) {
      throw InputError(fmt::format(
          "typed relations cannot hold the line break in the name {}; use csv", excerpt(name)));
    }
    names.push_back(is_plain_name(name) || is_plain_group(name) ? name : in_quotes(name));
  }
  const bool declare_all = covers.empty() || !covers_give_the_order(poset, covers);
  std::string text;
  if (declare_all) {
    // A bare name in front could be taken for a title, and names alone for another format.
    const std::string first = covers.empty() || names[0].starts_with('"')
                                  ? fmt::format("{0} <= {0}", names[0])
                                  : in_quotes(poset.names[0]);
    text = "# the elements, in order\n" + first + '\n';
    for (Element e = 1; e < names.size(); ++e) text += names[e] + '\n';
  }
  for (const auto [lower, upper] : covers)
    text += fmt::format("{} < {}\n", names[lower], names[upper]);
  for (Element e = 0; !declare_all && e < names.size(); ++e) {
    if (is_lone(poset.order, e)) text += names[e] + '\n';
  }
  return text;
}

std::string write_pair_table(const NamedPoset& poset, char separator) {
  std::vector<std::string> names;
  for (const std::string& name : poset.names) {
    const bool is_bare = is_plain_name(name) && !is_missing_value_mark(name);
    names.push_back(is_bare ? name : in_quotes(needs_formula_guard(name) ? '\'' + name : name));
  }
  // A header is known by words that the data lacks.
  const auto is_taken = [&](const std::string& word) {
    return std::count(poset.names.begin(), poset.names.end(), word) > 0;
  };
  std::string suffix;
  while (is_taken("source" + suffix) || is_taken("target" + suffix)) suffix += '_';
  std::string text = fmt::format("source{0}{1}target{0}\n", suffix, separator);
  for (const auto [lower, upper] : poset.order.covers())
    text += names[lower] + separator + names[upper] + '\n';
  for (Element e = 0; e < names.size(); ++e) {
    if (is_lone(poset.order, e)) text += names[e] + separator + '\n';
  }
  return text;
}

std::string write_matrix(const Poset& poset) {
  // Two rows of two entries would be two pairs as well; packed, they are not.
  const bool packed = poset.size() == 2 && !poset.less(0, 1);
  std::string text;
  for (Element row = 0; row < poset.size(); ++row) {
    for (Element column = 0; column < poset.size(); ++column) {
      if (column > 0 && !packed) text += ' ';
      text += poset.less(row, column) ? '1' : '0';
    }
    text += '\n';
  }
  return text;
}

}  // namespace pg
