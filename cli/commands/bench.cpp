// posetgame bench: how the census and the solver scale with threads on this machine.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <memory>
#include <set>

#include "census/run/census.hpp"
#include "census/store/table_writer.hpp"
#include "cli/commands/commands.hpp"
#include "cli/support/console.hpp"
#include "cli/support/output.hpp"
#include "cli/support/plot_output.hpp"
#include "cli/support/progress.hpp"
#include "engine/solve/solver.hpp"
#include "formats/expression.hpp"
#include "formats/text/lists.hpp"
#include "formats/whole_number.hpp"
#include "report/scaling/scaling.hpp"

namespace pg::cli {
namespace {

constexpr int default_bench_census = 12;
constexpr std::string_view default_bench_game = "chomp(14,14)";

struct BenchArguments {
  std::optional<std::int64_t> census;
  std::vector<std::string> games;
  std::optional<std::string> threads;
  std::optional<std::int64_t> repeat;
  std::optional<std::string> output;
  std::optional<std::string> plot;
};

std::vector<int> thread_counts(const std::optional<std::string>& list, int all) {
  std::set<int> counts;
  if (list) {
    for (const std::string_view item : comma_items(*list)) {
      counts.insert(static_cast<int>(parse_integer("--threads", item, 1, most_threads)));
    }
  } else {
    for (int count = 1; count < all; count *= 2) counts.insert(count);
    counts.insert(all);
  }
  return {counts.begin(), counts.end()};
}

TimedWork census_work(int size) {
  return {fmt::format("census {}", size), [=](const RunControl& control) {
            std::string table;
            write_csv(census_table({size}, control), [&](std::string_view line) { table += line; });
            return table;
          }};
}

TimedWork game_work(std::string_view expression) {
  return {fmt::format("solve {}", expression),
          [poset = parse_expression(expression, "--game").order](const RunControl& control) {
            return fmt::to_string(fmt::join(solve(poset, {}, control).move_values, " "));
          }};
}

int run_bench(const BenchArguments& arguments, const RunControl& control) {
  const std::vector<int> counts = thread_counts(arguments.threads, control.thread_count());
  std::vector<TimedWork> works;
  if (arguments.census) works.push_back(census_work(static_cast<int>(*arguments.census)));
  for (const std::string& game : arguments.games) works.push_back(game_work(game));
  if (works.empty()) works = {census_work(default_bench_census), game_work(default_bench_game)};

  Output output(arguments.output);
  std::optional<PlotOutput> plot;
  if (arguments.plot) plot.emplace(*arguments.plot, arguments.output);
  std::vector<Scaling> measured;
  measured.reserve(works.size());
  for (const TimedWork& work : works) {
    measured.push_back(
        measure_scaling(work, counts, static_cast<int>(arguments.repeat.value_or(1)), control));
  }
  output.write(scaling_csv(measured));
  output.commit();
  if (plot) plot->commit(scaling_plot(measured, plot->type()));
  if (!progress_is_silenced()) say("every number of threads gave the same answer");
  return 0;
}

}  // namespace

void add_bench_command(Command program) {
  const auto arguments = std::make_shared<BenchArguments>();
  Command command = program.add_command(
      "bench", "Measure how the census and the solver scale with threads",
      "posetgame bench\n"
      "posetgame bench --census 13 --threads 16,32,64 --repeat 3 --plot scaling.svg\n"
      "posetgame bench --game 'chomp(15,15)' --game 'crown(150)' --output times.csv",
      Command::Threads::own_option);
  command.text("--threads", "T,...", arguments->threads,
               "The numbers of threads (default: 1, 2, 4, ... and all)");
  command.integer("--census", "N", arguments->census, 0, max_small_size,
                  "Time the census up to N elements");
  command.texts("--game", "EXPRESSION", arguments->games,
                fmt::format("Time solving this; may be repeated (default: census {} and {})",
                            default_bench_census, default_bench_game));
  command.integer("--repeat", "R", arguments->repeat, 1, 1000,
                  "Take the median of R runs (default: 1)");
  command.output(arguments->output);
  command.text("--plot", "FILE", arguments->plot, "Also plot the speed-up, as SVG or PDF");
  command.action([arguments](const RunControl& control) { return run_bench(*arguments, control); });
}

}  // namespace pg::cli
