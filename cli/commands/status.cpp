// posetgame status: how far a census or its shards have got, and the table of the complete sizes.
#include <fmt/format.h>

#include <memory>

#include "census/run/census.hpp"
#include "census/store/own_checkpoint.hpp"
#include "census/store/shard_set.hpp"
#include "cli/commands/commands.hpp"
#include "cli/support/census_support.hpp"
#include "cli/support/console.hpp"
#include "report/answers/json.hpp"

namespace pg::cli {
namespace {

struct StatusArguments {
  std::vector<std::string> checkpoints;
  bool json = false;
  std::optional<std::string> output;
};

struct JobStatus {
  explicit JobStatus(const ShardSet& set)
      : job(set.job()),
        finished_size(set.finished_size()),
        posets(set.posets()),
        audit(set.audit()) {
    for (const ShardSet::Part& part : set.parts()) {
      if (part.path.empty()) continue;
      ++(set.is_finished(part) ? finished : unfinished);
      if (is_in_use(part.path)) ++running;
    }
    if (shards() == 1) checkpoint = set.parts().front().path;
  }

  std::size_t shards() const { return job.shard.count; }
  std::size_t missing() const { return shards() - finished - unfinished; }
  bool is_finished() const { return finished == shards(); }
  std::string whole_job() const {
    CensusJob whole = job;
    whole.shard = {};
    return command_line_of(whole);
  }

  CensusJob job;
  std::optional<int> finished_size;
  std::uint64_t posets;
  AuditTotals audit;
  std::size_t finished = 0;
  std::size_t unfinished = 0;
  std::size_t running = 0;
  std::optional<std::filesystem::path> checkpoint;  // of an unsharded census
};

std::string status_text(const JobStatus& status) {
  const std::string_view state = status.is_finished() ? "finished"
                                 : status.running > 0 ? "running"
                                                      : "unfinished";
  std::string text = fmt::format("{}: {}\n", status.whole_job(), state);
  const auto add = [&](std::string_view name, const std::string& value) {
    text += fmt::format("  {:<16}{}\n", name, value);
  };
  add("complete sizes",
      status.finished_size ? fmt::format("0 to {}", *status.finished_size) : "none");
  add("posets", with_commas(status.posets));
  if (status.audit != AuditTotals()) add("audit", audit_text(status.audit));
  if (status.checkpoint) {
    add("checkpoint", *status.checkpoint);
    if (status.running == 0) {
      add(status.is_finished() ? "table" : "resume",
          resuming_command(status.job, *status.checkpoint));
    }
  } else {
    add("shards", fmt::format("{} in all: {} finished, {} unfinished ({} running), {} missing",
                              status.shards(), status.finished, status.unfinished, status.running,
                              status.missing()));
  }
  return text;
}

std::string status_json(const JobStatus& status) {
  Json object = {
      {"job", status.whole_job()},
      {"n", status.job.max_size},
      {"finished", status.is_finished()},
      {"finished_size", status.finished_size ? Json(*status.finished_size) : Json()},
      {"posets", status.posets},
      {"audit", {{"agreed", status.audit.agreed}, {"unrecorded", status.audit.unrecorded}}},
      {"running", status.running > 0},
      {"shards",
       {{"total", status.shards()},
        {"finished", status.finished},
        {"unfinished", status.unfinished},
        {"running", status.running},
        {"missing", status.missing()}}}};
  if (status.checkpoint) {
    object["checkpoint"] = status.checkpoint->string();
    object["resume"] = resuming_command(status.job, *status.checkpoint);
  }
  return json_line(std::move(object));
}

std::vector<std::filesystem::path> own_checkpoints() {
  std::error_code ignored;
  if (!std::filesystem::exists(state_folder(), ignored)) return {};
  return checkpoints_in(state_folder());
}

void write_complete_sizes(ShardSets& found, Output& output, const RunControl& control) {
  if (found.sets.size() != 1) {
    throw InputError(fmt::format("--output: the checkpoints are of {} jobs; give those of one",
                                 found.sets.size()));
  }
  ShardSet& set = found.sets.front();
  const std::optional<int> size = set.finished_size();
  if (!size) throw InputError("--output: no size is complete in every shard, so there is no table");
  write_census(checked_table(set.take_census(*size), control), *size, output);
}

int run_status(const StatusArguments& arguments, const RunControl& control) {
  const bool named = !arguments.checkpoints.empty();
  const auto paths = named ? checkpoint_paths(arguments.checkpoints) : own_checkpoints();
  std::optional<Output> table;
  if (arguments.output) table.emplace(arguments.output);
  ShardSets found = read_shard_sets(paths, Jobs::any, control);
  for (const std::string& damage : found.damage) say(damage);
  if (paths.empty()) say("no unfinished census in " + state_folder().string());
  if (arguments.output != "-") {
    Output output(std::nullopt);
    for (const ShardSet& set : found.sets) {
      output.write(arguments.json ? status_json(JobStatus(set)) : status_text(JobStatus(set)));
    }
    output.commit();
  }
  if (table) write_complete_sizes(found, *table, control);
  return named && !found.damage.empty() ? 2 : 0;
}

}  // namespace

void add_status_command(Command program) {
  const auto arguments = std::make_shared<StatusArguments>();
  Command command = program.add_command("status", "Show how far a census or its shards have got",
                                        "posetgame status\n"
                                        "posetgame status parts/ --json\n"
                                        "posetgame status 15.ckpt --output so-far.csv");
  command.texts("CHECKPOINT", "CHECKPOINT", arguments->checkpoints,
                "Checkpoints, or folders of them (default: those in the state folder)");
  command.flag("--json", arguments->json, "Print one JSON object a job");
  command.text("--output,-o", "TABLE", arguments->output,
               "Write the checked table of the sizes that are complete");
  command.action(
      [arguments](const RunControl& control) { return run_status(*arguments, control); });
}

}  // namespace pg::cli
