// UTF-8, which all text inside the program is, and the encodings that are turned into it.
#pragma once

#include <string>
#include <string_view>

namespace pg {

inline constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";

constexpr bool is_surrogate(char32_t unit) { return unit >= 0xD800 && unit <= 0xDFFF; }
constexpr bool is_high_surrogate(char32_t unit) { return unit >= 0xD800 && unit < 0xDC00; }
constexpr bool is_code_point(char32_t unit) { return unit <= 0x10FFFF && !is_surrogate(unit); }

// The code point of a UTF-16 pair, or a value that is no code point if they are not a pair.
constexpr char32_t join_surrogates(char32_t high, char32_t low) {
  if (!is_high_surrogate(high) || !is_surrogate(low) || is_high_surrogate(low)) return 0xD800;
  return 0x10000 + ((high - 0xD800) << 10) + (low - 0xDC00);
}

void append_utf8(std::string& text, char32_t code_point);
bool is_utf8(std::string_view bytes);
// Of valid UTF-8.
std::u32string code_points_of(std::string_view text);
// What Excel's plain "CSV" is in the West. It contains Latin-1.
std::string from_windows_1252(std::string_view bytes);
// At most `count` characters, never cut inside one.
std::string_view first_characters(std::string_view text, std::size_t count);

}  // namespace pg
