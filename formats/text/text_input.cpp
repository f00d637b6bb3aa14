#include "formats/text/text_input.hpp"

#include <poll.h>
#include <unicode/ucnv.h>
#include <unicode/unistr.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <pugixml.hpp>
#include <system_error>
#include <utility>

#include "engine/base/errors.hpp"
#include "engine/base/silent_input.hpp"
#include "formats/text/strings.hpp"
#include "formats/text/unicode.hpp"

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

std::string cannot_read(int error) {
  return "cannot read: " + std::generic_category().message(error);
}

// pugixml finds the name, and leaves the decoding to ICU, which knows far more encodings.
std::string declared_encoding(std::string_view bytes) {
  const std::string_view declaration = bytes.substr(0, bytes.find("?>") + 2);
  pugi::xml_document xml;
  if (bytes.starts_with("<?xml"))
    xml.load_buffer(declaration.data(), declaration.size(), pugi::parse_declaration);
  return xml.first_child().attribute("encoding").as_string("UTF-8");
}

}  // namespace

TextInput TextInput::open(const std::string& path) {
  TextInput input = of_bytes(path == "-" ? "stdin" : path, {});
  if (path.empty()) throw InputError("the file name is empty; give a path, or - for stdin");
  std::FILE* const file = path == "-" ? stdin : std::fopen(path.c_str(), "rbe");
  if (const int error = errno; !file) throw UnreadableFile(path + ": " + cannot_read(error), error);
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
  return file_ && text_.find('\n', start_) == text_.npos && ::poll(&source, 1, 0) == 0;
}

// Takes what a pipe has, where fread would wait for a full block.
bool TextInput::read_bytes() {
  std::array<char, read_block_bytes> block;
  while (file_) {
    await_input(::fileno(file_.get()));
    const ssize_t count = ::read(::fileno(file_.get()), block.data(), block.size());
    if (count < 0 && errno == EISDIR) throw UnreadableFile(name_ + ": is a folder", EISDIR);
    if (count < 0 && errno != EINTR) throw ResourceError(name_ + ": " + cannot_read(errno));
    if (count == 0) file_.reset();
    if (count <= 0) continue;
    bytes_.append(block.data(), count);
    return true;
  }
  return false;
}

void TextInput::open_converter() {
  // Waits for one line at most, since its writer may be waiting for the answer.
  while (bytes_.size() < max_name_bytes && bytes_.find('\n') == bytes_.npos && read_bytes())
    continue;
  const std::string_view opening = std::string_view(bytes_).substr(0, max_name_bytes);
  for (const auto& [signature, kind] : binary_signatures) {
    if (opening.starts_with(signature)) place().fail("not text but {}", kind);
  }
  UErrorCode status = U_ZERO_ERROR;
  const char* const marked =
      ucnv_detectUnicodeSignature(opening.data(), opening.size(), {}, &status);
  encoding_ = marked != nullptr ? marked : given_encoding_.value_or("");
  if (encoding_.empty()) encoding_ = declared_encoding(opening);
  converter_.reset(ucnv_open(encoding_.c_str(), &status), ucnv_close);
  ucnv_setToUCallBack(converter_.get(), UCNV_TO_U_CALLBACK_STOP, {}, {}, {}, &status);
  if (status > U_ZERO_ERROR) place().fail("the encoding {} is not known", excerpt(encoding_));
  // Nearly any bytes pass for UTF-16.
  if (!marked && ucnv_getMinCharSize(converter_.get()) > 1 && opening.find('\0') == opening.npos)
    place().fail("is said to be {}, but has one byte for a letter", encoding_);
}

// Adds to `text_`, or returns false at the end of the input.
bool TextInput::fill() {
  if (!converter_) open_converter();
  if (is_damaged_) refuse_bytes(false);
  if (decoded_ == bytes_.size()) {
    bytes_.erase(0, std::exchange(decoded_, 0));
    read_bytes();
  }
  const char* next = bytes_.data() + decoded_;
  const std::size_t count = std::min(bytes_.size() - decoded_, read_block_bytes);
  decoded_ += count;
  std::u16string units(2 * count + 2, 0);
  char16_t* end = units.data();
  UErrorCode status = U_ZERO_ERROR;
  ucnv_toUnicode(converter_.get(), &end, end + units.size(), &next, next + count, nullptr,
                 static_cast<UBool>(count == 0), &status);
  is_damaged_ = status > U_ZERO_ERROR;
  text_.erase(0, std::exchange(start_, 0));
  if (std::find(units.data(), end, 0) != end) refuse_bytes(true);
  // Every line ends in '\n'. Joined files may have more byte-order marks, and DOS's end in Ctrl-Z.
  char16_t* kept = units.data();
  for (const char16_t unit : std::u16string_view(units.data(), end)) {
    const bool is_second = std::exchange(after_return_, unit == '\r') && unit == '\n';
    if (!is_second && unit != 0xFEFF && unit != 0x1A) *kept++ = unit == '\r' ? u'\n' : unit;
  }
  icu::UnicodeString(0, units.data(), kept - units.data()).toUTF8String(text_);
  if (count == 0 && !is_damaged_ && !text_.empty()) text_ += '\n';
  return count > 0 || is_damaged_ || !text_.empty();
}

// To name another encoding would split the names of a file that is UTF-8 in part.
void TextInput::refuse_bytes(bool has_zero) const {
  static const Pattern without_utf8(R"([\x00-\x7F\uFFFD]*+)");
  Message message = has_zero ? "holds a zero byte: no text, or UTF-16 without its mark"
                             : "this line is not " + encoding_;
  message += "; save the whole file as UTF-8";
  if (given_encoding_ == "" && encoding_ == "UTF-8" && (has_zero || without_utf8.matches(bytes_)))
    message += ", or name its encoding, as in " +
               suggest(Setting::encoding, has_zero ? "UTF-16LE" : "windows-1252");
  place().at(has_zero ? 0 : line_ + 1).fail(message);
}

std::optional<std::string_view> TextInput::next_line() {
  std::size_t length = 0;
  do {
    length = std::min(text_.find('\n', start_ + length), text_.size()) - start_;
    check_length(length, place().at(line_ + 1));
    if (start_ + length == text_.size()) continue;
    ++line_;
    return std::string_view(text_).substr(std::exchange(start_, start_ + length + 1), length);
  } while (fill());
  text_.shrink_to_fit();
  return std::nullopt;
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

void TextInput::rewind(std::string lines) {
  text_ = std::move(lines.append(text_, std::exchange(start_, 0)));
  line_ = 0;
}

}  // namespace pg
