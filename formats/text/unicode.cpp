#include "formats/text/unicode.hpp"

#include <unicode/normalizer2.h>
#include <unicode/regex.h>

#include <algorithm>
#include <new>

namespace pg {
namespace {

icu::UnicodeString units_of(std::string_view text) { return icu::UnicodeString::fromUTF8(text); }

std::string utf8_of(const icu::UnicodeString& text) {
  std::string bytes;
  return std::move(text.toUTF8String(bytes));
}

// With its data linked in, ICU fails to set something up only for want of memory.
void check_set_up(UErrorCode status) {
  if (status > U_ZERO_ERROR) throw std::bad_alloc();
}

std::unique_ptr<icu::RegexMatcher> matcher_of(const void* pattern, const icu::UnicodeString& text) {
  UErrorCode status = U_ZERO_ERROR;
  auto* const matcher = static_cast<const icu::RegexPattern*>(pattern)->matcher(text, status);
  check_set_up(status);
  matcher->setStackLimit(1 << 28, status);  // the usual 8 MiB end a match within 100,000 lines
  return std::unique_ptr<icu::RegexMatcher>(matcher);
}

}  // namespace

Pattern::Pattern(const std::string& expression) {
  UErrorCode status = U_ZERO_ERROR;
  compiled_.reset(icu::RegexPattern::compile(units_of(expression),
                                             UREGEX_MULTILINE | UREGEX_UNIX_LINES, status));
  check_set_up(status);
}

bool Pattern::matches(std::string_view whole) const {
  UErrorCode status = U_ZERO_ERROR;
  return matcher_of(compiled_.get(), units_of(whole))->matches(status) != 0;
}

std::optional<std::string> Pattern::match_starting(std::string_view text) const {
  UErrorCode status = U_ZERO_ERROR;
  const icu::UnicodeString units = units_of(text);
  const auto matcher = matcher_of(compiled_.get(), units);
  if (matcher->lookingAt(status) == 0) return std::nullopt;
  return utf8_of(matcher->group(status));
}

std::string Pattern::replace_all(std::string_view text, const char* by) const {
  UErrorCode status = U_ZERO_ERROR;
  return utf8_of(matcher_of(compiled_.get(), units_of(text))->replaceAll(units_of(by), status));
}

bool is_utf8(std::string_view bytes) { return utf8_of(units_of(bytes)) == bytes; }

int first_code_point(std::string_view text) {
  return units_of(text.substr(0, U8_MAX_LENGTH)).char32At(0);
}

std::string normalised(std::string_view text, bool fold_case) {
  UErrorCode status = U_ZERO_ERROR;
  const auto* const form = fold_case ? icu::Normalizer2::getNFKCCasefoldInstance(status)
                                     : icu::Normalizer2::getNFKCInstance(status);
  check_set_up(status);
  return utf8_of(form->normalize(units_of(text), status));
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

}  // namespace pg
