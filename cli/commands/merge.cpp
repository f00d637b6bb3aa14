// posetgame merge: the table of a census from the checkpoints of its shards.
#include "census/store/merge.hpp"

#include <memory>

#include "cli/commands/commands.hpp"
#include "cli/support/census_support.hpp"

namespace pg::cli {
namespace {

struct MergeOptions {
  std::vector<std::string> checkpoints;
  std::optional<std::string> output;
};

int run_merge(const MergeOptions& options, const RunControl&) {
  if (options.checkpoints.empty()) {
    throw InputError("CHECKPOINT is missing: give the shards' checkpoints, or their folder");
  }
  const std::vector<std::filesystem::path> paths = checkpoint_paths(options.checkpoints);
  for (const std::filesystem::path& path : paths) refuse_output_onto(path, options.output);
  Output output(options.output);
  write_checked_table(merge_checkpoints(paths), output);
  return 0;
}

}  // namespace

void add_merge_command(Command program) {
  const auto options = std::make_shared<MergeOptions>();
  Command command = program.add_command("merge", "Make the table of a census from its shards",
                                        "posetgame merge parts/ --output census.csv\n"
                                        "posetgame merge 0.ckpt 1.ckpt");
  command.texts("CHECKPOINT", "CHECKPOINT", options->checkpoints,
                "The checkpoint of each shard, or a folder of them");
  command.output(options->output);
  command.action([options](const RunControl& control) { return run_merge(*options, control); });
}

}  // namespace pg::cli
