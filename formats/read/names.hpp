// What may stand as a name without quotes, and names that may be meant for one element.
#pragma once

#include "formats/read/sketch.hpp"

namespace pg {

// Whether a name has three letters in a row, as "root" has and "x1" has not.
bool is_wordy(std::string_view name);
// What R, pandas and spreadsheets put in an empty cell: "NA", "NaN", "None", ...
bool is_missing_value_mark(std::string_view text);
// What networkx writes after a pair: a dict of attributes, or a weight such as 1.0.
bool is_edge_data(std::string_view text);
// "2" for "2.0" and "2.", as pandas and numpy write whole numbers beside a gap.
std::string_view without_zero_fraction(std::string_view text);
// "(0, 'a')" for "(np.int64(0), np.str_('a'))": numpy 2 spells one value in both ways.
std::string without_numpy_types(std::string_view text);
// `typed`, unless it is none of the names, and differs from just one only in the blanks around
// brackets and commas or in how its letters are encoded: "(1,2)" for "(1, 2)".
std::string name_meant(const std::string& typed, const std::vector<std::string>& names);

[[noreturn]] void refuse_marked_name(std::string_view name, Location place,
                                     const Message& more = {});
[[noreturn]] void refuse_structure(std::string_view name, Location place);
// Throws InputError if a name without quotes is rather a comment or a piece of some notation.
void check_bare_name(std::string_view name, Location place);
// Warns of two names that look alike, or else of a name such as "b,c" that lists other elements.
void warn_of_look_alikes(const NamedPoset& poset, Reading& reading, std::string_view source);

}  // namespace pg
