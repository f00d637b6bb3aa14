#include "engine/base/atomic_file.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <random>
#include <system_error>
#include <utility>

#include "engine/base/errors.hpp"

namespace pg {
namespace {

namespace fs = std::filesystem;

// Follows links even to a file that is yet to be made.
fs::path link_target(fs::path path) {
  constexpr int most_links = 40;
  std::error_code ignored;
  for (int i = 0; i < most_links && fs::is_symlink(path, ignored); ++i) {
    path = path.parent_path() / fs::read_symlink(path, ignored);
  }
  return fs::absolute(path, ignored);
}

// Random, since process ids repeat across the nodes of a cluster.
fs::path fresh_draft_name(const fs::path& target) {
  std::random_device random;
  return target.parent_path() / fmt::format(".posetgame-{:08x}{:08x}.tmp", random(), random());
}

// Such a name stands for an open stream, perhaps a log, and not for the file behind it.
bool names_a_descriptor(const fs::path& path) {
  const std::string name = path.lexically_normal();
  return name == "/dev/stdout" || name == "/dev/stderr" || name.starts_with("/dev/fd/") ||
         name.starts_with("/proc/");
}

std::string descriptor_path(int descriptor) { return fmt::format("/proc/self/fd/{}", descriptor); }

}  // namespace

bool write_fully(int descriptor, std::string_view text) {
  while (!text.empty()) {
    const ssize_t written = ::write(descriptor, text.data(), text.size());
    if (written < 0 && errno != EINTR) return false;
    if (written > 0) text.remove_prefix(written);
  }
  return true;
}

AtomicFile::AtomicFile(fs::path path) : given_(std::move(path)) {
  if (given_.empty()) throw InputError("the name of a file to write is empty");
  struct stat existing {};
  const bool exists = ::stat(given_.c_str(), &existing) == 0;
  if (!exists && (errno != ENOENT || !given_.has_filename())) fail();
  if (exists && (!S_ISREG(existing.st_mode) || names_a_descriptor(given_))) {
    descriptor_ = ::open(given_.c_str(), O_WRONLY | O_APPEND | O_CLOEXEC);
    if (descriptor_ < 0) fail();
    return;
  }
  if (exists && ::access(given_.c_str(), W_OK) != 0) fail();
  target_ = link_target(given_);
  open_draft();
  if (exists) ::fchmod(descriptor_, existing.st_mode & 0777);
}

AtomicFile::AtomicFile(const Beside& beside)
    : given_(beside.path), target_(link_target(beside.path)) {
  open_draft();
}

// A nameless draft leaves nothing behind when the process is killed; NFS needs a named one.
void AtomicFile::open_draft() {
#ifdef O_TMPFILE
  descriptor_ = ::open(target_.parent_path().c_str(), O_TMPFILE | O_WRONLY | O_CLOEXEC, 0666);
  if (descriptor_ >= 0 && ::access(descriptor_path(descriptor_).c_str(), F_OK) == 0) return;
  if (descriptor_ >= 0) ::close(descriptor_);
#endif
  draft_ = fresh_draft_name(target_);
  descriptor_ = ::open(draft_.c_str(), O_CREAT | O_EXCL | O_WRONLY | O_CLOEXEC, 0666);
  if (descriptor_ < 0) fail();
}

AtomicFile::~AtomicFile() {
  if (descriptor_ >= 0) ::close(descriptor_);
  if (!draft_.empty()) ::unlink(draft_.c_str());
}

void AtomicFile::write(std::string_view text) {
  if (!write_fully(descriptor_, text)) fail();
}

std::uint64_t AtomicFile::size() const { return ::lseek(descriptor_, 0, SEEK_END); }

void AtomicFile::truncate(std::uint64_t size) {
  if (::ftruncate(descriptor_, static_cast<off_t>(size)) != 0) fail();
}

void AtomicFile::commit() {
  if (is_stream()) return;
  sync_and_name_draft();
  if (::rename(draft_.c_str(), target_.c_str()) != 0) fail();
  draft_.clear();
  sync_folder();
}

bool AtomicFile::commit_if_absent() {
  sync_and_name_draft();
  if (::link(draft_.c_str(), target_.c_str()) == 0) {
    ::unlink(std::exchange(draft_, {}).c_str());
    sync_folder();
    return true;
  }
  if (errno == EEXIST) return false;
  commit();  // a file system without links
  return true;
}

fs::path AtomicFile::commit_as_partial() {
  std::error_code ignored;
  const std::string first = (fs::is_symlink(given_, ignored) ? target_ : given_).string();
  const fs::path folder = target_.parent_path();
  for (int number = 1;; ++number) {
    fs::path name = first + (number == 1 ? ".partial" : fmt::format(".partial-{}", number));
    target_ = folder / name.filename();
    if (!fs::exists(fs::symlink_status(target_, ignored)) && commit_if_absent()) return name;
  }
}

void AtomicFile::sync_and_name_draft() {
  if (::fsync(descriptor_) != 0) fail();
  if (!draft_.empty()) return;
  draft_ = fresh_draft_name(target_);
  const std::string nameless = descriptor_path(descriptor_);
  if (::linkat(AT_FDCWD, nameless.c_str(), AT_FDCWD, draft_.c_str(), AT_SYMLINK_FOLLOW) != 0)
    fail();
}

// A new name lasts through a power cut only once its folder is synced.
void AtomicFile::sync_folder() const {
  const int folder = ::open(target_.parent_path().c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
  if (folder >= 0) {
    ::fsync(folder);
    ::close(folder);
  }
}

void AtomicFile::fail() const {
  const std::string cause = std::generic_category().message(errno);
  throw ResourceError(fmt::format("{}: cannot write: {}", given_.string(), cause));
}

void require_writable_folder(const fs::path& folder) {
  fs::path existing = fs::absolute(folder);
  std::error_code ignored;
  while (existing.has_relative_path() && !fs::exists(fs::symlink_status(existing, ignored))) {
    existing = existing.parent_path();
  }
  const std::string inside = existing / ".";
  if (::access(inside.c_str(), W_OK | X_OK) == 0) return;
  throw ResourceError(
      fmt::format("{}: cannot write: {}", folder.string(), std::generic_category().message(errno)));
}

}  // namespace pg
