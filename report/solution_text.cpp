#include "report/solution_text.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <nlohmann/json.hpp>

namespace pg {
namespace {

// Deeper factors give their depth in place of more indentation.
constexpr std::size_t most_indented_depth = 24;

bool needs_no_escape(char c) {
  return static_cast<unsigned char>(c) >= ' ' && c != '"' && c != '\\' && c != '\x7f';
}

void append_json_name(std::string& text, const std::string& name) {
  if (std::all_of(name.begin(), name.end(), needs_no_escape)) {
    ((text += '"') += name) += '"';
  } else {
    text += nlohmann::json(name).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
  }
}

// Lists are separated by spaces, so a name that could be misread goes in quotes.
void append_text_name(std::string& text, const std::string& name) {
  const auto is_plain = [](char c) { return c != ' ' && needs_no_escape(c); };
  if (!name.empty() && name != "none" && std::all_of(name.begin(), name.end(), is_plain)) {
    text += name;
  } else {
    append_json_name(text, name);
  }
}

void append_number(std::string& text, std::uint64_t number) {
  const fmt::format_int digits(number);
  text.append(digits.data(), digits.size());
}

template <class Range, class Append>
void append_json_list(std::string& text, const Range& range, Append append) {
  text += '[';
  for (const auto& item : range) {
    append(item);
    text += ',';
  }
  if (text.back() == ',') text.pop_back();
  text += ']';
}

void append_json_numbers(std::string& text, const std::vector<std::uint32_t>& numbers) {
  append_json_list(text, numbers, [&](std::uint32_t number) { append_number(text, number); });
}

void append_json_names(std::string& text, std::span<const Element> elements,
                       const std::vector<std::string>& names) {
  append_json_list(text, elements, [&](Element e) { append_json_name(text, names[e]); });
}

void append_json_warnings(std::string& text, std::span<const std::string> warnings) {
  if (warnings.empty()) return;
  append_json_list(text += R"(,"warnings":)", warnings,
                   [&](const std::string& warning) { append_json_name(text, warning); });
}

void append_json_value(std::string& text, const NimberSet& options) {
  append_number(text += R"(,"grundy":)", options.mex());
  append_json_numbers(text += R"(,"option_set":)", options.values());
}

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

std::string solution_json(const SolutionReport& report) {
  const NimberSet options = report.solution.option_set();
  std::string text;
  text.reserve(160);
  append_number(text += R"({"elements":)", report.elements);
  append_json_value(text, options);
  text += options.contains(0) ? R"(,"outcome":"N")" : R"(,"outcome":"P")";
  (text += R"(,"weakly_canonical":)") += options.weakly_canonical() ? "true" : "false";
  append_json_names(text += R"(,"winning_moves":)", report.solution.winning_moves(),
                    report.move_names);
  if (report.all_moves) {
    text += R"(,"moves":{)";
    for (std::size_t i = 0; i < report.move_names.size(); ++i) {
      append_json_name(i == 0 ? text : text += ',', report.move_names[i]);
      append_number(text += ':', report.solution.move_values[i]);
    }
    text += '}';
  }
  append_json_warnings(text, report.warnings);
  text += "}\n";
  return text;
}

std::string solution_text(const SolutionReport& report, std::string_view input) {
  const NimberSet options = report.solution.option_set();
  std::string text = fmt::format(
      "input:            {}\n"
      "Grundy value:     {}\n"
      "option set:       {}\n"
      "outcome:          {}\n"
      "weakly canonical: {}\n"
      "winning moves:   {}",
      input, options.mex(), to_string(options),
      options.contains(0) ? "N (the first player wins)" : "P (the second player wins)",
      options.weakly_canonical() ? "yes" : "no", options.contains(0) ? "" : " none");
  for (const Element e : report.solution.winning_moves()) {
    append_text_name(text += ' ', report.move_names[e]);
  }
  if (report.all_moves) {
    text += report.move_names.empty() ? "\nmoves:            none" : "\nmoves:";
    for (std::size_t i = 0; i < report.move_names.size(); ++i) {
      append_text_name(text += "\n  ", report.move_names[i]);
      append_number(text += " leaves ", report.solution.move_values[i]);
    }
  }
  text += '\n';
  return text;
}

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
