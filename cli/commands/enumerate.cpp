// posetgame enumerate: each poset on N elements once, as digraph6.
#include <fmt/format.h>

#include <memory>

#include "census/run/selection.hpp"
#include "cli/commands/commands.hpp"
#include "cli/support/census_support.hpp"
#include "cli/support/plugin_option.hpp"

namespace pg::cli {
namespace {

struct EnumerateOptions {
  GeneratorOptions generator;
  bool count = false;
  bool misere = false;
  PluginOption plugins;
  std::vector<std::string> where;
  std::optional<std::string> labelling;
  std::optional<std::string> output;
};

int run_enumerate(const EnumerateOptions& options, const RunControl& control) {
  const CensusJob job = options.generator.job();
  const Selection selection = {job.max_size,
                               job.method,
                               job.shard,
                               parse_conditions("--where", options.where, options.plugins.load()),
                               labelling_named("--labelling", options.labelling.value_or("nauty")),
                               options.misere ? Play::misere : Play::normal};
  Output output(options.output, Output::Parts::lines);
  if (options.count) {
    output.write(fmt::format("{}\n", count_posets(selection, control)));
  } else {
    const auto write = [&](const std::string& lines) {
      output.write(lines);
      output.flush();
    };
    // Lines that scroll past on a terminal would tear the bar.
    write_posets(selection, write, output.is_terminal() ? control.without_progress() : control);
  }
  output.commit();
  return 0;
}

}  // namespace

void add_enumerate_command(Command program) {
  const auto options = std::make_shared<EnumerateOptions>();
  Command command = program.add_command(
      "enumerate", "List the posets on exactly N elements as digraph6 Hasse diagrams",
      "posetgame enumerate 5\n"
      "posetgame enumerate 12 --where lattice=true --where 'height<=4'\n"
      "posetgame enumerate 9 --where grundy=0 --where connected=true --count");
  options->generator.declare(command, "The number of elements, at most 16");
  command.flag("--count", options->count, "Print only their number");
  command.texts(
      "--where", "CONDITION", options->where,
      "Keep those with, say, 'width<=3' or lattice=true, by a property of census --by, or "
      "connected, grundy, option-set or weakly-canonical; may be repeated");
  command.flag("--misere", options->misere, "The conditions are on misere play");
  options->plugins.declare(command);
  command.text(
      "--labelling", "nauty|least", options->labelling,
      "nauty's canonical labelling (default), or the least: canonical too, and far faster");
  command.output(options->output);
  command.action([options](const RunControl& control) { return run_enumerate(*options, control); });
}

}  // namespace pg::cli
