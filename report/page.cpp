#include "report/page.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <set>

#include "engine/solve/option_set_rules.hpp"
#include "formats/digraph6.hpp"
#include "report/drawing.hpp"
#include "report/html.hpp"

namespace pg {
namespace {

// A table from `census --input` may hold posets of any size, and sizes without number.
constexpr std::size_t largest_drawn_witness = 20;
constexpr std::size_t most_page_columns = 40;

std::string plot_figure(const ReportPlots& plots, const std::string& name) {
  return "<figure class=\"plot\">" + html::inline_svg(plots.at(name), name) + "</figure>\n";
}

std::string number_or_blank(Count count) { return count == 0 ? "" : html::number(count); }

template <class Keys>
std::string note_on_columns(const Keys& all) {
  if (all.size() <= most_page_columns) return "";
  return fmt::format("<p>The first {} of {} columns; the CSV files have them all.</p>\n",
                     most_page_columns, all.size());
}

std::string introduction(const ReportSubject& subject) {
  Count posets = 0;
  for (const auto& [size, counts] : subject.summary.sizes) {
    posets = checked_sum(posets, counts.all.posets);
  }
  std::string text = fmt::format(
      "<p>The table <code>{}</code> counts {} posets with {} option sets. A move removes an "
      "element and everything above it, and whoever cannot move loses. The <em>option set</em> P* "
      "holds the Grundy values that the moves leave. The least value missing from it is the "
      "Grundy value of P, and the second player wins when that is 0.</p>\n",
      html::escaped(subject.table_name), html::number(posets),
      html::number(subject.summary.sets.size()));
  if (!subject.complete) {
    return text +
           "<p class=\"partial\"><strong>Not a complete census.</strong> Every count, share and "
           "least size below describes only the posets in this table, repeats included. The "
           "counts have not been checked.</p>\n";
  }
  return text +
         "<p class=\"checked\"><strong>Checked.</strong> Each size has the published numbers of "
         "posets and connected posets. For each option set, the disconnected posets number what "
         "the connected counts at smaller sizes imply. Each example was solved again.</p>\n";
}

html::Row outcome_row(html::Row row, const OutcomeCounts& counts, bool labelled) {
  const auto& [all, wins, canonical] = counts;
  row.insert(row.end(), {html::number(all.posets), html::number(wins.posets),
                         html::percentage(wins.posets, all.posets), html::number(canonical.posets),
                         html::percentage(canonical.posets, all.posets)});
  if (labelled) {
    row.insert(row.end(),
               {html::number(all.labelled), html::percentage(wins.labelled, all.labelled)});
  }
  return row;
}

html::Row outcome_headings(html::Row row, bool labelled) {
  row.insert(row.end(), {"Posets", "Second-player wins", "Share", "Weakly canonical", "Share"});
  if (labelled) row.insert(row.end(), {"Labelled posets", "Second player's share of those"});
  return row;
}

std::string outcomes_section(const CensusSummary& summary, const ReportPlots& plots) {
  std::vector<html::Row> rows = {outcome_headings({"n"}, summary.labelled)};
  for (const auto& [size, counts] : summary.sizes) {
    rows.push_back(outcome_row({fmt::to_string(size)}, counts, summary.labelled));
  }
  std::string text =
      "<p>A poset is <em>weakly canonical</em> when its option set is {0, …, G − 1}, as a Nim "
      "heap's is.</p>\n" +
      html::table(rows) + plot_figure(plots, "second_player_wins") +
      plot_figure(plots, "weakly_canonical");
  for (const PropertySummary& split : summary.properties) {
    const std::string name(name_of(split.property));
    rows = {outcome_headings({"n", name}, summary.labelled)};
    for (const auto& [key, counts] : split.by_size_and_value) {
      rows.push_back(
          outcome_row({fmt::to_string(key.first), property_text(split.property, key.second)},
                      counts, summary.labelled));
    }
    text += html::folded("Outcomes by " + name, html::table(rows));
  }
  return text;
}

std::string grundy_section(const CensusSummary& summary, const ReportPlots& plots) {
  std::set<Nimber> values;
  for (const auto& [set, counts] : summary.sets) values.insert(set.mex());
  std::vector<Nimber> shown(values.begin(), values.end());
  shown.resize(std::min(shown.size(), most_page_columns));

  std::vector<html::Row> rows = {{"n"}};
  for (const Nimber grundy : shown) rows[0].push_back(fmt::format("G&nbsp;=&nbsp;{}", grundy));
  for (const auto& [size, counts] : summary.sizes) {
    html::Row& row = rows.emplace_back(1, fmt::to_string(size));
    for (const Nimber grundy : shown) row.push_back(number_or_blank(counts.with_grundy(grundy)));
  }
  return plot_figure(plots, "grundy") + html::table(rows) + note_on_columns(values);
}

std::string distinct_sets_section(const CensusSummary& summary, const ReportPlots& plots) {
  std::vector<html::Row> rows = {{"n", "Option sets", "First seen at n", "Seen up to n"}};
  std::size_t seen = 0;
  for (const auto& [size, counts] : summary.sizes) {
    seen += counts.new_option_sets;
    rows.push_back({fmt::to_string(size), html::number(counts.by_option_set.size()),
                    html::number(counts.new_option_sets), html::number(seen)});
  }
  return plot_figure(plots, "distinct_sets") + html::table(rows);
}

std::string counts_by_set(const CensusSummary& summary, Count SetSummary::AtSize::*count) {
  std::vector<std::size_t> sizes;
  for (const auto& [size, counts] : summary.sizes) {
    if (size != 0) sizes.push_back(size);
  }
  const std::string note = note_on_columns(sizes);
  sizes.resize(std::min(sizes.size(), most_page_columns));

  std::vector<html::Row> rows = {{"Set"}};
  for (const std::size_t size : sizes) rows[0].push_back(fmt::format("n&nbsp;=&nbsp;{}", size));
  for (const NimberSet& set : sets_with_values_up_to(largest_small_value)) {
    if (!summary.sets.contains(set)) continue;
    html::Row& row = rows.emplace_back(1, to_string(set));
    for (const std::size_t size : sizes) {
      row.push_back(number_or_blank(summary.sets.at(set).at(size).*count));
    }
  }
  return html::table(rows) + note;
}

std::string counts_section(const CensusSummary& summary, const ReportPlots& plots) {
  return fmt::format(
             "<p>A non-empty set that occurs at all occurs for infinitely many posets (Clow and "
             "Finbow, Theorem 5); these are the counts. The plots show the sets with values up to "
             "{}, the tables those with values up to {}, and <code>option_sets.csv</code> every "
             "set.</p>\n",
             largest_plotted_value, largest_small_value) +
         plot_figure(plots, "option_sets") +
         html::folded("Table: posets on n elements",
                      counts_by_set(summary, &SetSummary::AtSize::posets)) +
         plot_figure(plots, "running_totals") +
         html::folded("Table: posets on at most n elements",
                      counts_by_set(summary, &SetSummary::AtSize::running_total));
}

std::string witness_figure(const NimberSet& set, const SetSummary& counts) {
  std::string picture = "<p>too large to draw</p>";
  std::string code;
  if (counts.least_size() <= largest_drawn_witness) {
    picture = hasse_svg(counts.witness);
    code = "<code>" + html::escaped(to_digraph6(counts.witness)) + "</code>";
  }
  const Count posets = counts.sizes.front().posets;
  return fmt::format(
      "<figure><div>{}</div><figcaption><strong>{}</strong><br>n = {}, "
      "{}{}</figcaption></figure>\n",
      picture, to_string(set), counts.least_size(),
      posets == 1 ? "unique" : "one of " + html::number(posets), code);
}

std::string witnesses_section(const CensusSummary& summary) {
  std::string text = fmt::format(
      "<p>For each set with values up to {}: the least size in the table, the number of posets of "
      "that size, and one of them, drawn and in digraph6.</p>\n<div class=\"gallery\">\n",
      largest_small_value);
  for (const NimberSet& set : sets_with_values_up_to(largest_small_value)) {
    if (summary.sets.contains(set)) text += witness_figure(set, summary.sets.at(set));
  }
  return text + "</div>\n";
}

std::string unseen_section(const ReportSubject& subject) {
  std::map<std::string, std::vector<std::string>> by_reason;
  for (const NimberSet& set : sets_with_values_up_to(largest_small_value)) {
    if (subject.summary.sets.contains(set)) continue;
    std::string reason = "Not in this table";
    if (const auto rule = why_impossible(set)) {
      reason = "Impossible at any size, since " + html::escaped(*rule);
    } else if (subject.complete) {
      reason = fmt::format("Of no poset on up to {} elements, though a larger one may have them",
                           subject.largest_size());
    }
    by_reason[reason].push_back("<span class=\"set\">" + to_string(set) + "</span>");
  }
  std::string text =
      fmt::format("<p>Among the non-empty sets with values up to {}:</p>\n", largest_small_value);
  for (const auto& [reason, sets] : by_reason) {
    text += fmt::format("<p>{}: {}.</p>\n", reason, fmt::join(sets, ", "));
  }
  return text;
}

}  // namespace

std::string report_page(const ReportSubject& subject, const ReportPlots& plots) {
  const CensusSummary& summary = subject.summary;
  struct Section {
    std::string_view id;
    std::string_view heading;
    std::string content;
  };
  const std::vector<Section> sections = {
      {"outcomes", "Outcomes", outcomes_section(summary, plots)},
      {"grundy", "Grundy values", grundy_section(summary, plots)},
      {"distinct", "Distinct option sets", distinct_sets_section(summary, plots)},
      {"counts", "Posets by option set", counts_section(summary, plots)},
      {"witnesses", "Smallest witnesses", witnesses_section(summary)},
      {"unseen", "Sets not seen", unseen_section(subject)}};

  std::string links;
  std::string body;
  for (const auto& [id, heading, content] : sections) {
    links += fmt::format("<a href=\"#{}\">{}</a>\n", id, heading);
    body += fmt::format("<h2 id=\"{}\">{}</h2>\n{}", id, heading, content);
  }
  const std::string title =
      subject.complete ? fmt::format("Poset games on up to {} elements", subject.largest_size())
                       : "Poset games in " + subject.table_name;
  return html::document(title, introduction(subject) + "<nav>" + links + "</nav>\n" + body);
}

}  // namespace pg
