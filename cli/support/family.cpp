#include "cli/support/family.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "cli/support/answers.hpp"
#include "cli/support/console.hpp"
#include "cli/support/remedies.hpp"
#include "cli/support/stop_signals.hpp"
#include "formats/expression.hpp"
#include "report/answers/family.hpp"

namespace pg::cli {

SolveSummary solve_family(const std::vector<std::string>& ranges, const PosetOptions& posets,
                          AnswerLayout layout, const std::optional<std::string>& output_path,
                          const SolveOptions& options, const RunControl& control) {
  posets.check();
  Ranges members("--for", ranges);
  layout.parameters = members.names();
  for (const std::string& name : layout.properties) {
    if (std::ranges::count(layout.parameters, name) == 0) continue;
    throw InputError(
        fmt::format("--for: '{}' is also one of the --properties; choose another name", name));
  }
  std::vector<Message> doubts;
  const Recipe recipe = parse_recipe(*posets.game, "--game", layout.parameters, &doubts);
  members.check_used_by(recipe, "--game");
  const std::vector<std::string> warnings = WarningLog().report(doubts);
  const auto solve = [&](Answer& answer, const SolveOptions& share, const RunControl& each) {
    NamedPoset poset = posets.position_in(recipe.build("--game", answer.parameters, each), {});
    answer_poset(answer, {std::move(poset), std::nullopt, warnings}, layout, share, each);
  };

  Output output(output_path, Output::Parts::rows);
  AnswerPrinter printer(output, layout);
  SolveSummary summary;
  const auto print = [&](const MemberRow& row) {
    printer.print(row.text);
    const std::string member = parameter_text(layout.parameters, row.values);
    output.end_row(member);
    output.flush();
    if (!row.unsolved) {
      ++summary.solved;
    } else if (row.unsolved->mark != stopped_mark) {
      say(fmt::format("{}: {}", member, row.unsolved->reason));
      summary.status = std::max(summary.status, row.unsolved->mark == limit_mark ? 3 : 2);
    }
  };
  const StopSignals signals;
  answer_family(members, layout, {solve, with_options, print}, options, control);
  printer.commit();
  return summary;
}

}  // namespace pg::cli
