// posetgame sample: estimates from uniform random posets, beyond the reach of a census.
#include "sample/run/sample.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <limits>
#include <memory>
#include <tuple>

#include "census/store/table_reader.hpp"
#include "cli/commands/commands.hpp"
#include "cli/support/console.hpp"
#include "cli/support/input_files.hpp"
#include "cli/support/plot_output.hpp"
#include "cli/support/plugin_option.hpp"
#include "cli/support/progress.hpp"
#include "cli/support/solving.hpp"
#include "formats/digraph6.hpp"
#include "formats/whole_number.hpp"
#include "report/sampled/sample_plot.hpp"
#include "sample/estimate/pool.hpp"

namespace pg::cli {
namespace {

struct SampleArguments {
  std::vector<std::string> operands;  // the sizes, or with --pool the tables
  std::optional<std::int64_t> count;
  std::optional<std::int64_t> seed;
  std::vector<std::string> by;
  std::vector<std::string> where;
  PluginOption plugins;
  SolverFlags solver;
  bool labelled = false;
  bool list = false;
  bool pool = false;
  std::optional<std::string> plot;
  std::optional<std::string> census;
  std::optional<std::string> output;
};

void check_sample_flags(const SampleArguments& given) {
  if (given.pool ? given.operands.empty() : given.operands.size() != 1) {
    throw InputError("give one size N or one range A..B, or --pool and some tables");
  }
  if (given.list && (given.pool || given.plot || !given.by.empty())) {
    throw InputError("--list prints no table, so it does not go with --by, --plot or --pool");
  }
  if (given.pool && (given.count || given.seed || !given.by.empty())) {
    throw InputError("--pool draws no samples, so it does not go with --count, --seed or --by");
  }
  if (given.census && !given.plot) throw InputError("--census is only for --plot");
  if (given.pool && !given.plot &&
      (given.labelled || given.solver.misere || !given.where.empty())) {
    throw InputError("with --pool, --labelled, --misere and --where only describe a --plot");
  }
}

SampleJob sample_job(const SampleArguments& given) {
  const PropertyCatalogue catalogue = given.plugins.load();
  SampleJob job = {.least_size = 0,
                   .most_size = max_sampled_size,
                   .count = static_cast<std::uint64_t>(given.count.value_or(default_sample_count)),
                   .seed = static_cast<std::uint64_t>(given.seed.value_or(0)),
                   .labelled = given.labelled,
                   .conditions = parse_conditions("--where", given.where, catalogue),
                   .by = parse_sample_columns("--by", given.by, catalogue),
                   .solving = given.solver.options()};
  if (!given.pool) {
    std::tie(job.least_size, job.most_size) =
        parse_integer_range("the sizes", given.operands[0], 0, max_sampled_size);
  }
  return job;
}

CensusTable exact_shares(const SampleArguments& given, const SampleJob& job,
                         const RunControl& control) {
  if (!given.census) return census_to_plot(job, control);
  CensusTable table = read_census_table(TextInput::open(*given.census));
  check_census_to_plot(table, job, control);
  return table;
}

void write_sample_list(const SampleJob& job, Output& output, const RunControl& control) {
  const auto write = [&](const Poset& poset) {
    output.write(to_digraph6(poset) + '\n');
    if (output.is_terminal()) output.flush();
  };
  // Lines that scroll past on a terminal would tear the bar.
  list_samples(job, write, output.is_terminal() ? control.without_progress() : control);
}

std::vector<SampledSize> write_estimates(const SampleJob& job, Output& output,
                                         const RunControl& control) {
  // The table so far is wanted on a terminal and in a pipe too.
  const StopSignals signals(StopSignals::Waits::fail);
  std::vector<SampledSize> sizes;
  const auto write = [&](const SampledSize& estimates, const Pace& pace) {
    if (sizes.empty()) output.write(sample_header(job.by));
    output.write(sample_rows(estimates, job.by));
    output.end_row(
        fmt::format("n={} with {} samples", estimates.size, with_commas(estimates.samples)));
    output.flush();
    const Share wins = estimates.second_player_wins;
    sizes.push_back({estimates.size, estimates.samples, {}, wins});
    if (progress_is_silenced()) return;
    say(fmt::format(
        "n={}: the second player wins {:.2f} +/- {:.2f}% (sweeps: {} of burn-in, {} a "
        "sample)",
        estimates.size, 100 * wins.value, 100 * wins.standard_error, pace.burn_in, pace.spacing));
  };
  estimate_shares(job, write, control);
  return sizes;
}

std::vector<SampledSize> write_pool(const SampleArguments& given, Output& output) {
  SamplePool pool;
  for (const std::string& path : given.operands) pool.add(TextInput::open(path));
  if (given.plot && !pool.columns().empty()) {
    throw InputError("--plot: a table that is split by properties has no error for a sum of rows");
  }
  std::vector<SampledSize> sizes = pool.estimates();
  output.write(sample_header(pool.columns()));
  for (const SampledSize& estimates : sizes) output.write(sample_rows(estimates, pool.columns()));
  return sizes;
}

int run_sample(const SampleArguments& given, const RunControl& control) {
  check_sample_flags(given);
  const SampleJob job = sample_job(given);
  if (given.pool) std::ranges::for_each(given.operands, note_input);
  using Parts = Output::Parts;
  Output output(given.output, given.pool ? Parts::none : given.list ? Parts::lines : Parts::rows);
  std::optional<PlotOutput> plot;
  CensusTable exact{};
  if (given.plot) {
    plot.emplace(*given.plot, given.output);
    exact = exact_shares(given, job, control);
  }

  std::vector<SampledSize> sizes;
  if (given.list) {
    write_sample_list(job, output, control);
  } else {
    sizes = given.pool ? write_pool(given, output) : write_estimates(job, output, control);
  }
  output.commit();
  if (plot) plot->commit(plot_file(sample_plot(job, exact, sizes), plot->type()));
  return 0;
}

}  // namespace

void add_sample_command(Command program) {
  const auto given = std::make_shared<SampleArguments>();
  Command command = program.add_command(
      "sample", "Estimate the shares of the Grundy values from uniform random posets",
      "posetgame sample 20\n"
      "posetgame sample 15..24 --count 50000 --seed 1 --plot wins.svg --output wins.csv\n"
      "posetgame sample 64 --where 'width<=3' --by height\n"
      "posetgame sample 50 --count 100 --list\n"
      "posetgame sample --pool seed1.csv seed2.csv");
  command.texts("SIZES", "", given->operands,
                "N or A..B: the numbers of elements, at most 64; with --pool, the tables");
  command.integer("--count", "C", given->count, 1, most_samples,
                  fmt::format("Draw C posets of each size (default: {})", default_sample_count));
  command.integer("--seed", "S", given->seed, 0, std::numeric_limits<std::int64_t>::max(),
                  "The same seed gives the same posets (default: 0)");
  command.texts("--by", "PROPERTY,...", given->by,
                "Split the rows by a property of census --by, or by connected, option-set or "
                "weakly-canonical; may be repeated");
  command.texts("--where", "CONDITION", given->where,
                "Draw from a class, as for enumerate; unless it only bounds height and width from "
                "above, it must not be rare; may be repeated");
  given->plugins.declare(command);
  given->solver.declare_misere(command);
  command.flag("--labelled", given->labelled,
               "Every labelled poset is equally likely, instead of every isomorphism class");
  command.flag("--list", given->list, "Print the posets as digraph6 in place of the table");
  command.flag("--pool", given->pool, "Join the tables of runs that differ in seed or sizes");
  command.text("--plot", "FILE", given->plot,
               "Also plot the share of second-player wins, exact and sampled, as SVG or PDF");
  command.input("--census", given->census,
                fmt::format("Take the plot's exact shares from this table (default: count to {})",
                            tuning::largest_plotted_census));
  given->solver.declare(command);
  command.output(given->output);
  command.action([given](const RunControl& control) { return run_sample(*given, control); });
}

}  // namespace pg::cli
