// Reads a census table, format version 1, as posetgame wrote it or as a spreadsheet saved it again.
#pragma once

#include "census/table.hpp"
#include "formats/text/text_input.hpp"

namespace pg {

// The header identifies the format. Columns and rows may come in any order, and other columns and
// lines above the header are skipped, but a plug-in's column must stand between n and option_set.
// Throws InputError on a table without rows, on a repeated
// row, and on a row that contradicts itself.
CensusTable read_census_table(TextInput input);

}  // namespace pg
