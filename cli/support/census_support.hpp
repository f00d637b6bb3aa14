// What the commands census, merge and enumerate share.
#pragma once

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

// "census 12 --by height --shard 3/64"
std::string command_line_of(const CensusJob& job);

// The whole command for a shell. It names the checkpoint unless that is the census's own.
std::string resuming_command(const CensusJob& job, const std::filesystem::path& checkpoint);

// "nauty and the plain solver agree on 1,234 posets"; empty if there is nothing to tell.
std::string audit_text(const AuditTotals& audit);
void say_audit(const AuditTotals& audit);

// Writes the checked table of a census up to `max_size`, and says what was checked.
void write_census(const CensusTable& table, int max_size, Output& output);

}  // namespace pg::cli
