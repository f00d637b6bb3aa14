#include "cli/support/output.hpp"

#include <fmt/format.h>
#include <poll.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <system_error>
#include <utility>

#include "cli/support/console.hpp"
#include "cli/support/input_files.hpp"
#include "engine/base/errors.hpp"
#include "engine/base/run_control.hpp"

namespace pg::cli {
namespace {

// Writing nothing fails where the descriptor is closed, or is a device that takes nothing.
bool takes_writes(int descriptor) {
  if (::write(descriptor, "", 0) < 0) return false;
  pollfd reader = {descriptor, POLLOUT, 0};
  const bool gone = ::poll(&reader, 1, 0) > 0 && (reader.revents & POLLERR) != 0;
  errno = EPIPE;
  return !gone;
}

std::string partial_beside(const std::filesystem::path& path, std::string_view text) {
  AtomicFile file(AtomicFile::Beside{path});
  file.write(text);
  return file.commit_as_partial();
}

}  // namespace

Output::Output(const std::optional<std::string>& path, Parts parts, std::string option)
    : parts_(parts), option_(std::move(option)) {
  if (path && *path != "-") {
    name_ = *path;
    refuse_to_replace(name_, option_);
    file_.emplace(name_);
  } else {
    refuse_input_on_stdout();
  }
  if (!takes_writes(descriptor())) fail();
  // A stop must not wait for a pipe's reader.
  std::error_code ignored;
  if (parts != Parts::none &&
      (file_ ? is_file() : std::filesystem::is_regular_file("/dev/stdout", ignored))) {
    signals_.emplace(StopSignals::Waits::fail);
  }
}

Output::~Output() {
  if (committed_ || parts_ == Parts::none) return;
  if (signals_) pipe_ended_by_stop();  // then the stop is the cause, not the line that it cut
  try {
    keep_whole_rows();
  } catch (const std::exception& error) {
    add_to_last_words(fmt::format("; the rows so far could not be kept: {}", error.what()));
  }
}

int Output::descriptor() const { return file_ ? file_->descriptor() : STDOUT_FILENO; }

bool Output::is_terminal() const { return !file_ && ::isatty(STDOUT_FILENO) != 0; }

void Output::fail() const {
  if (errno == EPIPE && !file_) throw ClosedPipe();
  throw ResourceError(name_ + ": cannot write: " + std::generic_category().message(errno));
}

void Output::check() const {
  if (file_) refuse_to_replace(name_, option_);
}

void Output::write(std::string_view text) {
  constexpr std::size_t buffer_size = 1 << 16;
  buffer_ += text;
  if (buffer_.size() >= buffer_size) flush();
}

void Output::end_row(std::uint64_t input_line) {
  buffered_rows_.push_back({bytes_written_ + buffer_.size(), input_line});
}

void Output::end_row(std::string reach) {
  buffered_rows_.push_back({bytes_written_ + buffer_.size(), 0, std::move(reach)});
}

void Output::flush() {
  const std::string text = std::exchange(buffer_, {});
  if (!text.empty() && is_terminal()) erase_status();
  if (write_fully(descriptor(), text)) return note_written(text);
  const int cause = errno;
  failed_ = true;
  if (is_file()) note_written(std::string_view(text).substr(0, file_->size() - bytes_written_));
  errno = cause;
  fail();
}

void Output::note_written(std::string_view text) {
  if (const std::size_t end = text.rfind('\n');
      parts_ == Parts::lines && end != std::string::npos) {
    lines_written_ += std::ranges::count(text, '\n');
    last_written_row_ = {bytes_written_ + end + 1, 0, "line " + with_commas(lines_written_)};
  }
  bytes_written_ += text.size();
  for (RowEnd& row : buffered_rows_) {
    if (row.bytes <= bytes_written_) last_written_row_ = std::move(row);
  }
  buffered_rows_.clear();
}

void Output::commit() {
  flush();
  if (signals_ && pipe_ended_by_stop()) throw Stopped();
  check();
  if (file_) file_->commit();
  committed_ = true;
}

void Output::keep_whole_rows() {
  try {
    if (!failed_) flush();
  } catch (const std::exception&) {
    // The rows that did fit are noted.
  }
  const RowEnd& last = last_written_row_;
  // On a stream, the rows and a bad line's own message tell how far the run got.
  if (last.bytes == 0 || (!is_file() && !StopSignals::requested())) return;
  std::string words =
      "; the rows reach " +
      (last.reach.empty() ? fmt::format("line {} of the input", last.input_line) : last.reach);
  if (is_file()) {
    file_->truncate(last.bytes);
    words += " and are in " + file_->commit_as_partial().string();
  }
  add_to_last_words(words);
}

std::string Output::keep_instead(std::string_view text, const std::string& spare_name) const {
  try {
    return partial_beside(is_file() ? name_ : spare_name, text);
  } catch (const ResourceError&) {
    return partial_beside(std::filesystem::temp_directory_path() / spare_name, text);
  }
}

}  // namespace pg::cli
