// posetgame merge: the table of a census from the checkpoints of its shards.
#include <fmt/format.h>

#include "census/store/merge.hpp"

#include <memory>

#include "census/run/census.hpp"
#include "census/store/checkpoint_file.hpp"
#include "cli/commands/commands.hpp"
#include "cli/support/census_support.hpp"

namespace pg::cli {
namespace {

struct MergeOptions {
  std::vector<std::string> checkpoints;
  std::optional<std::string> output;
};

// Ends with the shards as `sbatch --array` takes them: "1,4-7". A list too long to read is cut.
std::string advice_to_run(const std::vector<std::uint32_t>& indices) {
  constexpr std::size_t longest_list = 2000;
  std::string list;
  std::size_t first = 0;
  for (std::size_t last = 0; first < indices.size() && list.size() < longest_list; first = ++last) {
    while (last + 1 < indices.size() && indices[last + 1] == indices[last] + 1) ++last;
    list += fmt::format("{}{}", first == 0 ? "" : ",", indices[first]);
    if (last > first) list += fmt::format("-{}", indices[last]);
  }
  if (first == indices.size()) return "run again with --array=" + list;
  return fmt::format(
      "repeat the whole submission, in which finished shards end at once, or for the first {} run "
      "again with --array={}",
      first, list);
}

int run_merge(const MergeOptions& options, const RunControl& control) {
  if (options.checkpoints.empty()) {
    throw InputError("CHECKPOINT is missing: give the shards' checkpoints, or their folder");
  }
  const std::vector<std::filesystem::path> paths = checkpoint_paths(options.checkpoints);
  Output output(options.output);
  try {
    CensusState whole = merge_checkpoints(paths, control);
    const int max_size = whole.job.max_size;
    say_audit(whole.audit);
    write_census(checked_table(std::move(whole), control), max_size, output);
  } catch (const OtherJob& error) {
    throw InputError(error.text(command_line_of));
  } catch (const UnfinishedCensus& error) {
    throw InputError(
        fmt::format("{}; resume it with: {}; posetgame status --output writes its complete sizes",
                    error.what(), resuming_command(*error.job, paths.front())));
  } catch (const IncompleteShards& error) {
    throw InputError(fmt::format("{}; {}", error.what(), advice_to_run(*error.to_run)));
  }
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
