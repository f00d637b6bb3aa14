#include "report/tables/table_fitting.hpp"

#include <fmt/format.h>

namespace pg {
namespace {

std::vector<ColumnBand> greedy_bands(const std::vector<double>& widths, double room) {
  std::vector<ColumnBand> bands(1);
  double used = 0;
  for (std::size_t column = 0; column < widths.size(); ++column) {
    if (column != 0 && used + widths[column] > room) {
      bands.push_back({column, column});
      used = 0;
    }
    used += widths[column];
    ++bands.back().end;
  }
  return bands;
}

}  // namespace

std::string grouped_digits(Count count, std::string_view mark) {
  std::string digits = fmt::to_string(count);
  for (std::size_t end = digits.size(); end > 3; end -= 3) digits.insert(end - 3, mark);
  return digits;
}

std::vector<ColumnBand> column_bands(const std::vector<double>& widths, double room) {
  const std::size_t fewest = greedy_bands(widths, room).size();
  while (room > 1 && greedy_bands(widths, room - 1).size() == fewest) --room;
  return greedy_bands(widths, room);
}

}  // namespace pg
