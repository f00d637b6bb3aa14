#include "census/store/own_checkpoint.hpp"

#include <fmt/format.h>

#include <cstdlib>
#include <map>
#include <system_error>
#include <utility>

#include "census/store/checkpoint_text.hpp"
#include "engine/base/checksum.hpp"

namespace pg {
namespace {

// The checksum only keeps the names apart: the job inside the file decides.
std::string stem_of(const CensusJob& job) {
  return fmt::format("census-{}{}-{:08x}", job.max_size,
                     job.method == Method::nauty ? "-nauty" : "", checksum(job_text(job)));
}

}  // namespace

std::filesystem::path state_folder() {
  const char* const state = std::getenv("XDG_STATE_HOME");
  if (state != nullptr && *state == '/') return std::filesystem::path(state) / "posetgame";
  const char* const home = std::getenv("HOME");
  if (home == nullptr || *home != '/') {
    throw ResourceError("neither XDG_STATE_HOME nor HOME names a folder");
  }
  return std::filesystem::path(home) / ".local/state/posetgame";
}

bool is_own_checkpoint(const std::filesystem::path& path, const CensusJob& job) {
  std::error_code ignored;
  return path.filename().string().starts_with(stem_of(job)) &&
         equivalent(absolute(path).parent_path(), state_folder(), ignored);
}

OwnCheckpoint::OwnCheckpoint(CensusState& state, Warn warn)
    : stem_(stem_of(state.job)), warn_(std::move(warn)) {
  try {
    require_writable_folder(state_folder());
    resume(state);
  } catch (const ResourceError& error) {
    warn_of(error);
  }
}

void OwnCheckpoint::resume(CensusState& state) {
  std::multimap<std::uint64_t, std::filesystem::path, std::greater<>> by_posets;
  std::error_code no_folder;
  for (const auto& entry : std::filesystem::directory_iterator(state_folder(), no_folder)) {
    if (!entry.path().filename().string().starts_with(stem_)) continue;
    try {
      const CensusState saved = read_checkpoint(entry);
      if (saved.job == state.job) by_posets.emplace(saved.tally.posets(), entry);
    } catch (const std::runtime_error& error) {
      if (entry.exists(no_folder)) warn_(fmt::format("{}; it is not resumed", error.what()));
    }
  }
  for (const auto& [posets, path] : by_posets) {
    try {
      file_ = CheckpointFile::resume(path, state);
      return;
    } catch (const InputError&) {
      // Another run has it.
    }
  }
}

void OwnCheckpoint::create(const CensusState& state) {
  std::error_code reported_by_the_write;
  std::filesystem::create_directories(state_folder(), reported_by_the_write);
  for (int number = 1; !file_; ++number) {
    const std::filesystem::path path =
        state_folder() / (number == 1 ? stem_ + ".ckpt" : fmt::format("{}-{}.ckpt", stem_, number));
    if (exists(symlink_status(path, reported_by_the_write))) continue;
    try {
      file_ = CheckpointFile::create(path, state);
    } catch (const CheckpointTaken&) {
      // The next name, then.
    }
  }
}

std::optional<std::filesystem::path> OwnCheckpoint::path() const {
  return file_ ? std::optional(file_->path()) : std::nullopt;
}

bool OwnCheckpoint::save(const CensusState& state) {
  try {
    if (file_) {
      std::error_code reported_by_the_write;
      std::filesystem::create_directories(file_->path().parent_path(), reported_by_the_write);
      file_->save(state);
    } else {
      create(state);
    }
    return true;
  } catch (const ResourceError& error) {
    warn_of(error);
    return false;
  }
}

void OwnCheckpoint::remove() {
  std::error_code ignored;
  if (file_) std::filesystem::remove(file_->path(), ignored);
  file_.reset();
}

void OwnCheckpoint::warn_of(const std::exception& error) {
  if (std::exchange(warned_, true)) return;
  warn_(fmt::format("{}; the census goes on, but its work is not being saved", error.what()));
}

}  // namespace pg
