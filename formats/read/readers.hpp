// The reader of each syntax. `text` comes from TextInput and begins at `start`. All throw
// InputError rather than guess where a guess would change the poset.
#pragma once

#include <optional>
#include <string_view>

#include "formats/read/sketch.hpp"

namespace pg {

struct ReadOptions {
  std::optional<Format> format = std::nullopt;  // detected if not given
  // The lines of title and header above the data. If not given, they are recognised.
  std::optional<std::size_t> header_lines = std::nullopt;
};

// The formats that have no other way to hold the empty poset hold this line alone.
inline constexpr std::string_view empty_poset_line = "# the empty poset";

// Chooses among the three below.
Sketch read_lines(std::string_view text, Location start, const ReadOptions& options);
// "a < b < c"
Sketch read_typed_relations(std::string_view text, Location start, const ReadOptions& options);
// Two columns.
Sketch read_pair_table(std::string_view text, Location start, const ReadOptions& options);
Sketch read_matrix(std::string_view text, Location start, const ReadOptions& options);

// Whether a line has a sign such as "<" or "->" outside quotes, brackets and comments.
bool has_relation_sign(std::string_view line);
// 0 or 1 in any spelling: "1", "1.0", "1.000e+00", "True".
std::optional<bool> matrix_entry(std::string_view text);

Sketch read_literal(std::string_view text, Location start, const ReadOptions& options);
Sketch read_dot(std::string_view text, Location start);
Sketch read_graphml(std::string_view text, Location start);

// A 2 x 2 matrix is also two pairs. Returns the matrix if that makes no difference.
Sketch matrix_unless_ambiguous(Sketch matrix, const Sketch& pairs, Location start);

// Exporters number their nodes with a prefix ("n0", "n1", ...) and put the names in labels.
// Returns the labels if the ids are of that kind and the labels are distinct, and else the ids.
std::vector<std::string> ids_or_labels(std::vector<std::string> ids, std::string_view prefix,
                                       std::vector<std::string> labels);

}  // namespace pg
