// posetgame solve: the value and the winning moves of each poset, or of a game of Geography.
#include <fmt/format.h>

#include <atomic>
#include <memory>

#include "cli/commands/commands.hpp"
#include "cli/support/answers.hpp"
#include "cli/support/family.hpp"
#include "cli/support/progress.hpp"
#include "cli/support/solving.hpp"
#include "engine/solve/geography.hpp"
#include "engine/solve/play.hpp"
#include "formats/read/names.hpp"

namespace pg::cli {
namespace {

constexpr double least_seconds_for_rate = 2;

struct SolveArguments {
  PosetOptions poset;
  SolverFlags solver;
  AnswerFlags answer;
  std::vector<std::string> ranges;
  std::optional<std::string> geography;
  std::optional<std::string> start;
  std::optional<std::string> output;
};

Answer geography_answer(NamedDigraph graph, const SolveArguments& arguments, Location place,
                        WarningLog& log, const SolveOptions& options, const RunControl& control) {
  Answer answer;
  answer.warnings = log.report(graph.reading.warnings);
  if (arguments.poset.dual) graph.successors = transposed(graph.successors);
  const Element start = blaming_option("--start", place, [&] {
    return vertex_named(graph.names, name_meant(*arguments.start, graph.names), excerpt);
  });
  const std::vector<Element> path = blaming_option("--after", place, [&] {
    return token_path(graph.successors, graph.names, start,
                      arguments.poset.moves_among(graph.names), excerpt);
  });
  const GeographySolution found = solve_geography(graph.successors, path, options, control);
  if (arguments.answer.outcome) {  // Geography has only a search for values
    answer.result = Outcome{found.solution.grundy() != 0, found.solution.winning_moves()};
  } else {
    answer.result = found.solution;
  }
  answer.elements = graph.names.size();
  for (const Element v : found.moves) answer.move_names.push_back(graph.names[v]);
  std::size_t arcs = 0;
  for (const ElementSet& row : graph.successors) arcs += row.size();
  answer.input = fmt::format("Geography, vertices: {}, arcs: {}, token on {}", graph.names.size(),
                             arcs, excerpt(graph.names[path.back()]));
  return answer;
}

void check_solve_usage(const SolveArguments& arguments) {
  if (arguments.start.has_value() != arguments.geography.has_value()) {
    throw InputError("--geography FILE and --start VERTEX go together");
  }
  if (arguments.geography && (arguments.poset.file || arguments.poset.game)) {
    throw InputError("give one of FILE, --game and --geography");
  }
  if (arguments.geography && arguments.solver.strategy) {
    throw InputError("--strategy is for posets; Geography has one search");
  }
  if (arguments.geography && !arguments.answer.properties.empty()) {
    throw InputError("--properties is for posets; Geography is played on a digraph");
  }
  if (!arguments.ranges.empty() && !arguments.poset.game) {
    throw InputError("--for needs a --game that uses its name, such as --game 'chomp(3,n)'");
  }
}

SolveSummary solve_and_print(const SolveArguments& arguments, const RunControl& control) {
  const SolveOptions options = arguments.solver.options();
  const AnswerLayout layout = arguments.answer.layout(options.play);
  if (!arguments.ranges.empty()) {
    return solve_family(arguments.ranges, arguments.poset, layout, arguments.output, options,
                        control);
  }
  Output output(arguments.output, arguments.poset.game ? Output::Parts::none : Output::Parts::rows);
  AnswerPrinter printer(output, layout);
  const auto printing = [&](const Answer& answer, std::size_t line) -> Delivery {
    return [&, line, text = answer_text(answer, layout)] {
      printer.print(text);
      output.end_row(line);
    };
  };
  const auto flush = [&] { output.flush(); };

  if (arguments.geography) {
    PosetReader reader(*arguments.geography, arguments.poset.read_options());
    WarningLog log;
    const auto work = [&](const PosetRecord& record, const SolveOptions& share,
                          const RunControl& each) {
      return printing(geography_answer(reader.parse_digraph(record), arguments,
                                       {reader.source(), record.line}, log, share, each),
                      record.line);
    };
    solve_records({[&] { return reader.next_record(); }, work, flush}, options, reader.source(),
                  control);
  } else {
    PosetInput input(arguments.poset);
    const auto work = [&](const PosetRecord& record, const SolveOptions& share,
                          const RunControl& each) {
      Answer answer;
      answer_poset(answer, input.parse(record, each), layout, share, each);
      return printing(answer, record.line);
    };
    solve_records({[&] { return input.next_record(); }, work, flush}, options, input.source(),
                  control);
  }
  printer.commit();
  return {printer.printed()};
}

int run_solve(const SolveArguments& arguments, const RunControl& control) {
  check_solve_usage(arguments);
  const Stopwatch clock;
  std::atomic<std::uint64_t> positions = 0;  // a stream of one game reports these
  RunControl counting = control;
  counting.on_progress = [&](const Progress& progress) {
    const auto done = static_cast<std::uint64_t>(progress.done);
    std::uint64_t most = positions;
    while (most < done && !positions.compare_exchange_weak(most, done)) continue;
    control.report(progress);
  };
  SolveSummary summary;
  try {
    summary = solve_and_print(arguments, counting);
  } catch (const UnknownName& error) {
    throw InputError(error.message() + ", or its range with --for NAME=A..B");
  }
  const auto [games, status] = summary;
  if (clock.seconds() < least_seconds_for_rate || games == 0) return status;
  if (games == 1 && positions > 0 && arguments.ranges.empty()) {
    say_rate(positions, "positions", clock.seconds(), control.thread_count());
  } else {
    const std::string things = arguments.geography ? "graph" : "poset";
    say_rate(games, games == 1 ? things : things + "s", clock.seconds(), control.thread_count());
  }
  return status;
}

}  // namespace

void add_solve_command(Command program) {
  Command command = program.add_command(
      "solve", "Find the Grundy value, option set and winning moves of each poset",
      "posetgame solve --game 'chomp(4,7)' --moves\n"
      "posetgame solve --game 'nim(3,4,5) : fence(6)' --after '1.3' --json\n"
      "posetgame solve --game 'nim(3,4,5)' --misere\n"
      "posetgame solve --game 'chomp(3,3,3)' --outcome\n"
      "posetgame solve --game 'chomp(3,n)' --for n=1..100 --csv --properties height,width\n"
      "nauty-genposetg 9 t q | posetgame solve - --json\n"
      "posetgame solve --geography cities.dot --start Oslo");
  const auto arguments = std::make_shared<SolveArguments>();
  arguments->poset.declare(command);
  command.texts("--for", "NAME=A..B", arguments->ranges,
                "Solve the --game for each value of NAME; may be repeated");
  arguments->answer.declare(command);
  arguments->solver.declare_misere(command);
  arguments->solver.declare(command);
  command.input("--geography", arguments->geography,
                "Solve directed vertex Geography on this digraph, which may have cycles");
  command.text("--start", "VERTEX", arguments->start, "Where Geography's token starts");
  command.output(arguments->output);
  command.action([arguments](const RunControl& control) { return run_solve(*arguments, control); });
}

}  // namespace pg::cli
