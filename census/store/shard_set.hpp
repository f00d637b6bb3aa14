// The checkpoints of one job's shards: how far they have got, and what they add up to.
#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "census/job.hpp"
#include "engine/base/run_control.hpp"

namespace pg {

// Holds one tally, since there may be a million shards. An unsharded census is its only shard.
class ShardSet {
 public:
  struct Part {
    std::filesystem::path path{};  // empty if the shard is missing
    int size = 0;                  // the first that is not complete
  };

  ShardSet(const std::filesystem::path& path, CensusState first);

  // With the index of the first shard that was added.
  const CensusJob& job() const { return job_; }
  const std::vector<Part>& parts() const { return parts_; }
  bool is_finished(const Part& part) const { return part.size > job_.max_size; }
  std::uint64_t posets() const { return tally_.posets(); }
  const AuditTotals& audit() const { return audit_; }
  // The largest size that all shards have completed.
  std::optional<int> finished_size() const;

  // Whether `job` is one of its missing shards.
  bool lacks(const CensusJob& job) const;
  // Throws InputError unless it lacks that shard.
  void add(const std::filesystem::path& path, CensusState shard);

  // The finished state of the unsharded census up to `max_size`, at most finished_size(). It has
  // the audit's totals only if that leaves out no size.
  CensusState take_census(int max_size);

 private:
  bool has_sibling(const CensusJob& job) const;

  CensusJob job_;
  std::vector<Part> parts_;
  Tally tally_;
  AuditTotals audit_;
};

// Its files that are named *.ckpt or start like a checkpoint. Hidden files are passed over.
std::vector<std::filesystem::path> checkpoints_in(const std::filesystem::path& folder);
// The paths, with each folder replaced by its checkpoints. Throws InputError if it has none.
std::vector<std::filesystem::path> checkpoint_paths(const std::vector<std::string>& arguments);

struct ShardSets {
  std::vector<ShardSet> sets;
  std::vector<std::string> damage;  // a message for each damaged checkpoint
};

enum class Jobs { one, any };

// With Jobs::one, throws InputError for a checkpoint of a second job, or a shard that repeats.
ShardSets read_shard_sets(const std::vector<std::filesystem::path>& paths, Jobs jobs,
                          const RunControl& control = {});

}  // namespace pg
