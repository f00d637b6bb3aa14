// posetgame factor: the factorisation tree of each poset, with each factor's value and option set;
// or the same for a map of the user's.
#include <memory>
#include <utility>

#include "cli/commands/commands.hpp"
#include "cli/support/normal_play.hpp"
#include "cli/support/output.hpp"
#include "cli/support/poset_input.hpp"
#include "cli/support/solving.hpp"
#include "report/answers/factor_text.hpp"
#include "report/answers/map_text.hpp"
#include "theory/map_reader.hpp"

namespace pg::cli {
namespace {

struct FactorArguments {
  PosetOptions poset;
  SolverFlags solver;
  std::optional<std::string> map;
  std::optional<std::string> output;
  bool json = false;
};

int run_map(const FactorArguments& arguments, const std::string& path, const RunControl& control) {
  if (path == "-" && arguments.poset.file == "-") {
    throw InputError("the poset and --map cannot both come from stdin");
  }
  const SolveOptions options = arguments.solver.options();
  Output output(arguments.output);
  const InputPoset read = PosetInput(arguments.poset).only();
  const FactorMap map = read_factor_map(path, read.poset.names);
  const SolvedMap solved = solve_map(read.poset, map, options, control);
  output.write(arguments.json
                   ? map_json(read.poset, map, solved, read.warnings)
                   : "input: " + describe(read) + "\n" + map_text(read.poset, map, solved));
  output.commit();
  return 0;
}

int run_factor(const FactorArguments& arguments, const RunControl& control) {
  if (arguments.map) return run_map(arguments, *arguments.map, control);
  const SolveOptions options = arguments.solver.options();
  Output output(arguments.output, arguments.poset.game ? Output::Parts::none : Output::Parts::rows);
  PosetInput input(arguments.poset);
  const TextSink write = [&](std::string_view text) { output.write(text); };
  bool first = true;
  const auto work = [&](const PosetRecord& record, const SolveOptions& share,
                        const RunControl& each) -> Delivery {
    InputPoset read = input.parse(record, each);
    return [&, line = record.line, found = factorise(read.poset.order, share, each),
            description = arguments.json ? "" : describe(read), poset = std::move(read.poset),
            warnings = std::move(read.warnings)] {
      if (arguments.json) {
        write_factors_json(poset, found, write, warnings);
      } else {
        write(std::exchange(first, false) ? "" : "\n");
        write("input: " + description + "\n");
        write_factors_text(poset, found, write);
      }
      output.end_row(line);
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
      "posetgame factor poset.dot --json\n"
      "posetgame factor poset.dot --map factors.csv");
  const auto arguments = std::make_shared<FactorArguments>();
  arguments->poset.declare(command);
  command.input("--map", arguments->map,
                "Check this map instead: two columns, an element and the name of its factor");
  command.flag("--json", arguments->json, "Print one JSON object a line");
  arguments->solver.declare(command);
  command.output(arguments->output);
  act_in_normal_play(command, "factor", [arguments](const RunControl& control) {
    return run_factor(*arguments, control);
  });
}

}  // namespace pg::cli
