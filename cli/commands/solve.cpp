// posetgame solve: the value and the winning moves of each poset, or of a game of Geography.
#include <fmt/format.h>

#include <atomic>
#include <memory>

#include "cli/commands/commands.hpp"
#include "cli/support/output.hpp"
#include "cli/support/poset_input.hpp"
#include "cli/support/progress.hpp"
#include "cli/support/solving.hpp"
#include "engine/solve/geography.hpp"
#include "engine/solve/play.hpp"
#include "report/solution_text.hpp"

namespace pg::cli {
namespace {

constexpr double least_seconds_for_rate = 2;

struct SolveArguments {
  PosetOptions poset;
  SolverFlags solver;
  std::optional<std::string> geography;
  std::optional<std::string> start;
  std::optional<std::string> output;
  bool json = false;
  bool moves = false;
};

std::string geography_answer(NamedDigraph graph, const SolveArguments& arguments, Location place,
                             WarningLog& log, const SolveOptions& options,
                             const RunControl& control) {
  const std::vector<std::string> warnings = log.report(graph.reading.warnings);
  if (arguments.poset.dual) graph.successors = transposed(graph.successors);
  const Element start = blaming_option("--start", place, [&] {
    return vertex_named(graph.names, name_meant(*arguments.start, graph.names), excerpt);
  });
  const std::vector<Element> path = blaming_option("--after", place, [&] {
    return token_path(graph.successors, graph.names, start,
                      arguments.poset.moves_among(graph.names), excerpt);
  });
  const GeographySolution found = solve_geography(graph.successors, path, options, control);
  std::vector<std::string> names;
  names.reserve(found.moves.size());
  for (const Element v : found.moves) names.push_back(graph.names[v]);
  const SolutionReport report{graph.names.size(), names, found.solution, arguments.moves, warnings};
  if (arguments.json) return solution_json(report);
  std::size_t arcs = 0;
  for (const ElementSet& row : graph.successors) arcs += row.size();
  return solution_text(
      report, fmt::format("Geography, vertices: {}, arcs: {}, token on {}", graph.names.size(),
                          arcs, excerpt(graph.names[path.back()])));
}

std::string poset_answer(const InputPoset& input, const SolveArguments& arguments,
                         const SolveOptions& options, const RunControl& control) {
  const Solution solution = solve(input.poset.order, options, control);
  const SolutionReport report{input.poset.order.size(), input.poset.names, solution,
                              arguments.moves, input.warnings};
  return arguments.json ? solution_json(report) : solution_text(report, describe(input));
}

void check_geography_usage(const SolveArguments& arguments) {
  if (arguments.start.has_value() != arguments.geography.has_value()) {
    throw InputError("--geography FILE and --start VERTEX go together");
  }
  if (arguments.geography && (arguments.poset.file || arguments.poset.game)) {
    throw InputError("give one of FILE, --game and --geography");
  }
  if (arguments.geography && arguments.solver.strategy) {
    throw InputError("--strategy is for posets; Geography has one search");
  }
}

// Returns the number of games.
std::uint64_t solve_and_print(const SolveArguments& arguments, const RunControl& control) {
  const SolveOptions options = arguments.solver.options();
  Output output(arguments.output);
  std::uint64_t games = 0;
  const auto printing = [&](std::string answer) -> Delivery {
    return [&, text = std::move(answer)] {
      if (games++ > 0 && !arguments.json) output.write("\n");
      output.write(text);
    };
  };
  const auto flush = [&] { output.flush(); };

  if (arguments.geography) {
    PosetReader reader(*arguments.geography, arguments.poset.read_options());
    WarningLog log;
    const auto work = [&](const PosetRecord& record, const SolveOptions& share,
                          const RunControl& each) {
      return printing(geography_answer(reader.parse_digraph(record), arguments,
                                       {reader.source(), record.line}, log, share, each));
    };
    solve_records({[&] { return reader.next_record(); }, work, flush}, options, reader.source(),
                  control);
  } else {
    PosetInput input(arguments.poset);
    const auto work = [&](const PosetRecord& record, const SolveOptions& share,
                          const RunControl& each) {
      return printing(poset_answer(input.parse(record), arguments, share, each));
    };
    solve_records({[&] { return input.next_record(); }, work, flush}, options, input.source(),
                  control);
  }
  output.commit();
  return games;
}

int run_solve(const SolveArguments& arguments, const RunControl& control) {
  check_geography_usage(arguments);
  const Stopwatch clock;
  std::atomic<std::uint64_t> positions = 0;  // a stream of one game reports these
  RunControl counting = control;
  counting.on_progress = [&](const Progress& progress) {
    const auto done = static_cast<std::uint64_t>(progress.done);
    std::uint64_t most = positions;
    while (most < done && !positions.compare_exchange_weak(most, done)) continue;
    control.report(progress);
  };
  const std::uint64_t games = solve_and_print(arguments, counting);
  if (clock.seconds() < least_seconds_for_rate) return 0;
  if (games == 1 && positions > 0) {
    say_rate(positions, "positions", clock.seconds(), control.thread_count());
  } else {
    const std::string things = arguments.geography ? "graph" : "poset";
    say_rate(games, games == 1 ? things : things + "s", clock.seconds(), control.thread_count());
  }
  return 0;
}

}  // namespace

void add_solve_command(Command program) {
  Command command = program.add_command(
      "solve", "Find the Grundy value, option set and winning moves of each poset",
      "posetgame solve --game 'chomp(4,7)' --moves\n"
      "posetgame solve --game 'nim(3,4,5) : fence(6)' --after '1.3' --json\n"
      "posetgame solve --game 'nim(3,4,5)' --misere\n"
      "nauty-genposetg 9 t q | posetgame solve - --json\n"
      "posetgame solve --geography cities.dot --start Oslo");
  const auto arguments = std::make_shared<SolveArguments>();
  arguments->poset.declare(command);
  command.flag("--moves", arguments->moves, "Also give the value that each move leaves");
  command.flag("--json", arguments->json, "Print one JSON object a line");
  arguments->solver.declare_misere(command);
  arguments->solver.declare(command);
  command.text("--geography", "FILE", arguments->geography,
               "Solve directed vertex Geography on this digraph, which may have cycles");
  command.text("--start", "VERTEX", arguments->start, "Where Geography's token starts");
  command.output(arguments->output);
  command.action([arguments](const RunControl& control) { return run_solve(*arguments, control); });
}

}  // namespace pg::cli
