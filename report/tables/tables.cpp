// Cells hold only numbers, option sets, digraph6, conditions and fixed words, so none needs
// quoting.
#include "report/tables/tables.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "census/store/table_writer.hpp"
#include "formats/digraph6.hpp"
#include "formats/text/strings.hpp"

namespace pg {
namespace {

std::string outcome_header(bool labelled) {
  return std::string(
             "posets,connected,second_player_wins,connected_second_player_wins,"
             "second_player_share,weakly_canonical,weakly_canonical_share") +
         (labelled ? ",labelled,labelled_second_player_wins,labelled_weakly_canonical" : "");
}

std::string share_cell(const PosetCounts& part, const PosetCounts& whole) {
  if (whole.posets == 0) return "";
  return fmt::format("{:.6g}", share(part.posets, whole.posets));
}

std::string outcome_cells(const OutcomeCounts& counts, bool labelled) {
  const auto& [all, wins, canonical] = counts;
  std::string cells =
      fmt::format("{},{},{},{},{},{},{}", all.posets, all.connected, wins.posets, wins.connected,
                  share_cell(wins, all), canonical.posets, share_cell(canonical, all));
  if (labelled) cells += fmt::format(",{},{},{}", all.labelled, wins.labelled, canonical.labelled);
  return cells;
}

std::string sizes_csv(const CensusSummary& summary) {
  std::string csv = "n,option_sets,new_option_sets," + outcome_header(summary.labelled) + "\n";
  for (const auto& [size, counts] : summary.sizes) {
    csv += fmt::format("{},{},{},{}\n", size, counts.by_option_set.size(), counts.new_option_sets,
                       outcome_cells(counts, summary.labelled));
  }
  return csv;
}

std::string grundy_csv(const CensusSummary& summary) {
  std::string csv = "n,grundy,posets,connected,share\n";
  for (const auto& [size, counts] : summary.sizes) {
    for (const auto& [grundy, part] : counts.by_grundy) {
      csv += fmt::format("{},{},{},{},{}\n", size, grundy, part.posets, part.connected,
                         share_cell(part, counts.all));
    }
  }
  return csv;
}

std::string option_sets_csv(const CensusSummary& summary) {
  std::string csv = "option_set,n,posets,running_total\n";
  for (const auto& [set, counts] : summary.sets) {
    for (const SetSummary::AtSize& at : counts.sizes) {
      csv += fmt::format("{},{},{},{}\n", to_string(set), at.size, at.posets, at.running_total);
    }
  }
  return csv;
}

std::string least_sizes_csv(const CensusSummary& summary) {
  std::string csv = "option_set,grundy,least_size,posets,example\n";
  for (const auto& [set, counts] : summary.sets) {
    csv +=
        fmt::format("{},{},{},{},{}\n", to_string(set), value_of(set, summary.play),
                    counts.least_size(), counts.sizes.front().posets, to_digraph6(counts.witness));
  }
  return csv;
}

std::string unseen_sets_csv(const CensusSummary& summary, const std::vector<UnseenSet>& unseen) {
  const bool with_known = summary.is_of_all_posets_in_normal_play();
  std::string csv =
      with_known ? "option_set,status,smallest_known,least,example\n" : "option_set,status\n";
  for (const auto& [set, impossible, known] : unseen) {
    csv += fmt::format("{},{}", to_string(set), impossible ? "impossible" : "not seen");
    if (known) {
      csv += fmt::format(",{},{},{}", known->elements(), known->least, to_digraph6(known->order));
    } else if (with_known) {
      csv += ",,,";
    }
    csv += '\n';
  }
  return csv;
}

std::string property_csv(const PropertySummary& split, bool labelled) {
  std::string csv = fmt::format("n,{},{}\n", name_of(split.property), outcome_header(labelled));
  for (const auto& [key, counts] : split.by_size_and_value) {
    csv += fmt::format("{},{},{}\n", key.first, property_text(split.property, key.second),
                       outcome_cells(counts, labelled));
  }
  return csv;
}

std::string with_scope_columns(std::string_view csv, const CensusSummary& summary) {
  const auto [headings, cells] = scope_columns(summary.where, summary.play);
  std::string result = fmt::format("{}{}\n", take_line(csv), headings);
  while (!csv.empty()) result += fmt::format("{}{}\n", take_line(csv), cells);
  return result;
}

}  // namespace

std::vector<ReportFile> report_csv_files(const CensusSummary& summary,
                                         const std::vector<UnseenSet>& unseen) {
  std::vector<ReportFile> files = {{"sizes.csv", sizes_csv(summary)},
                                   {"grundy.csv", grundy_csv(summary)},
                                   {"option_sets.csv", option_sets_csv(summary)},
                                   {"least_sizes.csv", least_sizes_csv(summary)},
                                   {"unseen_sets.csv", unseen_sets_csv(summary, unseen)}};
  for (const PropertySummary& split : summary.properties) {
    files.push_back(
        {fmt::format("by_{}.csv", name_of(split.property)), property_csv(split, summary.labelled)});
  }
  for (ReportFile& file : files) file.text = with_scope_columns(file.text, summary);
  return files;
}

std::string set_table_csv(const SetTable& table, const CensusSummary& summary) {
  std::string csv = fmt::format("option_set,{}\n", fmt::join(table.sizes, ","));
  for (const auto& [set, posets] : table.rows) {
    csv += fmt::format("{},{}\n", to_string(set), fmt::join(posets, ","));
  }
  return with_scope_columns(csv, summary);
}

}  // namespace pg
