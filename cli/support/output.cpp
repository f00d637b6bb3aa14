#include "cli/support/output.hpp"

#include <unistd.h>

#include <cerrno>
#include <system_error>
#include <utility>

#include "cli/support/console.hpp"
#include "engine/base/errors.hpp"

namespace pg::cli {

Output::Output(const std::optional<std::string>& path) {
  if (path && *path != "-") file_.emplace(*path);
}

Output::~Output() {
  if (!file_) write_fully(STDOUT_FILENO, buffer_);
}

bool Output::is_terminal() const { return !file_ && ::isatty(STDOUT_FILENO) != 0; }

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
  if (file_) file_->commit();
}

}  // namespace pg::cli
