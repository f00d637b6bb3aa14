// Adds up the checkpoints of a census's shards.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "census/job.hpp"

namespace pg {

// The paths, with each folder replaced by its files that are named *.ckpt or start like a
// checkpoint. Hidden files are passed over.
std::vector<std::filesystem::path> checkpoint_paths(const std::vector<std::string>& arguments);

// The state of the same census unsharded. Throws InputError unless the files are the finished
// shards of one job, each once; the message then ends with the shards to run again, if any.
CensusState merge_checkpoints(const std::vector<std::filesystem::path>& paths);

// Ascending numbers as `sbatch --array` takes them: "1,4-7".
std::string array_indices(const std::vector<std::uint32_t>& indices);

}  // namespace pg
