// Where a command's data goes: stdout, or a file that is replaced only on success.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "engine/base/atomic_file.hpp"

namespace pg::cli {

// The reader of stdout has gone, as `head` does. The program ends without a word.
struct ClosedPipe : std::exception {};

// No output takes the place of saved work: throws InputError if this file is a checkpoint.
void refuse_checkpoint(const std::filesystem::path& output);

class Output {
 public:
  // Make this before any work: it fails at once on a path that cannot be written.
  explicit Output(const std::optional<std::string>& path);
  Output(const Output&) = delete;
  Output& operator=(const Output&) = delete;
  // Without commit(), stdout still gets what was written, and a file stays as it was.
  ~Output();

  bool is_terminal() const;

  // Throws InputError if a checkpoint has taken the name since.
  void check() const;
  void write(std::string_view text);
  void flush();
  void commit();
  // Keeps what was written beside the file. Returns its name, which is empty for a stream.
  std::string commit_as_partial();

 private:
  std::filesystem::path path_;
  std::optional<AtomicFile> file_;
  std::string buffer_;
};

}  // namespace pg::cli
