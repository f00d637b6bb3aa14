#include "formats/text/unicode.hpp"

#include <array>
#include <bit>

namespace pg {
namespace {

constexpr bool continues_character(char byte) { return (byte & 0xC0) == 0x80; }

// The least code point that needs 1, 2, 3 and 4 bytes.
constexpr std::array<char32_t, 4> least_of_length = {0, 0x80, 0x800, 0x10000};

}  // namespace

void append_utf8(std::string& text, char32_t code_point) {
  int more = 3;
  while (code_point < least_of_length[more]) --more;
  const unsigned lead = more == 0 ? 0 : 0xFF80U >> more;
  text += static_cast<char>(lead | code_point >> 6 * more);
  while (more-- > 0) text += static_cast<char>(0x80 | (code_point >> 6 * more & 63));
}

bool is_utf8(std::string_view bytes) {
  for (std::size_t i = 0; i < bytes.size();) {
    const auto lead = static_cast<unsigned char>(bytes[i++]);
    if (lead < 0x80) continue;
    const int length = std::countl_one(lead);
    if (length < 2 || length > 4) return false;
    char32_t code_point = lead & 0x7F >> length;
    for (int k = 1; k < length; ++k, ++i) {
      if (i == bytes.size() || !continues_character(bytes[i])) return false;
      code_point = code_point << 6 | (bytes[i] & 63);
    }
    if (code_point < least_of_length[length - 1] || !is_code_point(code_point)) return false;
  }
  return true;
}

std::u32string code_points_of(std::string_view text) {
  std::u32string points;
  for (const char c : text) {
    const auto byte = static_cast<unsigned char>(c);
    if (continues_character(c)) {
      points.back() = points.back() << 6 | (byte & 63);
    } else {
      points += static_cast<char32_t>(byte & 0x7F >> std::countl_one(byte));
    }
  }
  return points;
}

std::string from_windows_1252(std::string_view bytes) {
  constexpr std::u16string_view from_0x80 = u"€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8DŽ\x8F\x90‘’“”•–—˜™š›œ\x9DžŸ";
  static_assert(from_0x80.size() == 32);
  std::string text;
  for (const char c : bytes) {
    const auto byte = static_cast<unsigned char>(c);
    append_utf8(text, byte >= 0x80 && byte < 0xA0 ? from_0x80[byte - 0x80] : byte);
  }
  return text;
}

std::string_view first_characters(std::string_view text, std::size_t count) {
  for (std::size_t i = 0; i < text.size(); ++i) {
    if (!continues_character(text[i]) && count-- == 0) return text.substr(0, i);
  }
  return text;
}

}  // namespace pg
