#include "report/solution_text.hpp"

#include <fmt/format.h>

#include "report/text_pieces.hpp"

namespace pg {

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

}  // namespace pg
