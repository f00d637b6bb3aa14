// A file that is replaced whole or not at all, even across a power cut.
#pragma once

#include <cstdint>
#include <filesystem>
#include <string_view>

namespace pg {

// Text goes to a nameless file in the target's folder, which commit() syncs and renames into
// place. A device or a pipe is written directly. Failures throw ResourceError.
class AtomicFile {
 public:
  // Fails at once if the path cannot be written.
  explicit AtomicFile(std::filesystem::path path);
  // Only for commit_as_partial(), so whatever has the name itself does not matter.
  struct Beside {
    std::filesystem::path path;
  };
  explicit AtomicFile(const Beside& beside);
  AtomicFile(const AtomicFile&) = delete;
  AtomicFile& operator=(const AtomicFile&) = delete;
  ~AtomicFile();

  bool is_stream() const { return target_.empty(); }

  void write(std::string_view text);
  // The bytes in the draft, with those of a write that failed half way.
  std::uint64_t size() const;
  void truncate(std::uint64_t size);
  void commit();
  // The same, but does nothing and returns false if the file exists by now.
  bool commit_if_absent();
  // Leaves the file as it was, and commits to the first free name of FILE.partial, FILE.partial-2,
  // ... Returns that name.
  std::filesystem::path commit_as_partial();

  // Stays open after the commit, so that a lock taken on the draft holds on the file.
  int descriptor() const { return descriptor_; }

 private:
  void open_draft();
  void sync_and_name_draft();
  void sync_folder() const;
  [[noreturn]] void fail() const;

  std::filesystem::path given_;   // as the user named it
  std::filesystem::path target_;  // with links followed; empty for a device or a pipe
  std::filesystem::path draft_;   // empty while the draft has no name
  int descriptor_ = -1;
};

// Throws ResourceError unless files can be made in `folder`, which need not exist. Leaves no trace.
void require_writable_folder(const std::filesystem::path& folder);

// Writes all of `text`, or returns false with errno set.
bool write_fully(int descriptor, std::string_view text);

}  // namespace pg
