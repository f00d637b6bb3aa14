// posetgame solve: the value and the winning moves of each poset, or of a game of Geography.
#include <fmt/format.h>

#include <algorithm>
#include <memory>
#include <utility>

#include "cli/commands/commands.hpp"
#include "cli/support/output.hpp"
#include "cli/support/poset_input.hpp"
#include "cli/support/solving.hpp"
#include "engine/solve/geography.hpp"
#include "report/solution_text.hpp"

namespace pg::cli {
namespace {

struct SolveArguments {
  PosetOptions poset;
  SolverFlags solver;
  std::optional<std::string> geography;
  std::optional<std::string> start;
  std::optional<std::string> output;
  bool json = false;
  bool moves = false;
};

// The start, then the moves of --after.
std::vector<Element> token_path(const NamedDigraph& graph, const SolveArguments& arguments,
                                Location place) {
  const auto vertex = [&](std::string_view option, const std::string& name) -> Element {
    const auto found = std::find(graph.names.begin(), graph.names.end(), name);
    if (found != graph.names.end()) return found - graph.names.begin();
    place.fail(fmt::format(
        "{}: {} is not a vertex; {}", option, excerpt(name),
        graph.names.empty() ? "the graph is empty" : "the first is " + excerpt(graph.names[0])));
  };
  std::vector<Element> path = {vertex("--start", *arguments.start)};
  for (const std::string& move : arguments.poset.after) {
    const Element next = vertex("--after", move);
    if (!graph.successors[path.back()].contains(next)) {
      place.fail(fmt::format("--after: no arc leads from {} to {}",
                             excerpt(graph.names[path.back()]), excerpt(move)));
    }
    if (std::find(path.begin(), path.end(), next) != path.end()) {
      place.fail(fmt::format("--after: the token has already visited {}", excerpt(move)));
    }
    path.push_back(next);
  }
  return path;
}

std::string geography_answer(NamedDigraph graph, const SolveArguments& arguments, Location place,
                             const SolveOptions& options, const RunControl& control) {
  if (arguments.poset.dual) graph.successors = transposed(graph.successors);
  const std::vector<Element> path = token_path(graph, arguments, place);
  const GeographySolution found = solve_geography(graph.successors, path, options, control);
  std::vector<std::string> names;
  names.reserve(found.moves.size());
  for (const Element v : found.moves) names.push_back(graph.names[v]);
  const SolutionReport report{graph.names.size(), names, found.solution, arguments.moves};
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
                              arguments.moves};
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

int run_solve(const SolveArguments& arguments, const RunControl& control) {
  check_geography_usage(arguments);
  const SolveOptions options = arguments.solver.options();
  Output output(arguments.output);
  bool first = true;
  const auto printing = [&](std::string answer) -> Delivery {
    return [&, text = std::move(answer)] {
      if (!std::exchange(first, false) && !arguments.json) output.write("\n");
      output.write(text);
    };
  };
  const auto flush = [&] { output.flush(); };

  if (arguments.geography) {
    PosetReader reader(*arguments.geography, arguments.poset.read_options());
    const auto work = [&](const PosetRecord& record, const SolveOptions& share,
                          const RunControl& each) {
      return printing(geography_answer(reader.parse_digraph(record), arguments,
                                       {reader.source(), record.line}, share, each));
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
  return 0;
}

}  // namespace

void add_solve_command(Command program) {
  Command command = program.add_command(
      "solve", "Find the Grundy value, option set and winning moves of each poset",
      "posetgame solve --game 'chomp(4,7)' --moves\n"
      "posetgame solve --game 'nim(3,4,5) : fence(6)' --after '1.3' --json\n"
      "nauty-genposetg 9 t q | posetgame solve - --json\n"
      "posetgame solve --geography cities.dot --start Oslo");
  const auto arguments = std::make_shared<SolveArguments>();
  arguments->poset.declare(command);
  command.flag("--moves", arguments->moves, "Also give the value that each move leaves");
  command.flag("--json", arguments->json, "Print one JSON object a line");
  arguments->solver.declare(command);
  command.text("--geography", "FILE", arguments->geography,
               "Solve directed vertex Geography on this digraph, which may have cycles");
  command.text("--start", "VERTEX", arguments->start, "Where Geography's token starts");
  command.output(arguments->output);
  command.action([arguments](const RunControl& control) { return run_solve(*arguments, control); });
}

}  // namespace pg::cli
