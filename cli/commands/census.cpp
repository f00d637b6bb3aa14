// posetgame census: how many posets have each option value set.
#include "census/census.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <tbb/task_arena.h>

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <memory>
#include <sstream>

#include "census/kernel/kernel.hpp"
#include "census/store/checkpoint_file.hpp"
#include "census/store/checkpoint_text.hpp"
#include "cli/commands/commands.hpp"
#include "cli/support/census_input.hpp"
#include "cli/support/census_support.hpp"
#include "cli/support/console.hpp"
#include "cli/support/progress.hpp"
#include "cli/support/stop_signals.hpp"

namespace pg::cli {
namespace {

struct CensusOptions {
  GeneratorOptions generator;
  std::vector<std::string> by;
  bool labelled = false;
  std::optional<std::string> checkpoint;
  std::optional<std::string> interval;
  std::optional<std::string> output;
  CensusInputOptions input;
};

std::vector<Property> parse_properties(const std::vector<std::string>& lists) {
  std::vector<Property> properties;
  for (const std::string& list : lists) {
    std::istringstream names(list + ',');
    for (std::string name; std::getline(names, name, ',');) {
      const std::optional<Property> property = property_named(name);
      if (!property) {
        throw InputError(
            fmt::format("--by: '{}' is not one of {}", name, fmt::join(property_names, ", ")));
      }
      if (std::count(properties.begin(), properties.end(), *property) > 0) {
        throw InputError(fmt::format("--by: '{}' is given twice", name));
      }
      properties.push_back(*property);
    }
  }
  return properties;
}

double parse_interval(const std::optional<std::string>& text) {
  if (!text) return 60;
  char* end = nullptr;
  const double seconds = std::strtod(text->c_str(), &end);
  if (text->empty() || *end != '\0' || !std::isfinite(seconds) || seconds < 0) {
    throw InputError(fmt::format(
        "--checkpoint-interval: '{}' is not a number of seconds, such as 60 or 0.5", *text));
  }
  return seconds;
}

CensusJob checked_job(const CensusOptions& options) {
  if (options.input.has_details()) {
    throw InputError("--format, --header-lines, --dual, --memory and --strategy need --input FILE");
  }
  CensusJob job = options.generator.job();
  job.by = parse_properties(options.by);
  job.labelled = options.labelled;
  if (options.checkpoint == "-") throw InputError("--checkpoint needs a file, not '-'");
  if (options.interval && !options.checkpoint) {
    throw InputError("--checkpoint-interval needs --checkpoint FILE");
  }
  if (options.generator.shard && !options.checkpoint) {
    throw InputError("--shard needs --checkpoint FILE, which will hold the shard's result");
  }
  if (options.generator.shard && options.output) {
    throw InputError("--shard writes no table: give --output to posetgame merge");
  }
  return job;
}

// Returns the seconds taken. The state is finished unless a signal came, and is saved either way.
double work_and_save(CensusState& state, CheckpointFile* checkpoint, double interval) {
  // A shard's share is only close to the mean.
  const double expected =
      static_cast<double>(posets_up_to(state.job.max_size)) / state.job.shard.count;
  Stopwatch progress;
  double saved_at = 0;
  run_census(state, StopSignals::requested(), [&] {
    show_progress({"posets", 1.0 * state.tally.posets(), expected});
    if (checkpoint == nullptr || progress.seconds() - saved_at < interval) return;
    checkpoint->save(state);
    saved_at = progress.seconds();
  });
  if (checkpoint != nullptr) checkpoint->save(state);
  return progress.seconds();
}

void summarise(const CensusJob& job, std::uint64_t posets, double seconds) {
  if (progress_is_silenced()) return;
  const int threads = tbb::this_task_arena::max_concurrency();
  say(fmt::format("solved {} posets in {} ({}/s; {} thread{}, {})", with_commas(posets),
                  duration_text(seconds), rounded_count(posets / seconds), threads,
                  threads == 1 ? "" : "s",
                  job.method == Method::fast ? instruction_set() : "nauty"));
}

int report_stop(const CensusState& state, const std::optional<std::string>& checkpoint) {
  say(fmt::format("stopped by {} after {} posets; {}", StopSignals::signal_name(),
                  with_commas(state.tally.posets()),
                  checkpoint
                      ? "they are saved in " + *checkpoint + ": run the same command to resume"
                      : "with --checkpoint FILE a run can be resumed"));
  return StopSignals::exit_status();
}

int run_input_census(const CensusOptions& options, const RunControl& control) {
  const GeneratorOptions& generator = options.generator;
  if (generator.size || generator.method || generator.shard || !options.by.empty() ||
      options.labelled || options.checkpoint || options.interval) {
    throw InputError(
        "--input takes the place of N, and goes with none of --method, --shard, --by, --labelled "
        "and --checkpoint");
  }
  Output output(options.output);
  tally_input(options.input, output, control);
  return 0;
}

int run_generated_census(const CensusOptions& options, const RunControl& control) {
  CensusState state = {checked_job(options)};
  const double interval = parse_interval(options.interval);
  Output output(options.output);
  {
    const StopSignals signals;
    std::unique_ptr<CheckpointFile> checkpoint;
    if (options.checkpoint) {
      checkpoint = std::make_unique<CheckpointFile>(*options.checkpoint, state.job);
      refuse_output_onto(*options.checkpoint, options.output);
      state = checkpoint->first_state();
    }
    if (!state.finished()) {
      const std::uint64_t before = state.tally.posets();
      if (before > 0 && !progress_is_silenced()) {
        say(fmt::format("resuming from {} after {} posets", *options.checkpoint,
                        with_commas(before)));
      }
      const double seconds = work_and_save(state, checkpoint.get(), interval);
      if (!state.finished()) return (void)control, report_stop(state, options.checkpoint);
      summarise(state.job, state.tally.posets() - before, seconds);
    }
  }
  if (!options.generator.shard) {
    write_checked_table(state, output);
  } else if (!progress_is_silenced()) {
    say(fmt::format("shard {} is finished in {}; posetgame merge makes the table from all shards",
                    *options.generator.shard, *options.checkpoint));
  }
  return 0;
}

}  // namespace

void add_census_command(Command program) {
  const auto options = std::make_shared<CensusOptions>();
  Command command =
      program.add_command("census", "Count the posets on up to N elements by option value set",
                          "posetgame census 10\n"
                          "posetgame census 9 --by height,lattice --labelled\n"
                          "posetgame census 14 --checkpoint 14.ckpt --output 14.csv\n"
                          "posetgame census 15 --shard 3/1000 --checkpoint part-3.ckpt\n"
                          "nauty-genposetg 8 t q | posetgame census --input -");
  options->generator.declare(command, "The largest number of elements, at most 16");
  command.texts("--by", "PROPERTY,...", options->by,
                fmt::format("Split the rows by {}", fmt::join(property_names, ", ")));
  command.flag("--labelled", options->labelled, "Add the number of labelled posets");
  command.text("--checkpoint", "FILE", options->checkpoint,
               "Save the work in FILE, and resume from it");
  command.text("--checkpoint-interval", "SECONDS", options->interval,
               "Time between saves (default: 60)");
  command.output(options->output);
  options->input.declare(command);
  command.action([options](const RunControl& control) {
    return options->input.posets.file ? run_input_census(*options, control)
                                      : run_generated_census(*options, control);
  });
}

}  // namespace pg::cli
