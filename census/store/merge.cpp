#include "census/store/merge.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <optional>

#include "census/store/checkpoint_file.hpp"
#include "census/store/checkpoint_text.hpp"

namespace pg {
namespace {

using CheckpointPaths = std::vector<std::filesystem::path>;

bool looks_like_checkpoint(const std::filesystem::path& path) {
  return path.extension() == ".ckpt" || is_checkpoint(path);
}

// Holds one checkpoint at a time, since there may be a million.
class ShardSum {
 public:
  void add(const std::filesystem::path& path) {
    CensusState part;
    try {
      part = read_checkpoint(path);
    } catch (const DamagedCheckpoint& error) {
      if (!looks_like_checkpoint(path)) throw;
      damage_.emplace_back(error.what());
      return;
    }
    Shard& shard = part.job.shard;
    if (first_path_ == nullptr) {
      first_path_ = &path;
      first_job_ = part.job;
      parts_.resize(shard.count);
    }
    CensusJob sibling = first_job_;
    sibling.shard.index = shard.index;
    if (part.job != sibling) throw OtherJob(path, part.job, first_job_, *first_path_);
    if (const std::filesystem::path* const other = parts_[shard.index].path) {
      throw InputError(fmt::format("{}: repeats shard {}/{}, which is in {}", path.string(),
                                   shard.index, shard.count, other->string()));
    }
    parts_[shard.index] = {&path, part.finished()};
    tally_.add(part.tally.take_rows());
  }

  CensusState total() {
    refuse_if_incomplete();
    CensusJob whole = first_job_;
    whole.shard = {};
    return {whole, whole.max_size + 1, {}, std::move(tally_)};
  }

 private:
  struct Part {
    const std::filesystem::path* path = nullptr;
    bool finished = false;
  };

  void refuse_if_incomplete() const {
    std::vector<std::uint32_t> to_run;
    std::size_t missing = 0;
    for (std::uint32_t index = 0; index < parts_.size(); ++index) {
      if (!parts_[index].finished) to_run.push_back(index);
      if (parts_[index].path == nullptr) ++missing;
    }
    std::vector<std::string> causes;
    constexpr std::size_t most_named = 3;
    for (std::size_t i = 0; i < std::min(damage_.size(), most_named); ++i)
      causes.push_back(damage_[i] + " (remove it)");
    if (damage_.size() > most_named)
      causes.push_back(fmt::format("{} more are damaged", damage_.size() - most_named));
    if (!to_run.empty()) {
      causes.push_back(fmt::format("shards: {} in all, {} missing and {} unfinished", parts_.size(),
                                   missing, to_run.size() - missing));
      throw IncompleteShards(fmt::format("{}", fmt::join(causes, "; ")), std::move(to_run));
    }
    if (!causes.empty()) throw InputError(fmt::format("{}", fmt::join(causes, "; ")));
    if (parts_.empty()) throw InputError("no checkpoints to merge");
  }

  const std::filesystem::path* first_path_ = nullptr;
  CensusJob first_job_;
  std::vector<Part> parts_;
  std::vector<std::string> damage_;
  Tally tally_;
};

}  // namespace

CheckpointPaths checkpoint_paths(const std::vector<std::string>& arguments) {
  CheckpointPaths paths;
  for (const std::string& argument : arguments) {
    std::error_code ignored;
    if (!std::filesystem::is_directory(argument, ignored)) {
      paths.emplace_back(argument);
      continue;
    }
    const auto first = std::ssize(paths);
    std::error_code error;
    const std::filesystem::directory_iterator folder(argument, error);
    if (error)
      throw ResourceError(fmt::format("{}: cannot read the folder: {}", argument, error.message()));
    for (const auto& entry : folder) {
      const bool hidden = entry.path().filename().string().starts_with('.');
      if (!hidden && !entry.is_directory(ignored) && looks_like_checkpoint(entry))
        paths.push_back(entry.path());
    }
    if (std::ssize(paths) == first) throw InputError(argument + ": no checkpoints in this folder");
    std::sort(paths.begin() + first, paths.end());
  }
  return paths;
}

CensusState merge_checkpoints(const CheckpointPaths& paths, const RunControl& control) {
  ShardSum sum;
  control.run([&] {
    for (std::size_t i = 0; i < paths.size(); ++i) {
      control.throw_if_stopped();
      control.report({"checkpoints", static_cast<double>(i), static_cast<double>(paths.size())});
      sum.add(paths[i]);
    }
  });
  return sum.total();
}

}  // namespace pg
