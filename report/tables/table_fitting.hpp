// Fitting a table of numbers to the width of a page. Widths are in digits.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "engine/base/count.hpp"

namespace pg {

// 1234567 with `mark` between the thousands.
std::string grouped_digits(Count count, std::string_view mark);

struct ColumnBand {
  std::size_t begin = 0;
  std::size_t end = 0;
};

// Cuts the columns into as few runs as fit the room, and makes the widest run as narrow as it can.
// A column wider than the room stands alone. No columns make one empty run.
std::vector<ColumnBand> column_bands(const std::vector<double>& widths, double room);

}  // namespace pg
