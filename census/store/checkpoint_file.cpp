#include "census/store/checkpoint_file.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <fstream>
#include <system_error>
#include <thread>
#include <utility>

#include "census/store/checkpoint_text.hpp"
#include "engine/property/plugin_call.hpp"

namespace pg {
namespace {

// False if another process has the lock. A file system without locks lets the run go on: two runs
// would then repeat each other's work, but each save is right on its own.
bool try_to_lock(int descriptor, int kind = LOCK_EX) {
  return ::flock(descriptor, kind | LOCK_NB) == 0 || errno != EWOULDBLOCK;
}

std::string job_in_words(const CensusJob& job) {
  std::string text = fmt::format("the {} census to {}", name_of(job.method), job.max_size);
  for (const Property& property : job.by) text += fmt::format(", by {}", name_of(property));
  if (job.labelled) text += ", labelled";
  if (job.where.has_conditions()) text += ", where " + job.where.text();
  if (job.play != Play::normal) text += fmt::format(", in {} play", name_of(job.play));
  return text + fmt::format(", shard {} of {}", job.shard.index, job.shard.count);
}

// The first whose fingerprints differ, if the jobs are otherwise the same but for their shards.
std::string changed_plugin(CensusJob found, const CensusJob& wanted) {
  const Fingerprints fingerprints = std::exchange(found.fingerprints, wanted.fingerprints);
  found.shard = wanted.shard;
  if (found != wanted) return "";
  const auto changed = std::ranges::mismatch(fingerprints, wanted.fingerprints).in1;
  return changed == fingerprints.end() ? "" : changed->first;
}

}  // namespace

OtherJob::OtherJob(const std::string& path, const CensusJob& found, const CensusJob& wanted,
                   const std::string& wanted_by)
    : OtherJob([=](std::string (*spell)(const CensusJob&)) {
        if (const std::string name = changed_plugin(found, wanted); !name.empty()) {
          return fmt::format(
              "{}: was made with another version of the function {}{} than {}, as they differ on "
              "some posets",
              path, plugin_prefix, name, wanted_by.empty() ? "the one given" : wanted_by);
        }
        if (wanted_by.empty()) {
          return fmt::format("{}: this checkpoint belongs to '{}', not to '{}'", path, spell(found),
                             spell(wanted));
        }
        return fmt::format("{}: belongs to '{}', but {} belongs to '{}'", path, spell(found),
                           wanted_by, spell(wanted));
      }) {}

OtherJob::OtherJob(Text text) : InputError(text(job_in_words)), text_(std::move(text)) {}

class CheckpointFile::Reader {
 public:
  // NFS locks only files that are open for writing.
  Reader(const std::filesystem::path& path, bool to_lock) : name_(path) {
    std::error_code error;
    if (!std::filesystem::is_regular_file(path, error)) {
      throw InputError(fmt::format("{}: {}", name_,
                                   error ? error.message() : "a checkpoint must be a plain file"));
    }
    if (to_lock) descriptor_ = ::open(name_.c_str(), O_RDWR | O_CLOEXEC);
    if (descriptor_ < 0) descriptor_ = ::open(name_.c_str(), O_RDONLY | O_CLOEXEC);
    if (descriptor_ < 0) fail();
  }
  Reader(const Reader&) = delete;
  Reader& operator=(const Reader&) = delete;
  ~Reader() { ::close(descriptor_); }

  int descriptor() const { return descriptor_; }

  bool still_has_its_name() const {
    struct stat opened {};
    struct stat named {};
    return ::fstat(descriptor_, &opened) == 0 && ::stat(name_.c_str(), &named) == 0 &&
           opened.st_ino == named.st_ino;
  }

  // Stops at once on a file that does not start like a checkpoint, since that may be huge.
  CensusState read() const {
    std::string text;
    std::array<char, 1 << 16> block{};
    while (text.size() < checkpoint_signature.size() || text.starts_with(checkpoint_signature)) {
      const ssize_t count = ::read(descriptor_, block.data(), block.size());
      if (count == 0) break;
      if (count < 0 && errno != EINTR) fail();
      if (count > 0) text.append(block.data(), count);
    }
    return parse_checkpoint(name_, text);
  }

