// The checkpoint that a census keeps for itself, in the user's state folder.
//
// It is named after the job, and made only when there is work worth saving. Runs of one job at the
// same time each get a file. Nothing that goes wrong with it stops the census.
#pragma once

#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <string>

#include "census/store/checkpoint_file.hpp"

namespace pg {

// $XDG_STATE_HOME/posetgame, by default under ~/.local/state. It need not exist. Throws
// ResourceError if the environment names none.
std::filesystem::path state_folder();

// Whether a census of `job` finds this file by itself.
bool is_own_checkpoint(const std::filesystem::path& path, const CensusJob& job);

class OwnCheckpoint {
 public:
  using Warn = std::function<void(const std::string&)>;

  // Reads into `state` the furthest work on its job that no running census holds, if there is any.
  OwnCheckpoint(CensusState& state, Warn warn);

  // Where work is saved, if any is.
  std::optional<std::filesystem::path> path() const;
  // False if that failed. It warns once.
  bool save(const CensusState& state);
  void remove();

 private:
  void resume(CensusState& state);
  void create(const CensusState& state);
  void warn_of(const std::exception& error);

  std::string stem_;
  Warn warn_;
  bool warned_ = false;
  std::unique_ptr<CheckpointFile> file_;
};

}  // namespace pg
