#include "report/factor_text.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "report/text_pieces.hpp"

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

}  // namespace

// A flat list, since JSON readers limit nesting and the tree's depth has no such limit.
void write_factors_json(const SolvedFactors& found, const std::vector<std::string>& names,
                        const TextSink& write, std::span<const std::string> warnings) {
  std::string text = fmt::format(R"({{"elements":{})", names.size());
  append_json_value(text, found.solution.option_set());
  write(text + R"(,"factors":[)");
  for (std::size_t i = 0; i < found.values.size(); ++i) {
    const Factor& factor = found.tree.factors[i];
    const FactorValue& value = found.values[i];
    text = fmt::format(R"({}{{"id":{},"kind":"{}")", i == 0 ? "" : ",", i, name_of(factor.kind));
    append_json_names(text += R"(,"members":)", found.tree.elements_of(factor), names);
    append_json_numbers(text += R"(,"children":)", factor.children);
    append_json_value(text, value.option_set);
    append_json_list(text += R"(,"theorems":)", value.theorems,
                     [&](std::string_view theorem) { text += fmt::format(R"("{}")", theorem); });
    if (factor.kind == FactorKind::prime) {
      text +=
          fmt::format(R"(,"search":"{}","positions":{})", name_of(value.strategy), value.positions);
    }
    write(text += '}');
  }
  append_json_warnings(text = "]", warnings);
  write(text + "}\n");
}

// Single elements that follow each other under one factor share a line.
void write_factors_text(const SolvedFactors& found, const std::vector<std::string>& names,
                        const TextSink& write) {
  const std::vector<Factor>& factors = found.tree.factors;
  if (factors.empty()) write("empty: value 0, option set {}\n");
  std::vector<std::size_t> depth(factors.size());
  for (std::size_t i = 0; i < factors.size();) {
    std::string line(2 * std::min(depth[i], most_indented_depth), ' ');
    if (depth[i] > most_indented_depth) line += fmt::format("[depth {}] ", depth[i]);
    std::size_t end = i;
    while (end < factors.size() && factors[end].size == 1 && depth[end] == depth[i]) ++end;
    if (end == i) {
      for (const std::uint32_t child : factors[i].children) depth[child] = depth[i] + 1;
      line += factor_heading(factors[i], found.values[i]);
      ++i;
    } else {
      line += end == i + 1 ? "element" : "elements";
      for (; i < end; ++i)
        append_text_name(line += ' ', names[found.tree.elements[factors[i].first]]);
      if (factors.size() == 1) line += ": value 1, option set {0}";
    }
    write(line += '\n');
  }
}

}  // namespace pg
