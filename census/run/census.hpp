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

struct CensusOptions {
  // The work is saved there, and resumed from there.
  std::optional<std::filesystem::path> checkpoint{};
  double seconds_between_saves = 60;
  double audit_percent = default_audit_percent;
  KernelMaker kernel = make_kernel;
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

  const CensusState& state() const { return state_; }
  CensusState take_state() { return std::move(state_); }
  const Audit& audit() const { return audit_; }

 private:
  void run_size(const RunControl& control);
  void save();

  CensusOptions options_;
  CensusState state_;
  std::unique_ptr<CheckpointFile> checkpoint_;
  Audit audit_;
  std::chrono::steady_clock::time_point saved_at_;
};

// The table of a finished, whole census. Throws CheckError unless it passes check_table.
CensusTable checked_table(CensusState state, const RunControl& control = {});

// Both steps.
CensusTable census_table(const CensusJob& job, const RunControl& control = {});

}  // namespace pg
