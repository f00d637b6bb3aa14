#include "cli/support/output.hpp"

#include <unistd.h>

#include <cerrno>
#include <system_error>
#include <utility>

#include "census/store/checkpoint_file.hpp"
#include "cli/support/console.hpp"
#include "engine/base/errors.hpp"

namespace pg::cli {

void refuse_checkpoint(const std::filesystem::path& output) {
  if (!is_checkpoint(output)) return;
  throw InputError("--output: " + output.string() +
                   " is a checkpoint; give the output another name");
}

Output::Output(const std::optional<std::string>& path) {
  if (!path || *path == "-") return;
  path_ = *path;
  refuse_checkpoint(path_);
  file_.emplace(path_);
}

Output::~Output() {
  if (!file_) write_fully(STDOUT_FILENO, buffer_);
}

bool Output::is_terminal() const { return !file_ && ::isatty(STDOUT_FILENO) != 0; }

void Output::check() const {
  if (file_) refuse_checkpoint(path_);
}

void Output::write(std::string_view text) {
  constexpr std::size_t buffer_size = 1 << 16;
  buffer_ += text;
  if (buffer_.size() >= buffer_size) flush();
}

void Output::flush() {
  const std::string text = std::exchange(buffer_, {});
  if (!text.empty() && is_terminal()) erase_status();
  if (file_) {
    file_->write(text);
  } else if (!write_fully(STDOUT_FILENO, text)) {
    if (errno == EPIPE) throw ClosedPipe();
    throw ResourceError("stdout: cannot write: " + std::generic_category().message(errno));
  }
}

void Output::commit() {
  flush();
  check();
  if (file_) file_->commit();
}

std::string Output::commit_as_partial() {
  flush();
  return file_ ? file_->commit_as_partial().string() : "";
}

}  // namespace pg::cli
