// A checkpoint on disk: locked while a census uses it, and replaced whole at each save.
//
// The lock is on the file itself, and each new version is locked before it takes the name. The
// system drops it when the process ends, however that happens.
#pragma once

#include <filesystem>
#include <functional>
#include <memory>
#include <string>

#include "census/job.hpp"
#include "engine/base/atomic_file.hpp"

namespace pg {

// A checkpoint is of another job than the one wanted, which may be that of another checkpoint.
class OtherJob : public InputError {
 public:
  OtherJob(const std::string& path, const CensusJob& found, const CensusJob& wanted,
           const std::string& wanted_by = "");

  // what(), with another way to spell a job.
  std::string text(std::string (*spell)(const CensusJob&)) const { return text_(spell); }

 private:
  using Text = std::function<std::string(std::string (*)(const CensusJob&))>;
  explicit OtherJob(Text text);
  Text text_;
};

// Another run holds the checkpoint, or has just made or removed it.
struct CheckpointTaken : InputError {
  using InputError::InputError;
};

class CheckpointFile {
 public:
  // Opens and locks the file and reads it into `state`, or makes it from `state`. Throws
  // InputError, and leaves the file as it is, if it is in use, damaged or another job's.
  CheckpointFile(std::filesystem::path path, CensusState& state);
  // Each does only one of the two, or throws CheckpointTaken.
  static std::unique_ptr<CheckpointFile> resume(std::filesystem::path path, CensusState& state);
  static std::unique_ptr<CheckpointFile> create(std::filesystem::path path,
                                                const CensusState& state);
  CheckpointFile(const CheckpointFile&) = delete;
  CheckpointFile& operator=(const CheckpointFile&) = delete;
  ~CheckpointFile();

  const std::filesystem::path& path() const { return path_; }
  // On failure, the file keeps the last state that was saved.
  void save(const CensusState& state);

 private:
  class Reader;
  friend CensusState read_checkpoint(const std::filesystem::path& path);
  friend bool is_in_use(const std::filesystem::path& path);

  explicit CheckpointFile(std::filesystem::path path);
  bool try_to_create(const CensusState& state);
  bool try_to_resume(CensusState& state);
  std::unique_ptr<AtomicFile> locked_draft(const CensusState& state) const;

  std::filesystem::path path_;
  int waits_ = 0;
  // One of these holds the lock.
  std::unique_ptr<Reader> resumed_;
  std::unique_ptr<AtomicFile> saved_;
};

// Whether a plain file starts like a checkpoint, of any version.
bool is_checkpoint(const std::filesystem::path& path);

// Whether a running census holds it.
bool is_in_use(const std::filesystem::path& path);

// Takes no lock.
CensusState read_checkpoint(const std::filesystem::path& path);

}  // namespace pg
