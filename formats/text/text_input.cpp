#include "formats/text/text_input.hpp"

#include <poll.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <filesystem>
#include <system_error>
#include <utility>

#include "engine/base/errors.hpp"
#include "engine/base/silent_input.hpp"
#include "formats/text/strings.hpp"

namespace pg {
namespace {

constexpr std::array<std::pair<std::string_view, std::string_view>, 7> binary_signatures = {{
    {"\x1F\x8B", "a gzip file; unpack it, or pipe it in with zcat"},
    {"\xFD\x37zXZ", "an xz file; unpack it, or pipe it in with xzcat"},
    {"\x28\xB5\x2F\xFD", "a zstd file; unpack it, or pipe it in with zstdcat"},
    {"PK\x03\x04", "a workbook or a zip file; save the sheet as CSV"},
    {"\xD0\xCF\x11\xE0", "a workbook; save the sheet as CSV"},
    {"\x89PNG", "a picture"},
    {"%PDF", "a PDF file"},
}};

void check_length(std::size_t length, Location place) {
  if (length <= max_text_bytes) return;
  place.fail("more than {} MiB of text in one piece, which is the limit", max_text_bytes >> 20);
}

std::string last_system_error() { return std::generic_category().message(errno); }

}  // namespace

TextInput TextInput::open(const std::string& path) {
  TextInput input = of_bytes(path == "-" ? "stdin" : path, {});
  if (path.empty()) throw InputError("the file name is empty; give a path, or - for stdin");
  std::error_code ignored;
  if (path != "-" && std::filesystem::is_directory(path, ignored))
    input.place().fail("is a folder, not a file");
  std::FILE* const file = path == "-" ? stdin : std::fopen(path.c_str(), "rbe");
  if (file == nullptr) input.place().fail("cannot read: " + last_system_error());
  input.file_.reset(file, [](std::FILE* open) { return open == stdin ? 0 : std::fclose(open); });
  return input;
}

TextInput TextInput::of_bytes(std::string name, std::string bytes) {
  TextInput input;
  input.name_ = std::move(name);
  input.bytes_ = std::move(bytes);
  return input;
}

bool TextInput::would_wait() const {
  pollfd source{file_ ? ::fileno(file_.get()) : -1, POLLIN, 0};
  const std::size_t line_end = text_.find_first_of("\r\n", text_.find_first_not_of("\r\n", start_));
  return file_ && line_end == text_.npos && ::poll(&source, 1, 0) == 0;
}

// Takes what a pipe has, where fread would wait for a full block.
bool TextInput::read_bytes() {
  std::array<char, 1 << 16> block;
  while (file_) {
    await_input(::fileno(file_.get()));
    const ssize_t count = ::read(::fileno(file_.get()), block.data(), block.size());
    if (count < 0 && errno != EINTR)
      throw ResourceError(name_ + ": cannot read: " + last_system_error());
    if (count == 0) file_.reset();
    if (count <= 0) continue;
    bytes_.append(block.data(), count);
    return true;
  }
  return false;
}

// Adds to `text_`, or returns false at the end of the input.
bool TextInput::fill() {
  if (std::exchange(has_begun_, true)) {
    read_bytes();
  } else {
    // The line &? is a whole poset, whose writer may be waiting for the answer.
    while (bytes_.size() < (bytes_.ends_with('\n') ? 3 : 4) && read_bytes()) continue;
    for (const auto& [signature, kind] : binary_signatures) {
      if (bytes_.starts_with(signature)) place().fail("not text but {}", kind);
    }
    converter_ = wide_converter(bytes_.substr(0, 4));
  }
  const std::string bytes = std::exchange(bytes_, {});
  const std::size_t added = text_.erase(0, std::exchange(start_, 0)).size();
  text_ += converter_ ? converted(converter_.get(), bytes, {name_}) : bytes;
  if (text_.find('\0', added) != text_.npos) place().at(0).fail("not text: it holds a zero byte");
  return !bytes.empty();
}

// Files that were joined may have a byte-order mark on any line, and DOS ends a file with Ctrl-Z.
std::string_view TextInput::checked(std::string_view line) {
  ++line_;
  while (take_prefix(line, "\uFEFF")) continue;
  if (line.ends_with('\x1A')) line.remove_suffix(1);
  return is_utf8(line) ? line : recoded_ = from_windows_1252(line);
}

std::optional<std::string_view> TextInput::next_line() {
  std::size_t length = 0;
  do {
    if (start_ < text_.size() && std::exchange(after_return_, false) && text_[start_] == '\n')
      ++start_;
    const std::string_view pending = std::string_view(text_).substr(start_);
    const auto ends_line = [](char c) { return c == '\n' || c == '\r'; };
    length = std::find_if(pending.begin() + length, pending.end(), ends_line) - pending.begin();
    check_length(length, place().at(line_ + 1));
    if (length < pending.size()) {
      after_return_ = pending[length] == '\r';
      start_ += length + 1;
      return checked(pending.substr(0, length));
    }
  } while (fill());
  text_.shrink_to_fit();
  if (length == 0) return std::nullopt;
  return checked(std::string_view(text_).substr(std::exchange(start_, text_.size())));
}

void TextInput::append_line(std::string& text, std::string_view line) const {
  check_length(text.size() + line.size(), place());
  text.append(line) += '\n';
}

std::string TextInput::rest() {
  std::string text;
  while (const auto line = next_line()) append_line(text, *line);
  return text;
}

}  // namespace pg
