// What the commands census, merge and enumerate share.
#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include "census/job.hpp"
#include "cli/support/command.hpp"
#include "cli/support/output.hpp"

namespace pg::cli {

// N, --method and --shard.
struct GeneratorOptions {
  std::optional<std::int64_t> size;
  std::optional<std::string> method;
  std::optional<std::string> shard;

  void declare(Command command, const std::string& size_help);
  // A plain census of that size. Throws InputError.
  CensusJob job() const;
};

// The table would otherwise take the place of the work that it came from.
void refuse_output_onto(const std::filesystem::path& checkpoint,
                        const std::optional<std::string>& output);

// Checks the totals of a whole census, writes its table, and says what was checked.
void write_checked_table(const CensusState& state, Output& output);

}  // namespace pg::cli
