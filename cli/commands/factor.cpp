// posetgame factor: the factorisation tree of each poset, with each factor's value and option set.
#include <memory>
#include <utility>

#include "cli/commands/commands.hpp"
#include "cli/support/output.hpp"
#include "cli/support/poset_input.hpp"
#include "cli/support/solving.hpp"
#include "report/factor_text.hpp"

namespace pg::cli {
namespace {

struct FactorArguments {
  PosetOptions poset;
  SolverFlags solver;
  std::optional<std::string> output;
  bool json = false;
};

int run_factor(const FactorArguments& arguments, const RunControl& control) {
  const SolveOptions options = arguments.solver.options();
  Output output(arguments.output);
  PosetInput input(arguments.poset);
  const TextSink write = [&](std::string_view text) { output.write(text); };
  bool first = true;
  const auto work = [&](const PosetRecord& record, const SolveOptions& share,
                        const RunControl& each) -> Delivery {
    InputPoset read = input.parse(record);
    return [&, found = factorise(read.poset.order, share, each),
            description = arguments.json ? "" : describe(read), names = std::move(read.poset.names),
            warnings = std::move(read.warnings)] {
      if (arguments.json) return write_factors_json(found, names, write, warnings);
      write(std::exchange(first, false) ? "" : "\n");
      write("input: " + description + "\n");
      write_factors_text(found, names, write);
    };
  };
  solve_records({[&] { return input.next_record(); }, work, [&] { output.flush(); }}, options,
                input.source(), control);
  output.commit();
  return 0;
}

}  // namespace

void add_factor_command(Command program) {
  Command command = program.add_command(
      "factor", "Show how each poset factors, with each factor's value and option set",
      "posetgame factor --game 'fence(4) * chain(2) + nim(1,2)'\n"
      "posetgame factor poset.dot --json");
  const auto arguments = std::make_shared<FactorArguments>();
  arguments->poset.declare(command);
  command.flag("--json", arguments->json, "Print one JSON object a line");
  arguments->solver.declare(command);
  command.output(arguments->output);
  command.action(
      [arguments](const RunControl& control) { return run_factor(*arguments, control); });
}

}  // namespace pg::cli
