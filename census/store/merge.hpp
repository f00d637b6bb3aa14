// Adds up the checkpoints of a census's shards.
#pragma once

#include <filesystem>
#include <memory>
#include <string>
#include <vector>

#include "census/store/shard_set.hpp"

namespace pg {

// Some shards are missing, unfinished or damaged.
struct IncompleteShards : InputError {
  IncompleteShards(const std::string& causes, std::vector<std::uint32_t> indices)
      : InputError(causes),
        to_run(std::make_shared<std::vector<std::uint32_t>>(std::move(indices))) {}

  std::shared_ptr<const std::vector<std::uint32_t>> to_run;  // ascending, and not empty
};

// The one checkpoint of an unsharded census is not finished.
struct UnfinishedCensus : InputError {
  UnfinishedCensus(const std::filesystem::path& path, const CensusJob& its_job)
      : InputError(path.string() + ": this census is unfinished"),
        job(std::make_shared<CensusJob>(its_job)) {}

  std::shared_ptr<const CensusJob> job;
};

// The state of the same census unsharded. Throws InputError unless the files are the finished
// shards of one job, each once.
CensusState merge_checkpoints(const std::vector<std::filesystem::path>& paths,
                              const RunControl& control = {});

}  // namespace pg
