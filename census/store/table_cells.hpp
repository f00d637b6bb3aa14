// Reads whole numbers and truth values as a spreadsheet may have written them back.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "engine/base/count.hpp"
#include "engine/base/location.hpp"

namespace pg {

// Takes 1234567, 1,234,567, 1.234.567, 1 234 567, 1'234'567 and 1234567.00. Throws InputError,
// naming the column, on anything else or anything above `most`.
Count parse_count_cell(std::string_view text, Count most, std::string_view column, Location place);

// The same with a sign, as a plug-in's value may have. Nothing unless it is a number of 64 bits.
std::optional<std::int64_t> signed_cell(std::string_view text);

// "2.000" is two thousand to parse_count_cell, but it is 2 in a column shown with three decimals.
bool may_have_three_decimals(std::string_view text);

// true and false in any case, 1 and 0, and the words of some other languages' spreadsheets.
bool parse_truth_cell(std::string_view text, std::string_view column, Location place);

}  // namespace pg
