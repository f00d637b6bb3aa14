#include "formats/text/text_input.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <filesystem>
#include <system_error>
#include <utility>

#include "engine/base/errors.hpp"
#include "formats/text/strings.hpp"
#include "formats/text/unicode.hpp"

namespace pg {
namespace {

using namespace std::string_view_literals;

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
  place.fail(fmt::format("more than {} MiB of text in one piece, which is the limit",
                         max_text_bytes >> 20));
}

std::string last_system_error() { return std::generic_category().message(errno); }

}  // namespace

TextInput TextInput::open(const std::string& path) {
  TextInput input;
  input.name_ = path == "-" ? "stdin" : path;
  if (path == "-") {
    input.file_.reset(stdin, [](std::FILE*) {});
    return input;
  }
  if (path.empty()) throw InputError("the file name is empty; give a path, or - for stdin");
  std::error_code ignored;
  if (std::filesystem::is_directory(path, ignored)) input.place().fail("is a folder, not a file");
  std::FILE* const file = std::fopen(path.c_str(), "rbe");
  if (file == nullptr) input.place().fail("cannot read: " + last_system_error());
  input.file_.reset(file, [](std::FILE* opened) { std::fclose(opened); });
  return input;
}

TextInput TextInput::of_bytes(std::string name, std::string bytes) {
  TextInput input;
  input.name_ = std::move(name);
  input.bytes_ = std::move(bytes);
  return input;
}

// Takes what a pipe has, where fread would wait for a full block.
bool TextInput::read_bytes() {
  std::array<char, 1 << 16> block;
  while (file_) {
    const ssize_t count = ::read(::fileno(file_.get()), block.data(), block.size());
    if (count > 0) {
      bytes_.append(block.data(), count);
      return true;
    }
    if (count == 0) {
      file_.reset();
    } else if (errno != EINTR) {
      throw ResourceError(fmt::format("{}: cannot read: {}", name_, last_system_error()));
    }
  }
  return false;
}

// By the byte-order mark, or else by the zero bytes of a first character in ASCII.
void TextInput::choose_encoding() {
  while (bytes_.size() < 4 && read_bytes()) continue;
  for (const auto& [signature, kind] : binary_signatures) {
    if (bytes_.starts_with(signature)) place().fail(fmt::format("not text but {}", kind));
  }
  std::string zeros = bytes_.substr(0, 4);
  for (char& c : zeros) c = c == 0 ? '0' : 'x';
  big_endian_ = zeros.starts_with('0') || bytes_.starts_with("\xFE\xFF");
  if (zeros == "x000" || zeros == "000x" || bytes_.starts_with("\xFF\xFE\0\0"sv) ||
      bytes_.starts_with("\0\0\xFE\xFF"sv)) {
    unit_bytes_ = 4;
  } else if (zeros == "x0x0" || zeros == "0x0x" || bytes_.starts_with("\xFF\xFE") ||
             bytes_.starts_with("\xFE\xFF")) {
    unit_bytes_ = 2;
  } else {
    unit_bytes_ = 1;
  }
}

// Leaves a character that is not yet whole in `bytes_`.
void TextInput::decode_units() {
  std::size_t done = 0;
  const auto unit_at = [&](std::size_t at) {
    char32_t unit = 0;
    for (std::size_t k = 0; k < unit_bytes_; ++k) {
      const char byte = bytes_[at + (big_endian_ ? k : unit_bytes_ - 1 - k)];
      unit = unit << 8 | static_cast<unsigned char>(byte);
    }
    return unit;
  };
  for (; done + unit_bytes_ <= bytes_.size(); done += unit_bytes_) {
    char32_t code_point = unit_at(done);
    if (unit_bytes_ == 2 && is_high_surrogate(code_point)) {
      if (done + 4 > bytes_.size()) break;
      done += 2;
      code_point = join_surrogates(code_point, unit_at(done));
    }
    if (!is_code_point(code_point)) {
      place().at(0).fail(fmt::format("damaged UTF-{} text", 8 * unit_bytes_));
    }
    append_utf8(text_, code_point);
  }
  bytes_.erase(0, done);
}

// Adds to `text_`, or returns false at the end of the input.
bool TextInput::fill() {
  if (unit_bytes_ == 0) {
    choose_encoding();
  } else if (!read_bytes()) {
    if (bytes_.empty()) return false;
    place().at(0).fail(fmt::format("UTF-{} text that ends inside a character", 8 * unit_bytes_));
  }
  text_.erase(0, std::exchange(start_, 0));
  const std::size_t old_size = text_.size();
  if (unit_bytes_ == 1) {
    text_ += bytes_;
    bytes_.clear();
  } else {
    decode_units();
  }
  if (text_.find('\0', old_size) != std::string::npos) {
    place().at(0).fail("not text: it holds a zero byte");
  }
  return true;
}

// Files that were joined may have a byte-order mark on any line, and DOS ends a file with Ctrl-Z.
std::string_view TextInput::checked(std::string_view line) {
  ++line_;
  while (take_prefix(line, byte_order_mark)) continue;
  if (line.ends_with('\x1A')) line.remove_suffix(1);
  if (is_utf8(line)) return line;
  recoded_ = from_windows_1252(line);
  return recoded_;
}

std::optional<std::string_view> TextInput::next_line() {
  std::size_t length = 0;
  do {
    if (after_return_ && start_ < text_.size()) {
      after_return_ = false;
      if (text_[start_] == '\n') ++start_;
    }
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
  if (length == 0) {
    text_ = std::string();
    start_ = 0;
    return std::nullopt;
  }
  return checked(std::string_view(text_).substr(std::exchange(start_, text_.size())));
}

void TextInput::append_line(std::string& text, std::string_view line) const {
  check_length(text.size() + line.size(), place());
  text += line;
  text += '\n';
}

std::string TextInput::rest() {
  std::string text;
  while (const auto line = next_line()) append_line(text, *line);
  return text;
}

}  // namespace pg