 private:
  [[noreturn]] void fail() const {
    const std::string cause = std::generic_category().message(errno);
    throw ResourceError(fmt::format("{}: cannot read: {}", name_, cause));
  }

  std::string name_;
  int descriptor_ = -1;
};

// An attempt fails if another run holds the file, or made or replaced it in the meantime.
CheckpointFile::CheckpointFile(std::filesystem::path path, CensusState& state)
    : path_(std::move(path)) {
  std::error_code ignored;
  while (!(std::filesystem::exists(path_, ignored) ? try_to_resume(state) : try_to_create(state))) {
  }
}

CheckpointFile::CheckpointFile(std::filesystem::path path) : path_(std::move(path)) {}

CheckpointFile::~CheckpointFile() = default;

std::unique_ptr<CheckpointFile> CheckpointFile::resume(std::filesystem::path path,
                                                       CensusState& state) {
  std::unique_ptr<CheckpointFile> file(new CheckpointFile(std::move(path)));
  for (std::error_code ignored; std::filesystem::exists(file->path_, ignored);) {
    if (file->try_to_resume(state)) return file;
  }
  throw CheckpointTaken(file->path_.string() + ": removed by another run");
}

std::unique_ptr<CheckpointFile> CheckpointFile::create(std::filesystem::path path,
                                                       const CensusState& state) {
  std::unique_ptr<CheckpointFile> file(new CheckpointFile(std::move(path)));
  if (file->try_to_create(state)) return file;
  throw CheckpointTaken(file->path_.string() + ": made by another run");
}

bool CheckpointFile::try_to_create(const CensusState& state) {
  saved_ = locked_draft(state);
  return saved_->commit_if_absent();
}

bool CheckpointFile::try_to_resume(CensusState& state) {
  resumed_ = std::make_unique<Reader>(path_, true);
  if (!try_to_lock(resumed_->descriptor())) {
    // A run that was just killed may take a moment to die.
    constexpr int most_waits = 20;
    if (++waits_ <= most_waits) {
      std::this_thread::sleep_for(std::chrono::milliseconds(50));
      return false;
    }
    throw CheckpointTaken(
        fmt::format("{0}: in use by a running census; if that was on a node that has died, copy "
                    "the file and move the copy over it, which drops the lock",
                    path_.string()));
  }
  if (!resumed_->still_has_its_name()) return false;
  CensusState saved = resumed_->read();
  if (saved.job != state.job) throw OtherJob(path_, saved.job, state.job);
  // Finds out now, not after an interval's work, if saving is impossible.
  if (!saved.finished()) const AtomicFile trial(path_);
  saved.job = state.job;  // which has the plug-ins' functions, and not only their names
  state = std::move(saved);
  return true;
}

std::unique_ptr<AtomicFile> CheckpointFile::locked_draft(const CensusState& state) const {
  auto draft = std::make_unique<AtomicFile>(path_);
  try_to_lock(draft->descriptor());
  draft->write(checkpoint_text(state));
  return draft;
}

void CheckpointFile::save(const CensusState& state) {
  std::unique_ptr<AtomicFile> draft = locked_draft(state);
  draft->commit();
  saved_ = std::move(draft);
  resumed_.reset();
}

bool is_checkpoint(const std::filesystem::path& path) {
  std::error_code ignored;
  if (!std::filesystem::is_regular_file(path, ignored)) return false;
  std::string start(checkpoint_signature.size(), '\0');
  std::ifstream(path, std::ios::binary).read(start.data(), std::ssize(start));
  return start == checkpoint_signature;
}

bool is_in_use(const std::filesystem::path& path) {
  return !try_to_lock(CheckpointFile::Reader(path, false).descriptor(), LOCK_SH);
}

CensusState read_checkpoint(const std::filesystem::path& path) {
  return CheckpointFile::Reader(path, false).read();
}

}  // namespace pg
