// Tells the syntax of an input from its first lines. The file's name plays no part.
#pragma once

#include <string_view>

#include "formats/read/readers.hpp"

namespace pg {

enum class Syntax { digraph6, lines, literal, dot, graphml };

struct Opening {
  Syntax syntax = Syntax::lines;
  // Lines to pass over. Plain lines have none here, since their readers judge the whole file.
  std::size_t skipped_lines = 0;
};

// Whether a line is digraph6 beyond doubt, so that a stream need not be waited for.
bool opens_digraph6(std::string_view line);

// `head` is the first lines of the input. Throws InputError if they can be read in two ways.
Opening detect_syntax(std::string_view head, Location start, const ReadOptions& options);

// A line of digraph6 without the blanks, quotes and comment around it.
std::string_view digraph6_word(std::string_view line);

}  // namespace pg
