// posetgame verify: checks statements exhaustively, and prints a verdict on each as it is reached.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <memory>

#include "cli/commands/commands.hpp"
#include "cli/support/normal_play.hpp"
#include "cli/support/output.hpp"
#include "engine/base/errors.hpp"
#include "report/answers/statement_text.hpp"
#include "theory/verify/statements.hpp"

namespace pg::cli {
namespace {

constexpr int default_verify_size = 7;

struct VerifyOptions {
  std::vector<std::string> names;
  std::optional<std::int64_t> up_to;
  bool json = false;
  bool weaken = false;
  bool list = false;
  std::optional<std::string> output;
};

std::vector<const verify::Statement*> chosen_statements(const VerifyOptions& options) {
  std::vector<const verify::Statement*> chosen;
  for (const std::string& name : options.names) {
    chosen.push_back(&verify::statement_named(name));
    if (options.weaken && !chosen.back()->is_true()) {
      throw InputError(fmt::format("--weaken: {} is false already; name true statements", name));
    }
  }
  if (!chosen.empty()) return chosen;
  for (const verify::Statement& statement : verify::statements()) {
    if (statement.is_true() || !options.weaken) chosen.push_back(&statement);
  }
  return chosen;
}

int run_verify(const VerifyOptions& options, const RunControl& control) {
  if (options.list && (options.json || options.weaken || options.up_to)) {
    throw InputError("--list checks nothing, so it takes no --json, --weaken or --up-to");
  }
  const std::vector<const verify::Statement*> chosen = chosen_statements(options);
  Output output(options.output, Output::Parts::rows);
  std::size_t width = 0;
  for (const auto* statement : chosen) width = std::max(width, statement->name.size());

  if (options.list) {
    for (const auto* statement : chosen) {
      output.write(fmt::format("{:<{}}  {:<5}  {}\n", statement->name, width, statement->is_true(),
                               statement->claim.text));
    }
    output.commit();
    return 0;
  }

  const verify::Catalogue catalogue(options.up_to.value_or(default_verify_size), control);
  const auto form = options.weaken ? verify::Form::weakened : verify::Form::as_stated;
  std::vector<std::string_view> failed;
  for (const auto* statement : chosen) {
    const verify::StatementVerdict verdict = check_statement(*statement, form, catalogue, control);
    output.write(options.json ? verdict_json(statement->name, catalogue.up_to(), verdict)
                              : verdict_text(statement->name, width, verdict));
    output.end_row(std::string(statement->name));
    output.flush();
    if (statement->is_true() && verdict.evidence.counterexample) failed.push_back(statement->name);
  }
  // A counterexample is the result of the run, so a file gets it too.
  output.commit();
  if (failed.empty()) return 0;
  throw CheckError(fmt::format("found a counterexample to {}{}", options.weaken ? "weakened " : "",
                               fmt::join(failed, ", ")));
}

}  // namespace

void add_verify_command(Command program) {
  const auto options = std::make_shared<VerifyOptions>();
  Command command = program.add_command(
      "verify", "Check the theorems on every small poset, and refute their false neighbours",
      "posetgame verify\n"
      "posetgame verify --list\n"
      "posetgame verify theorem-4 corollary-4 --up-to 9 --json\n"
      "posetgame verify theorem-2 --weaken");
  command.texts("STATEMENT", "STATEMENT", options->names, "Statements to check (default: all)");
  command.integer("--up-to", "N", options->up_to, 0, verify::max_catalogue_size,
                  fmt::format("Posets of at most N elements, and products of at most 3N "
                              "(default {}, at most {})",
                              default_verify_size, verify::max_catalogue_size));
  command.flag("--json", options->json, "Print one JSON object a statement");
  command.flag("--weaken", options->weaken,
               "Weaken the hypothesis of each true statement, to see its check fail");
  command.flag("--list", options->list, "List the statements, true and false, and check none");
  command.output(options->output);
  act_in_normal_play(command, "verify", [options](const RunControl& control) {
    return run_verify(*options, control);
  });
}

}  // namespace pg::cli
