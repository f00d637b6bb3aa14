#include "report/solution_text.hpp"

#include <fmt/format.h>

#include "report/text_pieces.hpp"

namespace pg {

std::string solution_json(const SolutionReport& report) {
  const NimberSet options = report.solution.option_set();
  const Play play = report.solution.play;
  const Nimber value = value_of(options, play);
  std::string text;
  text.reserve(160);
  append_number(text += R"({"elements":)", report.elements);
  append_number(text += R"(,"grundy":)", value);
  append_json_numbers(text += R"(,"option_set":)", options.values());
  text += value != 0 ? R"(,"outcome":"N")" : R"(,"outcome":"P")";
  (text += R"(,"weakly_canonical":)") += is_weakly_canonical(options, play) ? "true" : "false";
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
  if (play != Play::normal) text += fmt::format(R"(,"play":"{}")", name_of(play));
  text += "}\n";
  return text;
}

std::string solution_text(const SolutionReport& report, std::string_view input) {
  const NimberSet options = report.solution.option_set();
  const Play play = report.solution.play;
  const Nimber value = value_of(options, play);
  std::string text = fmt::format(
      "input:            {}\n{}"
      "Grundy value:     {}\n"
      "option set:       {}\n"
      "outcome:          {}\n"
      "weakly canonical: {}\n"
      "winning moves:   {}",
      input, play == Play::misere ? "play:             misere (whoever moves last loses)\n" : "",
      value, to_string(options),
      value != 0 ? "N (the first player wins)" : "P (the second player wins)",
      is_weakly_canonical(options, play) ? "yes" : "no", options.contains(0) ? "" : " none");
  if (options.empty() && value != 0) text += " (no move is left, so the game is already won)";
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
