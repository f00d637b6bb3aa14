#include "report/tables/set_table.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <span>

namespace pg {
namespace {

std::vector<Count> column_sums(std::span<const SetTable::Row> rows, std::size_t columns) {
  std::vector<Count> sums(columns);
  for (const SetTable::Row& row : rows) {
    for (std::size_t i = 0; i < columns; ++i) sums[i] = checked_sum(sums[i], row.posets[i]);
  }
  return sums;
}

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
  table.totals = column_sums(table.rows, table.sizes.size());
  return table;
}

}  // namespace

SetTable SetTable::only(const Shown& shown) const {
  const auto first = std::ranges::lower_bound(sizes, shown.least_size) - sizes.begin();
  const auto last = std::ranges::upper_bound(sizes, shown.most_size) - sizes.begin();
  const auto cut = [&](const auto& all) {
    return std::vector(all.begin() + first, all.begin() + last);
  };
  SetTable part{name, where, cut(sizes), {}, cut(totals), !shown.sets.empty(), shown.least_size};
  for (const NimberSet& set : shown.sets) {
    const auto row = std::ranges::find(rows, set, &Row::set);
    part.rows.push_back(
        {set, row == rows.end() ? std::vector<Count>(last - first) : cut(row->posets)});
  }
  if (part.has_chosen_sets) return part;
  for (const Row& row : rows) {
    std::vector<Count> posets = cut(row.posets);
    if (std::ranges::count(posets, 0) < last - first)
      part.rows.push_back({row.set, std::move(posets)});
  }
  return part;
}

std::optional<std::vector<Count>> SetTable::keep_values_up_to(Nimber largest) {
  const auto first_larger = std::partition_point(rows.begin(), rows.end(), [&](const Row& row) {
    return row.set.empty() || row.set.values().back() <= largest;
  });
  if (has_chosen_sets || first_larger == rows.end()) return std::nullopt;
  std::vector<Count> removed = column_sums({first_larger, rows.end()}, sizes.size());
  rows.erase(first_larger, rows.end());
  return removed;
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
    if (!split.property.is_basic() && split.by_value.size() > most_tabulated_values) continue;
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
