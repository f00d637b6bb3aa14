// The lines of a file, a pipe or a string as UTF-8, with any line ending. A byte-order mark, the
// caller or an XML declaration names the encoding of the whole input; otherwise it is UTF-8.
#pragma once

#include <cstdio>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "engine/base/location.hpp"

struct UConverter;

namespace pg {

// Binary data and text past the limit throw InputError; a failed read throws ResourceError.
class TextInput {
 public:
  // "-" is stdin. Throws UnreadableFile.
  static TextInput open(const std::string& path);
  // `name` stands for the bytes in messages.
  static TextInput of_bytes(std::string name, std::string bytes);
  // For a caller whose user can name the encoding, which is empty if they have not.
  void decode_as(const std::string& encoding) { given_encoding_ = encoding; }

  const std::string& name() const { return name_; }
  Location place() const { return {name_, line_}; }  // of the line that next_line() gave last

  // Without its ending, and valid until the next call.
  std::optional<std::string_view> next_line();
  // Whether every whole line that a pipe has sent so far has been given out.
  bool would_wait() const;
  // Adds a line and '\n' to `text`, within the limit.
  void append_line(std::string& text, std::string_view line) const;
  std::string rest();  // all remaining lines, each ended by '\n'
  // Starts again at line 1. `lines` holds all that have been given out, from append_line().
  void rewind(std::string lines);

 private:
  bool read_bytes();
  void open_converter();
  bool fill();
  [[noreturn]] void refuse_bytes(bool has_zero) const;

  std::string name_;
  std::shared_ptr<std::FILE> file_;  // null once it has ended
  std::string bytes_;                // read, and decoded up to `decoded_`
  std::size_t decoded_ = 0;
  std::optional<std::string> given_encoding_;
  std::string encoding_;
  std::shared_ptr<UConverter> converter_;
  bool is_damaged_ = false;  // what follows `text_` is not in the encoding
  std::string text_;         // decoded; what lies before `start_` has been given out
  std::size_t start_ = 0;
  bool after_return_ = false;  // the last character was '\r', which a '\n' may follow
  std::size_t line_ = 0;
};

}  // namespace pg
