// How to tell the syntaxes apart, and the reader of each. `text` comes from TextInput and begins at
// `start`. Where a guess would change the poset, they throw InputError or warn.
#pragma once

#include "formats/read/sketch.hpp"

namespace pg {

struct ReadOptions {
  std::optional<Format> format{};             // detected if not given
  std::optional<std::size_t> header_lines{};  // above the data; recognised if not given
  std::optional<std::size_t> first_index{};   // of lists of covers; 0, or GAP's 1, if not given
  bool reversed = false;   // the caller takes the dual, so no warning need suggest that
  std::string encoding{};  // as ICU names it; the file's own, or UTF-8, if not given
};

// The formats that have no other way to hold the empty poset hold this line alone.
inline constexpr std::string_view empty_poset_line = "# the empty poset";
// Nodes whose ids all are this prefix and a number go by their labels, as in Sage's files.
inline constexpr const char* anonymous_node_prefix = "node_";

// Words are digraph6 or graph6. A script is one literal after the assignments that it uses.
enum class Syntax { words, mckay, lines, literal, script, dot, graphml };

struct Opening {
  Syntax syntax = Syntax::lines;
  std::size_t skipped_lines = 0;  // that the reader does not get
};

// Whether a first line shows the syntax of a stream, so that more lines need not be waited for.
bool opens_stream(std::string_view line, std::optional<Format> format);
// `head` is the first lines of the input. Throws InputError if they can be read in two ways.
Opening detect_syntax(std::string_view head, Location start, const ReadOptions& options);
// Throws InputError, with a way to convert it, if the head is of a format that is not read.
void refuse_foreign_format(std::string_view head, Location start, const ReadOptions& options);
// The last line of the title above plain lines, or 0.
std::size_t title_end(std::string_view head, Location start);

using Reader = Sketch(std::string_view text, Location start, const ReadOptions& options);
Reader read_word, read_mckay, read_literal, read_dot, read_graphml;
// The first chooses among the others.
Reader read_lines, read_typed_relations, read_pair_table, read_matrix;

// Whether a line has a sign such as "<" or "->" outside quotes, brackets and comments.
bool has_relation_sign(std::string_view line);
// 0 or 1 in any spelling: "1", "1.0", "1.000e+00", "True".
std::optional<bool> matrix_entry(std::string_view text);
// The number of covers, if the line is in McKay's format.
std::optional<std::size_t> mckay_covers(std::string_view line);
// Throws InputError unless a 2 x 2 matrix says the same if its rows are taken for pairs.
void check_not_two_pairs(Sketch matrix, Location start);

}  // namespace pg
