#include "report/answers/factor_text.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "formats/digraph6.hpp"
#include "report/answers/json.hpp"
#include "report/answers/text_pieces.hpp"

namespace pg {
namespace {

// Deeper factors give their depth in place of more indentation.
constexpr std::size_t most_indented_depth = 24;

std::string factor_heading(const Factor& factor, const FactorValue& value) {
  std::vector<std::string> means;
  for (const std::string_view theorem : value.theorems) {
    std::string& title = means.emplace_back(theorem);
    title[0] = static_cast<char>(title[0] - 'a' + 'A');
    title[title.find('-')] = ' ';
  }
  if (factor.kind == FactorKind::prime) {
    means.push_back(
        fmt::format("{} search of {} positions", name_of(value.strategy), value.positions));
  }
  return fmt::format("{}, {} elements in {} factors: value {}, option set {}, by {}",
                     name_of(factor.kind), factor.size, factor.children.size(), value.grundy(),
                     to_string(value.option_set), fmt::join(means, ", "));
}

Element first_element(const Decomposition& tree, const Factor& factor) {
  return tree.elements[factor.first];
}

// Whether each factor holds a maximal element.
std::vector<bool> maximal_factors(const Poset& poset, const Decomposition& tree) {
  std::vector<bool> maximal(tree.factors.size());
  for (std::size_t i = maximal.size(); i-- > 0;) {
    const Factor& factor = tree.factors[i];
    maximal[i] = factor.size == 1
                     ? poset.above(first_element(tree, factor)).empty()
                     : std::ranges::any_of(factor.children, [&](std::uint32_t child) -> bool {
                         return maximal[child];
                       });
  }
  return maximal;
}

// A child of several elements goes by its first, in square brackets.
std::string quotient_text(const NamedPoset& poset, const Decomposition& tree, const Factor& prime) {
  std::vector<std::string> labels;
  for (const std::uint32_t child : prime.children) {
    std::string name;
    append_text_name(name, poset.names[first_element(tree, tree.factors[child])]);
    labels.push_back(tree.factors[child].size == 1 ? name : "[" + name + "]");
  }
  std::string text = "quotient: ";
  append_text_covers(text, quotient(poset.order, tree, prime), labels);
  return text;
}

Json factor_json(const NamedPoset& poset, const SolvedFactors& found, std::size_t id) {
  const Factor& factor = found.tree.factors[id];
  const FactorValue& value = found.values[id];
  Json object = json_object_with_room(11);
  object["id"] = id;
  object["kind"] = name_of(factor.kind);
  object["members"] = json_names(found.tree.elements_of(factor), poset.names);
  object["children"] = factor.children;
  add_value_keys(object, value.option_set);
  object["theorems"] = value.theorems;
  if (factor.kind == FactorKind::prime) {
    object["search"] = name_of(value.strategy);
    object["positions"] = value.positions;
    object["quotient"] = to_digraph6(quotient(poset.order, found.tree, factor));
  }
  return object;
}

std::string indent_for(std::size_t depth) {
  const std::string blanks(2 * std::min(depth, most_indented_depth), ' ');
  return depth > most_indented_depth ? fmt::format("{}[depth {}] ", blanks, depth) : blanks;
}

}  // namespace

// A flat list, since JSON readers limit nesting and the tree's depth has no such limit. Their
// members may fill gigabytes, so the factors are written one by one into the empty list.
void write_factors_json(const NamedPoset& poset, const SolvedFactors& found, const TextSink& write,
                        std::span<const std::string> warnings) {
  Json whole = {{"elements", poset.names.size()}};
  add_value_keys(whole, found.solution.option_set());
  whole["factors"] = Json::array();
  const std::string frame = json_line(std::move(whole), warnings);
  const std::size_t list = frame.find(']', frame.find("factors"));
  write(frame.substr(0, list));
  const std::vector<bool> maximal = maximal_factors(poset.order, found.tree);
  for (std::size_t id = 0; id < found.values.size(); ++id) {
    Json factor = factor_json(poset, found, id);
    factor["maximal"] = maximal[id];
    write((id == 0 ? "" : ",") + json_text(factor));
  }
  write(frame.substr(list));
}

// Single elements that follow each other under one factor share a line.
void write_factors_text(const NamedPoset& poset, const SolvedFactors& found,
                        const TextSink& write) {
  const std::vector<Factor>& factors = found.tree.factors;
  if (factors.empty()) write("empty: value 0, option set {}\n");
  const std::vector<bool> maximal = maximal_factors(poset.order, found.tree);
  std::vector<std::size_t> depth(factors.size());
  for (std::size_t i = 0; i < factors.size();) {
    std::string line = indent_for(depth[i]);
    std::size_t end = i;
    while (end < factors.size() && factors[end].size == 1 && depth[end] == depth[i]) ++end;
    if (end == i) {
      for (const std::uint32_t child : factors[i].children) depth[child] = depth[i] + 1;
      line += factor_heading(factors[i], found.values[i]);
      if (maximal[i] && i > 0) line += "; maximal";
      if (factors[i].kind == FactorKind::prime) {
        line += '\n' + indent_for(depth[i] + 1) + quotient_text(poset, found.tree, factors[i]);
      }
      ++i;
    } else {
      line += end == i + 1 ? "element" : "elements";
      std::string maximal_names;
      for (; i < end; ++i) {
        const std::string& name = poset.names[first_element(found.tree, factors[i])];
        append_text_name(line += ' ', name);
        if (maximal[i] && i > 0) append_text_name(maximal_names += ' ', name);
      }
      if (!maximal_names.empty()) line += "; maximal:" + maximal_names;
      if (factors.size() == 1) line += ": value 1, option set {0}";
    }
    write(line += '\n');
  }
}

}  // namespace pg
