// Runs a census.
#pragma once

#include <filesystem>
#include <functional>
#include <memory>
#include <optional>

#include "census/job.hpp"
#include "census/run/audit.hpp"
#include "census/run/unit_solver.hpp"
#include "census/table.hpp"
#include "engine/base/run_control.hpp"

namespace pg {

class CheckpointFile;
class OwnCheckpoint;

struct CensusOptions {
  // The work is saved there, and resumed from there.
  std::optional<std::filesystem::path> checkpoint{};
  double seconds_between_saves = 60;
  double audit_percent = default_audit_percent;
  KernelMaker kernel = make_kernel;
  // If this is set and `checkpoint` is not, the census keeps a checkpoint of its own, and says here
  // what goes wrong with it.
  std::function<void(const std::string&)> on_own_checkpoint_fault{};
};

class Census {
 public:
  // Opens and locks the checkpoint, if there is one. Throws InputError if it cannot be resumed.
  explicit Census(const CensusJob& job, CensusOptions options = {});
  Census(const Census&) = delete;
  Census& operator=(const Census&) = delete;
  ~Census();

  // Carries on until the state is finished. If it is stopped, it saves and throws Stopped, and may
  // be run again. After any other exception, only the last save is of use.
  void run(const RunControl& control = {});

  // Once the state is finished: hands its checked_table() to `store`. If that fails or is stopped,
  // the work is saved. Then the state has no tally any more.
  void store_table(const std::function<void(CensusTable&)>& store, const RunControl& control = {});
  // For when the table is safe. A checkpoint that the caller named stays.
  void remove_own_checkpoint();

  const CensusState& state() const { return state_; }
  CensusState take_state() { return std::move(state_); }
  // The checkpoint, if it holds all the work of the last call that returned or was stopped.
  std::optional<std::filesystem::path> saved_in() const;

 private:
  void run_size(const RunControl& control);
  void estimate_total_if_due(const RunControl& control);
  bool has_file() const;
  bool save_is_due() const;
  void save();
  void save_finished(const CensusTable& table);

  CensusOptions options_;
  CensusState state_;
  std::unique_ptr<CheckpointFile> checkpoint_;
  std::unique_ptr<OwnCheckpoint> own_checkpoint_;
  bool last_save_failed_ = false;
  Audit audit_;
  std::chrono::steady_clock::time_point started_at_;
  std::chrono::steady_clock::time_point saved_at_;
  double expected_posets_ = 0;  // 0 while unknown
  int estimates_made_ = 0;
};

// The table of a finished, whole census. Throws CheckError unless it passes check_table.
CensusTable checked_table(CensusState state, const RunControl& control = {});

// Both steps, with no checkpoint.
CensusTable census_table(const CensusJob& job, const RunControl& control = {});

}  // namespace pg
