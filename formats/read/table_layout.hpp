// The first pass over a table of pairs: where its data starts, and which columns hold the pairs.
#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "formats/read/headings.hpp"
#include "formats/read/readers.hpp"

namespace pg {

struct TableLayout {
  std::vector<std::size_t> title_lines;
  std::optional<Row> header;
  std::size_t first_data_line = 0;
  PairColumns columns;
  bool other_columns_ignored = false;  // because the header tells the two that count
};

// Throws InputError if the first row could well be either a header or a pair.
TableLayout find_table_layout(std::string_view text, char separator, Location start,
                              const ReadOptions& options);

}  // namespace pg
