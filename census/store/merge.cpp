#include "census/store/merge.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <fstream>
#include <optional>

#include "census/store/checkpoint_file.hpp"
#include "census/store/checkpoint_text.hpp"

namespace pg {
namespace {

using CheckpointPaths = std::vector<std::filesystem::path>;

bool looks_like_checkpoint(const std::filesystem::path& path) {
  if (path.extension() == ".ckpt") return true;
  std::string start(checkpoint_signature.size(), '\0');
  std::ifstream(path, std::ios::binary).read(start.data(), std::ssize(start));
  return start == checkpoint_signature;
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
    if (part.job != sibling) {
      throw InputError(fmt::format("{}: belongs to '{}', but {} belongs to '{}'", path.string(),
                                   describe(part.job), first_path_->string(),
                                   describe(first_job_)));
    }
    if (const std::filesystem::path* const other = parts_[shard.index].path) {
      throw InputError(fmt::format("{}: repeats shard {}/{}, which is in {}", path.string(),
                                   shard.index, shard.count, other->string()));
    }
    parts_[shard.index] = {&path, part.finished()};
    tally_.add(part.tally.rows());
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
    for (const std::string& damage : damage_) causes.push_back(damage + " (remove it)");
    if (!to_run.empty()) {
      causes.push_back(
          fmt::format("shards: {} in all, {} missing and {} unfinished; run again with --array={}",
                      parts_.size(), missing, to_run.size() - missing, array_indices(to_run)));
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
    for (const auto& entry : std::filesystem::directory_iterator(argument)) {
      const bool hidden = entry.path().filename().string().starts_with('.');
      if (!hidden && entry.is_regular_file() && looks_like_checkpoint(entry))
        paths.push_back(entry.path());
    }
    if (std::ssize(paths) == first) throw InputError(argument + ": no checkpoints in this folder");
    std::sort(paths.begin() + first, paths.end());
  }
  return paths;
}

CensusState merge_checkpoints(const CheckpointPaths& paths) {
  ShardSum sum;
  for (const std::filesystem::path& path : paths) sum.add(path);
  return sum.total();
}

std::string array_indices(const std::vector<std::uint32_t>& indices) {
  std::string text;
  for (std::size_t first = 0, last = 0; first < indices.size(); first = ++last) {
    while (last + 1 < indices.size() && indices[last + 1] == indices[last] + 1) ++last;
    text += fmt::format("{}{}", first == 0 ? "" : ",", indices[first]);
    if (last > first) text += fmt::format("-{}", indices[last]);
  }
  return text;
}

}  // namespace pg
