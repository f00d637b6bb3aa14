#include "census/store/table_writer.hpp"

#include <fmt/format.h>

#include "formats/digraph6.hpp"

namespace pg {

std::string to_csv(const CensusTable& table) {
  std::string text = "n";
  const auto end = std::back_inserter(text);
  for (const Property property : table.by) fmt::format_to(end, ",{}", name_of(property));
  text += ",option_set,grundy,weakly_canonical,posets,connected,example";
  text += table.labelled ? ",labelled\n" : "\n";

  for (const CensusRow& row : table.rows) {
    text += std::to_string(row.size);
    for (std::size_t i = 0; i < table.by.size(); ++i) {
      text += ',' + property_text(table.by[i], row.properties[i]);
    }
    fmt::format_to(end, ",{},{},{},{},{},{}", to_string(row.option_set), row.option_set.mex(),
                   row.option_set.weakly_canonical(), row.posets, row.connected,
                   to_digraph6(row.example));
    if (table.labelled) fmt::format_to(end, ",{}", row.labelled);
    text += '\n';
  }
  return text;
}

}  // namespace pg
