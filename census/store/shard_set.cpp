#include "census/store/shard_set.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "census/store/checkpoint_file.hpp"
#include "census/store/checkpoint_text.hpp"

namespace pg {
namespace {

using CheckpointPaths = std::vector<std::filesystem::path>;

bool looks_like_checkpoint(const std::filesystem::path& path) {
  return path.extension() == ".ckpt" || is_checkpoint(path);
}

void add_checkpoint(ShardSets& found, const std::filesystem::path& path, Jobs jobs) {
  CensusState shard;
  try {
    shard = read_checkpoint(path);
  } catch (const DamagedCheckpoint& error) {
    if (!looks_like_checkpoint(path)) throw;
    found.damage.emplace_back(error.what());
    return;
  }
  for (ShardSet& set : found.sets) {
    if (jobs == Jobs::one || set.lacks(shard.job)) return set.add(path, std::move(shard));
  }
  found.sets.emplace_back(path, std::move(shard));
}

}  // namespace

ShardSet::ShardSet(const std::filesystem::path& path, CensusState first)
    : job_(first.job),
      parts_(job_.shard.count),
      tally_(std::move(first.tally)),
      audit_(first.audit) {
  parts_[job_.shard.index] = {path, first.size};
}

std::optional<int> ShardSet::finished_size() const {
  const int next = std::ranges::min_element(parts_, {}, &Part::size)->size;
  return next == 0 ? std::nullopt : std::optional(next - 1);
}

bool ShardSet::has_sibling(const CensusJob& job) const {
  CensusJob sibling = job_;
  sibling.shard.index = job.shard.index;
  return job == sibling;
}

bool ShardSet::lacks(const CensusJob& job) const {
  return has_sibling(job) && parts_[job.shard.index].path.empty();
}

void ShardSet::add(const std::filesystem::path& path, CensusState shard) {
  if (!has_sibling(shard.job)) throw OtherJob(path, shard.job, job_, parts_[job_.shard.index].path);
  Part& part = parts_[shard.job.shard.index];
  if (!part.path.empty()) {
    throw InputError(fmt::format("{}: repeats shard {}/{}, which is in {}", path.string(),
                                 shard.job.shard.index, parts_.size(), part.path.string()));
  }
  part = {path, shard.size};
  tally_.add(shard.tally.take_rows());
  audit_.add(shard.audit);
}

CensusState ShardSet::take_census(int max_size) {
  CensusState whole = {job_, max_size + 1};
  whole.job.shard = {};
  whole.job.max_size = max_size;
  CensusRows rows = tally_.take_rows();
  std::erase_if(rows, [&](const CensusRow& row) { return std::cmp_greater(row.size, max_size); });
  whole.tally.add(rows);
  if (max_size == job_.max_size) whole.audit = audit_;
  return whole;
}

CheckpointPaths checkpoints_in(const std::filesystem::path& folder) {
  std::error_code error;
  const std::filesystem::directory_iterator entries(folder, error);
  if (error) {
    throw ResourceError(
        fmt::format("{}: cannot read the folder: {}", folder.string(), error.message()));
  }
  CheckpointPaths paths;
  for (const auto& entry : entries) {
    const bool hidden = entry.path().filename().string().starts_with('.');
    if (!hidden && !entry.is_directory(error) && looks_like_checkpoint(entry)) {
      paths.push_back(entry.path());
    }
  }
  std::ranges::sort(paths);
  return paths;
}

CheckpointPaths checkpoint_paths(const std::vector<std::string>& arguments) {
  CheckpointPaths paths;
  for (const std::string& argument : arguments) {
    std::error_code ignored;
    const CheckpointPaths more = std::filesystem::is_directory(argument, ignored)
                                     ? checkpoints_in(argument)
                                     : CheckpointPaths{argument};
    if (more.empty()) throw InputError(argument + ": no checkpoints in this folder");
    paths.insert(paths.end(), more.begin(), more.end());
  }
  return paths;
}

ShardSets read_shard_sets(const CheckpointPaths& paths, Jobs jobs, const RunControl& control) {
  ShardSets found;
  control.run([&] {
    for (std::size_t i = 0; i < paths.size(); ++i) {
      control.throw_if_stopped();
      control.report({"checkpoints", static_cast<double>(i), static_cast<double>(paths.size())});
      add_checkpoint(found, paths[i], jobs);
    }
  });
  return found;
}

}  // namespace pg
