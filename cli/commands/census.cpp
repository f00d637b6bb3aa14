// posetgame census: how many posets have each option value set.
#include "census/run/census.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <cmath>
#include <cstdlib>
#include <memory>

#include "census/conditions.hpp"
#include "census/kernel/kernel.hpp"
#include "census/store/checkpoint_file.hpp"
#include "cli/commands/commands.hpp"
#include "cli/support/census_input.hpp"
#include "cli/support/census_support.hpp"
#include "cli/support/console.hpp"
#include "cli/support/estimate_text.hpp"
#include "cli/support/plugin_option.hpp"
#include "cli/support/progress.hpp"
#include "cli/support/stop_signals.hpp"

namespace pg::cli {
namespace {

struct CensusArguments {
  GeneratorOptions generator;
  std::vector<std::string> by;
  std::vector<std::string> where;
  PluginOption plugins;
  bool labelled = false;
  bool misere = false;
  std::optional<std::string> checkpoint;
  bool no_checkpoint = false;
  bool estimate = false;
  bool json = false;
  std::optional<std::string> interval;
  std::optional<std::string> audit;
  std::optional<std::string> output;
  CensusInputOptions input;

  Play play() const { return misere ? Play::misere : Play::normal; }
};

double parse_real(std::string_view option, const std::string& text, double most,
                  std::string_view expected) {
  char* end = nullptr;
  const double value = std::strtod(text.c_str(), &end);
  if (!text.empty() && *end == '\0' && std::isfinite(value) && value >= 0 && value <= most)
    return value;
  throw InputError(fmt::format("{}: '{}' is not {}", option, text, expected));
}

CensusOptions run_options(const CensusArguments& arguments) {
  CensusOptions options = {arguments.checkpoint};
  if (!arguments.no_checkpoint) options.on_own_checkpoint_fault = say;
  if (arguments.interval) {
    options.seconds_between_saves = parse_real("--checkpoint-interval", *arguments.interval,
                                               HUGE_VAL, "a number of seconds, such as 60 or 0.5");
  }
  if (arguments.audit)
    options.audit_percent =
        parse_real("--audit", *arguments.audit, 100, "a percentage from 0 to 100");
  return options;
}

CensusJob checked_job(const CensusArguments& options) {
  if (options.input.has_details()) {
    throw InputError(
        "--format, --header-lines, --first-index, --encoding, --dual, --memory and --strategy need "
        "--input FILE");
  }
  CensusJob job = options.generator.job();
  const PropertyCatalogue catalogue = options.plugins.load();
  job.by = parse_breakdown("--by", options.by, catalogue);
  job.labelled = options.labelled;
  job.where = parse_class("--where", options.where, catalogue);
  job.play = options.play();
  if (options.checkpoint == "-") throw InputError("--checkpoint needs a file, not '-'");
  if (options.no_checkpoint && (options.checkpoint || options.interval)) {
    throw InputError("--no-checkpoint goes with neither --checkpoint nor --checkpoint-interval");
  }
  if (options.generator.shard && !options.checkpoint && !options.estimate) {
    throw InputError("--shard needs --checkpoint FILE, which will hold the shard's result");
  }
  if (options.generator.shard && options.output) {
    throw InputError("--shard writes no table: give --output to posetgame merge");
  }
  return job;
}

Census open_census(const CensusJob& job, const CensusOptions& options) {
  try {
    return Census(job, options);
  } catch (const OtherJob& error) {
    throw InputError(error.text(command_line_of));
  }
}

void note_where_work_is(const Census& census, std::string_view posets, std::string_view next_step) {
  if (const auto file = census.saved_in()) {
    add_to_last_words(fmt::format("; {} are saved in {}: run the same command to {}", posets,
                                  file->string(), next_step));
  }
}

void finish(Census& census, const RunControl& control) {
  const std::uint64_t before = census.state().tally.posets();
  if (const auto file = census.saved_in(); file && before > 0 && !progress_is_silenced()) {
    say(fmt::format("resuming from {} after {} posets", file->string(), with_commas(before)));
  }
  if (census.state().finished()) return;
  const Stopwatch clock;
  try {
    census.run(control);
  } catch (const Stopped&) {
    add_to_last_words(fmt::format(" after {} posets", with_commas(census.state().tally.posets())));
    note_where_work_is(census, "they", "resume");
    throw;
  }
  const bool fast = census.state().job.method == Method::fast;
  say_rate(census.state().tally.posets() - before, "posets", clock.seconds(),
           control.thread_count(), ", " + (fast ? instruction_set() : "nauty"));
}

int run_input_census(const CensusArguments& options, const RunControl& control) {
  const GeneratorOptions& generator = options.generator;
  if (generator.size || generator.method || generator.shard || options.labelled ||
      options.checkpoint || options.interval || options.audit || options.estimate) {
    throw InputError(
        "--input takes the place of N, and goes with none of --method, --shard, --labelled, "
        "--audit, --estimate and --checkpoint");
  }
  const PropertyCatalogue catalogue = options.plugins.load();
  return tally_input(options.input,
                     {parse_breakdown("--by", options.by, catalogue),
                      false,
                      {},
                      parse_class("--where", options.where, catalogue),
                      options.play()},
                     options.output, control);
}

// It leaves the checkpoint and the output alone, so the flag can be added to any command line.
int run_estimate(const CensusArguments& options, const RunControl& control) {
  const CensusJob job = checked_job(options);
  Output output(std::nullopt);
  const CensusEstimate found = estimate_census(job, run_options(options).audit_percent, control);
  output.write(options.json ? estimate_json(job, found)
                            : estimate_text(job, found, control.thread_count()));
  output.commit();
  return 0;
}

int run_generated_census(const CensusArguments& options, const RunControl& control) {
  const CensusJob job = checked_job(options);
  const CensusOptions how = run_options(options);
  std::optional<Output> output;
  if (!options.generator.shard) output.emplace(options.output);
  std::optional<StopSignals> signals(std::in_place);
  Census census = open_census(job, how);
  if (output) output->check();  // it may be the checkpoint that was just made
  finish(census, control);
  say_audit(census.state().audit);
  if (!output) {
    if (progress_is_silenced()) return 0;
    say(fmt::format("shard {} is finished in {}; posetgame merge makes the table from all shards",
                    *options.generator.shard, *options.checkpoint));
    return 0;
  }
  const auto write = [&](const CensusTable& table) {
    signals.reset();  // a pipe's reader may keep the write waiting
    write_census(table, job.max_size, *output);
  };
  try {
    census.store_table(write, control);
  } catch (const std::exception&) {
    note_where_work_is(census, "all posets", "write the table");
    throw;
  }
  census.remove_own_checkpoint();
  return 0;
}

}  // namespace

void add_census_command(Command program) {
  const auto options = std::make_shared<CensusArguments>();
  Command command =
      program.add_command("census", "Count the posets on up to N elements by option value set",
                          "posetgame census 10\n"
                          "posetgame census 9 --by height,lattice --labelled\n"
                          "posetgame census 13 --where 'height<=2' --where connected=true\n"
                          "posetgame census 10 --misere\n"
                          "posetgame census 10 --plugin ./jumps.so --by jumps\n"
                          "posetgame census 15 --where 'width<=4' --estimate\n"
                          "posetgame census 14 --checkpoint 14.ckpt --output 14.csv\n"
                          "posetgame census 15 --shard 3/1000 --checkpoint part-3.ckpt\n"
                          "nauty-genposetg 8 t q | posetgame census --input -");
  options->generator.declare(command, "The largest number of elements, at most 16");
  command.texts("--by", "PROPERTY,...", options->by,
                fmt::format("Split the rows by {}", fmt::join(built_in_names(), ", ")));
  command.texts("--where", "CONDITION", options->where,
                "Count only a class, such as 'width<=3' or lattice=true, with the properties of "
                "--by and connected; may be repeated");
  options->plugins.declare(command);
  command.flag("--misere", options->misere, "Misere play: whoever moves last loses");
  command.flag("--labelled", options->labelled, "Add the number of labelled posets");
  command.text("--checkpoint", "FILE", options->checkpoint,
               "Save the work in FILE, and resume from it (default: a file in the state folder, "
               "until the table is written)");
  command.flag("--no-checkpoint", options->no_checkpoint, "Save no work, and resume none");
  command.text("--checkpoint-interval", "SECONDS", options->interval,
               "Time between saves (default: 60)");
  command.text("--audit", "PERCENT", options->audit,
               "Share of the time for solving samples again by nauty (default: 1; 0 for none)");
  command.flag("--estimate", options->estimate,
               "Run no census, but say in a few seconds how many posets and CPU hours it has");
  command.flag("--json", options->json, "With --estimate: print a JSON object");
  command.output(options->output);
  options->input.declare(command);
  command.action([options](const RunControl& control) {
    if (options->json && !options->estimate) throw InputError("--json needs --estimate");
    if (options->input.posets.file) return run_input_census(*options, control);
    return options->estimate ? run_estimate(*options, control)
                             : run_generated_census(*options, control);
  });
}

}  // namespace pg::cli
