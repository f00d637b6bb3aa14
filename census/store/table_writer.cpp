#include "census/store/table_writer.hpp"

#include <fmt/format.h>

namespace pg {

ScopeColumns scope_columns(const PosetClass& where, Play play) {
  ScopeColumns columns;
  if (where.has_conditions()) columns = {",where", ',' + where.text()};
  if (play != Play::normal) {
    columns.headings += ",play";
    columns.cells += fmt::format(",{}", name_of(play));
  }
  return columns;
}

void write_csv(const CensusTable& table, const std::function<void(std::string_view)>& write) {
  std::string text = "n";
  const auto end = std::back_inserter(text);
  for (const Property& property : table.by) fmt::format_to(end, ",{}", name_of(property));
  text += ",option_set,grundy,weakly_canonical,posets,connected,example";
  if (table.labelled) text += ",labelled";
  auto [scope_headings, scope] = scope_columns(table.where, table.play);
  if (!table.totals.empty()) {
    scope_headings += ",totals";
    scope += ',' + table.totals;
  }

  write(text.append(scope_headings) += '\n');
  for (const CensusRow& row : table.rows) {
    text = std::to_string(row.size);
    for (std::size_t i = 0; i < table.by.size(); ++i) {
      text += ',' + property_text(table.by[i], row.properties[i]);
    }
    fmt::format_to(end, ",{},{},{},{},{},{}", to_string(row.option_set),
                   value_of(row.option_set, table.play),
                   is_weakly_canonical(row.option_set, table.play), row.posets, row.connected,
                   to_digraph6(row.example));
    if (table.labelled) fmt::format_to(end, ",{}", row.labelled);
    write(text.append(scope) += '\n');
  }
}

std::string partial_csv(const CensusTable& table, std::string_view extent) {
  std::string text = fmt::format("# PARTIAL: {}\n", extent);
  const std::size_t header = text.size();
  write_csv(table, [&](std::string_view line) { text += line; });
  constexpr std::string_view counts = ",posets,connected,";
  return text.replace(text.find(counts, header), counts.size(), ",posets_so_far,connected_so_far,");
}

}  // namespace pg
