// The lines of a file, a pipe or a string as UTF-8, however they were saved: with a byte-order
// mark, as UTF-16, UTF-32 or Windows-1252, and with LF, CRLF or CR. It holds one line at a time.
#pragma once

#include <cstdio>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "formats/text/location.hpp"
#include "formats/text/unicode.hpp"

namespace pg {

// The most text held at once: a line, or a whole file that describes one thing.
inline constexpr std::size_t max_text_bytes = std::size_t{256} << 20;

// Binary data and text past the limit throw InputError; a failed read throws ResourceError.
class TextInput {
 public:
  // "-" is stdin. Throws InputError if the file cannot be opened.
  static TextInput open(const std::string& path);
  // `name` stands for the bytes in messages.
  static TextInput of_bytes(std::string name, std::string bytes);

  const std::string& name() const { return name_; }
  Location place() const { return {name_, line_}; }  // of the line that next_line() gave last

  // Without its ending, and valid until the next call.
  std::optional<std::string_view> next_line();
  // Whether every whole line that a pipe has sent so far has been given out.
  bool would_wait() const;
  // Adds a line and '\n' to `text`, within the limit.
  void append_line(std::string& text, std::string_view line) const;
  std::string rest();  // all remaining lines, each ended by '\n'

 private:
  bool read_bytes();
  bool fill();
  std::string_view checked(std::string_view line);

  std::string name_;
  std::shared_ptr<std::FILE> file_;  // null once it has ended
  std::string bytes_;                // read but not yet decoded
  bool has_begun_ = false;
  std::shared_ptr<UConverter> converter_;
  std::string text_;  // decoded; what lies before `start_` has been given out
  std::size_t start_ = 0;
  bool after_return_ = false;  // the last line ended in '\r', which a '\n' may follow
  std::size_t line_ = 0;
  std::string recoded_;
};

}  // namespace pg
