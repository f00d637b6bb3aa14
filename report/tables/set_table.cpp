#include "report/tables/set_table.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace pg {
namespace {

SetTable tabulate(const CensusSummary& summary, std::string name, const PosetClass& where,
                  const CountsBySetAndSize& counts, Count PosetCounts::*kind) {
  SetTable table{std::move(name), where, {}, {}};
  for (const auto& [size, at_size] : summary.sizes) table.sizes.push_back(size);
  for (const auto& [key, posets] : counts) {
    if (posets.*kind == 0) continue;
    const auto& [set, size] = key;
    if (table.rows.empty() || table.rows.back().set != set) {
      table.rows.push_back({set, std::vector<Count>(table.sizes.size())});
    }
    const auto column = std::lower_bound(table.sizes.begin(), table.sizes.end(), size);
    table.rows.back().posets[column - table.sizes.begin()] = posets.*kind;
  }
  return table;
}

}  // namespace

std::vector<Count> SetTable::totals() const {
  std::vector<Count> sums(sizes.size());
  for (const Row& row : rows) {
    for (std::size_t i = 0; i < sums.size(); ++i) sums[i] = checked_sum(sums[i], row.posets[i]);
  }
  return sums;
}

std::optional<std::vector<Count>> SetTable::keep_values_up_to(Nimber largest) {
  const auto first_larger = std::partition_point(rows.begin(), rows.end(), [&](const Row& row) {
    return row.set.empty() || row.set.values().back() <= largest;
  });
  if (first_larger == rows.end()) return std::nullopt;
  const SetTable removed{name, where, sizes, {first_larger, rows.end()}};
  rows.erase(first_larger, rows.end());
  return removed.totals();
}

SetTable table_of_all(const CensusSummary& summary) {
  return tabulate(summary, "option_sets", summary.where, summary.by_set_and_size,
                  &PosetCounts::posets);
}

SetTable table_of_connected(const CensusSummary& summary) {
  return tabulate(summary, "option_sets_connected",
                  PosetClass(summary.where).require_connected(true), summary.by_set_and_size,
                  &PosetCounts::connected);
}

std::vector<SetTable> set_tables(const CensusSummary& summary) {
  std::vector<SetTable> tables = {table_of_all(summary), table_of_connected(summary)};
  for (const PropertySummary& split : summary.properties) {
    for (const auto& [value, counts] : split.by_value) {
      tables.push_back(
          tabulate(summary,
                   fmt::format("option_sets_{}_{}", name_of(split.property),
                               property_text(split.property, value)),
                   PosetClass(summary.where).require(split.property, Range::exactly(value)), counts,
                   &PosetCounts::posets));
    }
  }
  return tables;
}

}  // namespace pg
