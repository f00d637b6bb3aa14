// Adds up the checkpoints of a census's shards.
#pragma once

#include <filesystem>
#include <memory>
#include <string>
#include <vector>

#include "census/job.hpp"
#include "engine/base/run_control.hpp"

namespace pg {

// The paths, with each folder replaced by its files that are named *.ckpt or start like a
// checkpoint. Hidden files are passed over.
std::vector<std::filesystem::path> checkpoint_paths(const std::vector<std::string>& arguments);

// Some shards are missing, unfinished or damaged.
struct IncompleteShards : InputError {
  IncompleteShards(const std::string& causes, std::vector<std::uint32_t> indices)
      : InputError(causes),
        to_run(std::make_shared<std::vector<std::uint32_t>>(std::move(indices))) {}

  std::shared_ptr<const std::vector<std::uint32_t>> to_run;  // ascending, and not empty
};

// The state of the same census unsharded. Throws InputError unless the files are the finished
// shards of one job, each once.
CensusState merge_checkpoints(const std::vector<std::filesystem::path>& paths,
                              const RunControl& control = {});

}  // namespace pg
