// Fuzzes the census table's reader.
#include "formats/table/reader.hpp"
#include "tests/fuzz/harness.hpp"

namespace posetgame::testing {

void try_input(const std::string& bytes) { read_census_table(TextInput::of_bytes("in", bytes)); }

}  // namespace posetgame::testing
