// A file that is replaced whole or not at all, even across a power cut.
#pragma once

#include <filesystem>
#include <string_view>

namespace pg {

// Text goes to a nameless file in the target's folder, which commit() syncs and renames into
// place. A device or a pipe is written directly. Failures throw ResourceError.
class AtomicFile {
 public:
  // Fails at once if the path cannot be written.
  explicit AtomicFile(std::filesystem::path path);
  AtomicFile(const AtomicFile&) = delete;
  AtomicFile& operator=(const AtomicFile&) = delete;
  ~AtomicFile();

  void write(std::string_view text);
  void commit();
  // The same, but does nothing and returns false if the file exists by now.
  bool commit_if_absent();
  // Leaves the file as it was, and commits to the first free name of FILE.partial, FILE.partial-2,
  // ... Returns that name, or an empty one for a device or a pipe.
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

// Writes all of `text`, or returns false with errno set.
bool write_fully(int descriptor, std::string_view text);

}  // namespace pg
