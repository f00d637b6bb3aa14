// posetgame convert: writes the posets of a file or an expression in another format.
#include <fmt/format.h>

#include <memory>

#include "cli/commands/commands.hpp"
#include "cli/support/output.hpp"
#include "cli/support/poset_input.hpp"
#include "engine/base/silent_input.hpp"
#include "formats/poset_writer.hpp"

namespace pg::cli {
namespace {

struct ConvertOptions {
  PosetOptions input;
  std::optional<std::string> to;
  std::optional<std::string> output;
};

int run_convert(const ConvertOptions& options, const RunControl& control) {
  if (!options.to) throw InputError("convert needs --to FORMAT, one of " + format_names());
  const Format format = format_named("--to", *options.to);
  Output output(options.output, holds_many_posets(format) && options.input.file
                                    ? Output::Parts::rows
                                    : Output::Parts::none);
  const OnSilentInput meanwhile([&] {
    output.flush();
    control.throw_if_stopped();
  });
  PosetInput input(options.input);
  while (const std::optional<PosetRecord> record = input.next_record()) {
    control.throw_if_stopped();
    const InputPoset read = input.parse(*record);
    if (!holds_many_posets(format) && input.next()) {
      throw InputError(
          fmt::format("--to {} holds one poset, and the input has more; digraph6, dot "
                      "and the literals hold many",
                      name_of(format)));
    }
    output.write(write_poset(read.poset, format));
    output.end_row(record->line);
  }
  output.commit();
  return 0;
}

}  // namespace

void add_convert_command(Command program) {
  const auto options = std::make_shared<ConvertOptions>();
  Command command = program.add_command(
      "convert", "Write posets in another format",
      "posetgame convert order.csv --to digraph6\n"
      "posetgame convert --game 'chomp(3,4)' --to graphml --output chomp.graphml");
  options->input.declare(command);
  command.text("--to", "FORMAT", options->to, "The format to write: " + format_names());
  command.output(options->output);
  command.action([options](const RunControl& control) { return run_convert(*options, control); });
}

}  // namespace pg::cli
