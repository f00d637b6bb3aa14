// How to tell the syntaxes apart, and the reader of each. `text` comes from TextInput and begins at
// `start`. Where a guess would change the poset, they throw InputError or warn.
#pragma once

#include <optional>
#include <string_view>

#include "formats/read/sketch.hpp"

namespace pg {

struct ReadOptions {
  std::optional<Format> format{};             // detected if not given
  std::optional<std::size_t> header_lines{};  // above the data; recognised if not given
  std::optional<std::size_t> first_index{};   // of lists of covers; 0, or GAP's 1, if not given
  bool reversed = false;  // the caller takes the dual, so no warning need suggest that
};

// The formats that have no other way to hold the empty poset hold this line alone.
inline constexpr std::string_view empty_poset_line = "# the empty poset";
inline constexpr std::size_t max_mckay_elements = 10;

// A script is one literal after the assignments that it uses.
enum class Syntax { digraph6, mckay, lines, literal, script, dot, graphml };

struct Opening {
  Syntax syntax = Syntax::lines;
  // Lines to pass over. Plain lines have none here, since their readers judge the whole file.
  std::size_t skipped_lines = 0;
};

// Whether a first line shows the syntax of a stream, so that more lines need not be waited for.
bool opens_stream(std::string_view line, std::optional<Format> format);
// `head` is the first lines of the input. Throws InputError if they can be read in two ways.
Opening detect_syntax(std::string_view head, Location start, const ReadOptions& options);
// A line of digraph6 without the blanks, quotes and comment around it.
std::string_view digraph6_word(std::string_view line);

using Reader = Sketch(std::string_view text, Location start, const ReadOptions& options);
Reader read_digraph6, read_mckay, read_literal, read_dot, read_graphml;
// The first chooses among the others.
Reader read_lines, read_typed_relations, read_pair_table, read_matrix;

// Whether a line has a sign such as "<" or "->" outside quotes, brackets and comments.
bool has_relation_sign(std::string_view line);
// 0 or 1 in any spelling: "1", "1.0", "1.000e+00", "True".
std::optional<bool> matrix_entry(std::string_view text);
// The number of covers, if the line is in McKay's format.
std::optional<std::size_t> mckay_covers(std::string_view line);
// A 2 x 2 matrix is also two pairs. Returns the matrix if that makes no difference.
Sketch matrix_unless_ambiguous(Sketch matrix, const Sketch& pairs, Location start);
// Warns of two names that look alike, or else of a name such as "b,c" that lists other elements.
void warn_of_look_alikes(const NamedPoset& poset, Reading& reading, std::string_view source);

}  // namespace pg
