// UTF-8, which all text inside the program is, by way of ICU.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "formats/text/location.hpp"

struct UConverter;

namespace pg {

// The converter for a text with these first four bytes, if it is UTF-16 or UTF-32.
std::shared_ptr<UConverter> wide_converter(std::string_view opening);
// The next piece of that text, which may end inside a character. No bytes mean the end.
std::string converted(UConverter* converter, std::string_view bytes, Location file);

bool is_utf8(std::string_view bytes);
// What Excel's plain "CSV" is in the West. It contains Latin-1.
std::string from_windows_1252(std::string_view bytes);
// At most `count` characters, never cut inside one.
std::string_view first_characters(std::string_view text, std::size_t count);
int first_code_point(std::string_view text);
// The normal form NFKC, in which letters that differ only in width or encoding are the same.
std::string normalised(std::string_view text, bool fold_case);
// Removes the escape that `text` starts with, such as \n or \u00e9, and returns its character.
std::optional<std::string> take_escape(std::string_view& text);
// Whether all characters are in a set such as "[a-zé]".
bool consists_of(std::string_view text, const char16_t* set);

}  // namespace pg
