// A checkpoint on disk: locked while a census uses it, and replaced whole at each save.
//
// The lock is on the file itself, and each new version is locked before it takes the name. The
// system drops it when the process ends, however that happens.
#pragma once

#include <filesystem>
#include <memory>

#include "census/job.hpp"
#include "engine/base/atomic_file.hpp"

namespace pg {

class CheckpointFile {
 public:
  // Opens and locks the file, or makes it. Throws InputError, and leaves the file as it is, if it
  // is in use, damaged or another job's.
  CheckpointFile(std::filesystem::path path, const CensusJob& job);
  CheckpointFile(const CheckpointFile&) = delete;
  CheckpointFile& operator=(const CheckpointFile&) = delete;
  ~CheckpointFile();

  // What the file held when it was opened.
  const CensusState& first_state() const { return first_state_; }
  // On failure, the file keeps the last state that was saved.
  void save(const CensusState& state);

 private:
  class Reader;
  friend CensusState read_checkpoint(const std::filesystem::path& path);

  bool try_to_create();
  bool try_to_resume();
  std::unique_ptr<AtomicFile> locked_draft(const CensusState& state) const;

  std::filesystem::path path_;
  CensusState first_state_;
  int waits_ = 0;
  // One of these holds the lock.
  std::unique_ptr<Reader> resumed_;
  std::unique_ptr<AtomicFile> saved_;
};

// Takes no lock.
CensusState read_checkpoint(const std::filesystem::path& path);

}  // namespace pg
