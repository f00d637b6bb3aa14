// A census's state as the text of a checkpoint, and back. docs/checkpoints.md gives the format.
#pragma once

#include <string>
#include <string_view>

#include "census/job.hpp"

namespace pg {

// How every checkpoint starts, whatever its version.
inline constexpr std::string_view checkpoint_signature = "posetgame checkpoint ";

// The file is not as it was written. Other refusals are plain InputErrors.
struct DamagedCheckpoint : InputError {
  using InputError::InputError;
};

// The lines that say what the job is.
std::string job_text(const CensusJob& job);
std::string checkpoint_text(const CensusState& state);
// Error messages start with `name`.
CensusState parse_checkpoint(std::string_view name, std::string_view text);

}  // namespace pg
