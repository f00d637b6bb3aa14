#include "formats/text/unicode.hpp"

#include <unicode/normalizer2.h>
#include <unicode/ucnv.h>
#include <unicode/uset.h>
#include <unicode/ustring.h>

#include <algorithm>
#include <new>

namespace pg {
namespace {

std::string utf8_of(const icu::UnicodeString& text) {
  std::string bytes;
  return std::move(text.toUTF8String(bytes));
}

// With its data linked in, ICU fails to set something up only for want of memory.
void check_set_up(UErrorCode status) {
  if (status > U_ZERO_ERROR) throw std::bad_alloc();
}

}  // namespace

// The first encoding in which the text opens with a byte-order mark or with Latin-1. ICU's
// statistical detector is no help: it takes a short table in UTF-16 for UTF-32.
std::shared_ptr<UConverter> wide_converter(std::string_view opening) {
  for (const char* const name : {"UTF-32LE", "UTF-32BE", "UTF-16LE", "UTF-16BE"}) {
    const icu::UnicodeString text(opening.data(), opening.size(), name);
    const auto is_latin = [&](int at) { return text[at] > 0 && text[at] <= 0xFF; };
    if (text[0] != 0xFEFF && !(is_latin(0) && is_latin(text.length() - 1))) continue;
    UErrorCode status = U_ZERO_ERROR;
    std::shared_ptr<UConverter> converter(ucnv_open(name, &status), ucnv_close);
    ucnv_setToUCallBack(converter.get(), UCNV_TO_U_CALLBACK_STOP, {}, {}, {}, &status);
    check_set_up(status);
    return converter;
  }
  return nullptr;
}

std::string converted(UConverter* converter, std::string_view bytes, Location file) {
  std::u16string units(bytes.size() + 2, 0);
  char16_t* end = units.data();
  const char* next = bytes.data();
  UErrorCode status = U_ZERO_ERROR;
  const std::string name(ucnv_getName(converter, &status), 6);  // less the byte order
  ucnv_toUnicode(converter, &end, end + units.size(), &next, next + bytes.size(), nullptr,
                 static_cast<UBool>(bytes.empty()), &status);
  if (status == U_TRUNCATED_CHAR_FOUND) file.fail("{} text that ends inside a character", name);
  if (status > U_ZERO_ERROR) file.fail("damaged {} text", name);
  return utf8_of({units.data(), static_cast<int>(end - units.data())});
}

bool is_utf8(std::string_view bytes) {
  UErrorCode status = U_ZERO_ERROR;
  u_strFromUTF8(nullptr, 0, nullptr, bytes.data(), bytes.size(), &status);
  return status != U_INVALID_CHAR_FOUND;
}

std::string from_windows_1252(std::string_view bytes) {
  return utf8_of({bytes.data(), static_cast<int>(bytes.size()), "windows-1252"});
}

std::string_view first_characters(std::string_view text, std::size_t count) {
  for (std::size_t i = 0; i < text.size(); ++i) {
    if (!U8_IS_TRAIL(text[i]) && count-- == 0) return text.substr(0, i);
  }
  return text;
}

int first_code_point(std::string_view text) {
  return icu::UnicodeString::fromUTF8(std::string(first_characters(text, 1))).char32At(0);
}

std::string normalised(std::string_view text, bool fold_case) {
  UErrorCode status = U_ZERO_ERROR;
  const auto* const form = fold_case ? icu::Normalizer2::getNFKCCasefoldInstance(status)
                                     : icu::Normalizer2::getNFKCInstance(status);
  check_set_up(status);
  return utf8_of(form->normalize(icu::UnicodeString::fromUTF8(std::string(text)), status));
}

std::optional<std::string> take_escape(std::string_view& text) {
  constexpr int longest = 12;  // a surrogate pair
  const icu::UnicodeString escape(text.data(), std::min<int>(text.size(), longest), "ISO-8859-1");
  int length = 1;
  const UChar32 character = escape.unescapeAt(length);
  if (character < 0 || U_IS_SURROGATE(character)) return std::nullopt;
  text.remove_prefix(length);
  return utf8_of(icu::UnicodeString(character));
}

bool consists_of(std::string_view text, const char16_t* set) {
  UErrorCode status = U_ZERO_ERROR;
  const icu::LocalUSetPointer members(uset_openPattern(set, -1, &status));
  check_set_up(status);
  const int length = text.size();
  return uset_spanUTF8(members.getAlias(), text.data(), length, USET_SPAN_SIMPLE) == length;
}

}  // namespace pg
