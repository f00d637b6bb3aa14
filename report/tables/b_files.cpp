#include "report/tables/b_files.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace pg {
namespace {

// The title of a sequence from any other census than the full one says so.
ReportFile b_file(const CensusSummary& summary, std::string_view name, std::string_view title,
                  const std::vector<Count>& terms, std::size_t first_index = 0) {
  std::string text = fmt::format("# {}.", title);
  if (summary.where.has_conditions()) text += " Only posets with " + summary.where.text() + '.';
  if (summary.play == Play::misere) text += " Misere play: whoever moves last loses.";
  text += '\n';
  for (std::size_t i = 0; i < terms.size(); ++i) {
    text += fmt::format("{} {}\n", first_index + i, terms[i]);
  }
  return {fmt::format("b-files/{}.txt", name), text};
}

void add_outcome_b_files(const CensusSummary& summary, std::vector<ReportFile>& files) {
  using Term = Count (*)(const SizeSummary&);
  const auto add = [&](std::string_view name, std::string_view title, Term term) {
    std::vector<Count> terms;
    for (const auto& [size, counts] : summary.sizes) terms.push_back(term(counts));
    files.push_back(b_file(summary, name, title, terms));
  };
  add("second_player_wins", "Unlabeled posets on n elements whose game the second player wins",
      [](const SizeSummary& s) { return s.second_player_wins.posets; });
  add("first_player_wins", "Unlabeled posets on n elements whose game the first player wins",
      [](const SizeSummary& s) { return s.all.posets - s.second_player_wins.posets; });
  add("connected_second_player_wins",
      "Connected unlabeled posets on n elements whose game the second player wins",
      [](const SizeSummary& s) { return s.second_player_wins.connected; });
  add("weakly_canonical", "Weakly canonical unlabeled posets on n elements",
      [](const SizeSummary& s) { return s.weakly_canonical.posets; });
  add("option_sets", "Distinct option value sets of posets on n elements",
      [](const SizeSummary& s) -> Count { return s.by_option_set.size(); });
  add("new_option_sets", "Option value sets whose smallest poset has n elements",
      [](const SizeSummary& s) -> Count { return s.new_option_sets; });
  if (!summary.labelled) return;
  add("labelled_second_player_wins",
      "Labeled posets on n elements whose game the second player wins",
      [](const SizeSummary& s) { return s.second_player_wins.labelled; });
  add("labelled_weakly_canonical", "Weakly canonical labeled posets on n elements",
      [](const SizeSummary& s) { return s.weakly_canonical.labelled; });
}

ReportFile grundy_triangle(const CensusSummary& summary) {
  // The empty poset's misère value, 1, lies outside the triangle.
  const std::size_t first_row = summary.play == Play::normal ? 0 : 1;
  std::vector<Count> terms;
  for (const auto& [size, counts] : summary.sizes) {
    if (size < first_row) continue;
    for (Nimber grundy = 0; grundy <= size; ++grundy) terms.push_back(counts.with_grundy(grundy));
  }
  return b_file(summary, "grundy_triangle",
                fmt::format("Triangle read by rows: T(n,k) is the number of unlabeled posets on n "
                            "elements with Grundy value k, 0 <= k <= n{}",
                            first_row == 0 ? "" : ", n >= 1"),
                terms, first_row);
}

void add_set_b_files(const CensusSummary& summary, std::vector<ReportFile>& files) {
  for (const NimberSet& set : sets_with_values_up_to(largest_plotted_value)) {
    if (!summary.sets.contains(set)) continue;
    std::vector<Count> posets;
    std::vector<Count> totals;
    for (const auto& [size, counts] : summary.sizes) {
      const SetSummary::AtSize at = summary.sets.at(set).at(size);
      posets.push_back(at.posets);
      totals.push_back(at.running_total);
    }
    const std::string name = fmt::format("set_{}", fmt::join(set.values(), "_"));
    const std::string with_set = " elements with option value set " + to_string(set);
    files.push_back(b_file(summary, name, "Unlabeled posets on n" + with_set, posets));
    files.push_back(
        b_file(summary, name + "_total", "Unlabeled posets on at most n" + with_set, totals));
  }
}

}  // namespace

std::vector<ReportFile> report_b_files(const CensusSummary& summary) {
  std::vector<ReportFile> files = {grundy_triangle(summary)};
  add_outcome_b_files(summary, files);
  add_set_b_files(summary, files);
  return files;
}

}  // namespace pg
