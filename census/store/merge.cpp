#include "census/store/merge.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

namespace pg {
namespace {

std::vector<std::string> damage_in_brief(const std::vector<std::string>& damage) {
  constexpr std::size_t most_named = 3;
  std::vector<std::string> causes;
  for (std::size_t i = 0; i < std::min(damage.size(), most_named); ++i) {
    causes.push_back(damage[i] + " (remove it)");
  }
  if (damage.size() > most_named) {
    causes.push_back(fmt::format("{} more are damaged", damage.size() - most_named));
  }
  return causes;
}

void refuse_if_unfinished(const ShardSet& set, std::vector<std::string> causes) {
  const std::vector<ShardSet::Part>& parts = set.parts();
  std::vector<std::uint32_t> to_run;
  std::size_t missing = 0;
  for (std::uint32_t index = 0; index < parts.size(); ++index) {
    if (!set.is_finished(parts[index])) to_run.push_back(index);
    if (parts[index].path.empty()) ++missing;
  }
  if (to_run.empty()) return;
  if (parts.size() == 1) throw UnfinishedCensus(parts.front().path, set.job());
  causes.push_back(fmt::format("shards: {} in all, {} missing and {} unfinished", parts.size(),
                               missing, to_run.size() - missing));
  throw IncompleteShards(fmt::format("{}", fmt::join(causes, "; ")), std::move(to_run));
}

}  // namespace

CensusState merge_checkpoints(const std::vector<std::filesystem::path>& paths,
                              const RunControl& control) {
  ShardSets found = read_shard_sets(paths, Jobs::one, control);
  const std::vector<std::string> causes = damage_in_brief(found.damage);
  if (!found.sets.empty()) refuse_if_unfinished(found.sets.front(), causes);
  if (!causes.empty()) throw InputError(fmt::format("{}", fmt::join(causes, "; ")));
  if (found.sets.empty()) throw InputError("no checkpoints to merge");
  ShardSet& set = found.sets.front();
  return control.run([&] { return set.take_census(set.job().max_size); });
}

}  // namespace pg
