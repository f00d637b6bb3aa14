// Messages on stderr.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace pg::cli {

// Prints "posetgame: <message>" as one line, whatever characters the message holds.
void say(std::string_view message);

// What became of the work of a run that is failing, for the end of the message that says why:
// "; the rows reach n=57".
void add_to_last_words(std::string_view words);
void say_last(std::string_view cause);

// Shows a line on the terminal until the next message.
void show_status(std::string_view text);
void erase_status();

std::string with_commas(std::uint64_t number);  // "1,104,891,746"
std::string rounded_count(double number);       // "1.10 G"
std::string duration_text(double seconds);      // "4.2 s", "3 min 05 s"

}  // namespace pg::cli
