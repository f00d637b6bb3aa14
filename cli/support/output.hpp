// Where a command's data goes: stdout, or a file that is replaced only on success.
//
// One rule covers every run that ends early, by a signal, bad input, a limit or a failed write:
// FILE stays as it was, the whole rows so far go to FILE.partial, and the last message says so.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "cli/support/stop_signals.hpp"
#include "engine/base/atomic_file.hpp"

namespace pg::cli {

// The reader of stdout has gone, as `head` does. The program ends without a word.
struct ClosedPipe : std::exception {};

class Output {
 public:
  // What is of use without the rest. Unless that is nothing, a signal only asks for a stop while
  // a file is being written, so the command must heed its RunControl.
  enum class Parts { none, lines, rows };

  // Make this before any work: it fails at once if it cannot be written, or is an input.
  explicit Output(const std::optional<std::string>& path, Parts parts = Parts::none,
                  std::string option = "--output");
  Output(const Output&) = delete;
  Output& operator=(const Output&) = delete;
  // Without commit(), the run has ended early.
  ~Output();

  bool is_terminal() const;

  // Throws InputError if a checkpoint has taken the name since.
  void check() const;
  void write(std::string_view text);
  // What is written so far is whole, and answers the input up to the poset at this line, or up to
  // the point named: "n=57".
  void end_row(std::uint64_t input_line);
  void end_row(std::string reach);
  void flush();
  void commit();

  // For an output that has no rows until the end: keeps `text` as FILE.partial or, where there is
  // no file to put it beside, as SPARE_NAME.partial. Returns its name.
  std::string keep_instead(std::string_view text, const std::string& spare_name) const;

 private:
  struct RowEnd {
    std::uint64_t bytes = 0;
    std::uint64_t input_line = 0;
    std::string reach{};
  };

  bool is_file() const { return file_ && !file_->is_stream(); }
  int descriptor() const;
  [[noreturn]] void fail() const;
  void note_written(std::string_view text);
  void keep_whole_rows();

  Parts parts_;
  std::string option_;
  std::string name_ = "stdout";
  std::optional<AtomicFile> file_;
  std::optional<StopSignals> signals_;
  std::string buffer_;
  std::uint64_t bytes_written_ = 0;
  std::uint64_t lines_written_ = 0;
  std::vector<RowEnd> buffered_rows_;
  RowEnd last_written_row_;
  bool failed_ = false;
  bool committed_ = false;
};

}  // namespace pg::cli
