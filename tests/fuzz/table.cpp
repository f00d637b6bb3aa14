// Fuzzes the census table's reader.
#include "census/store/table_reader.hpp"
#include "tests/fuzz/harness.hpp"

namespace pg::testing {

void try_input(const std::string& bytes) { read_census_table(TextInput::of_bytes("in", bytes)); }

}  // namespace pg::testing
