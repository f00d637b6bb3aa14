#include "theory/construct/seeds.hpp"

#include <algorithm>

#include "formats/option_set.hpp"
#include "formats/text/rows.hpp"
#include "formats/text/strings.hpp"

namespace pg {
namespace {

// The last size of results/classes/height_2.csv, which has no pair that the full census lacks.
constexpr std::size_t two_level_census_size = 15;

// Returns the largest size in the table.
std::size_t offer_rows(Seeds& seeds, std::string_view table) {
  RowReader rows(table, ',', {"the table of seeds", 1});
  Row row;
  rows.next(row);
  const std::vector<std::string> header = row.filled();
  const auto cell = [&](std::string_view column) -> const std::string& {
    return row.cells.at(std::ranges::find(header, column) - header.begin()).text;
  };
  std::size_t largest = 0;
  while (rows.next(row)) {
    const std::size_t elements = whole_number(cell("n")).value();
    seeds.offer(parse_option_set("a seed", cell("option_set")).bits().value(),
                {elements, cell("example")});
    largest = std::max(largest, elements);
  }
  return largest;
}

}  // namespace

void Seeds::offer(LowValues option_set, Seed seed) {
  const auto known = by_option_set.find(option_set);
  if (known == by_option_set.end() || seed.elements < known->second.elements) {
    by_option_set[option_set] = std::move(seed);
  }
}

const Seeds& built_in_seeds() {
  static const Seeds all = [] {
    Seeds seeds;
    seeds.census_size = offer_rows(seeds, census_seed_table);
    seeds.pair_census_size = two_level_census_size;
    offer_rows(seeds, found_seed_table);
    return seeds;
  }();
  return all;
}

}  // namespace pg
