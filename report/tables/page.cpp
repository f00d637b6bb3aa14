#include "report/tables/page.hpp"

#include <fmt/format.h>

#include <numeric>
#include <set>

#include "report/tables/html.hpp"
#include "report/tables/page_introduction.hpp"
#include "report/tables/page_sets.hpp"
#include "report/tables/set_table.hpp"

namespace pg {
namespace {

// A table from `census --input` may hold sizes without number.
constexpr std::size_t most_page_columns = 40;

std::string plot_figure(const PagePlots& plots, const std::string& name) {
  return "<figure class=\"plot\">" + html::inline_svg(plots.at(name), name) + "</figure>\n";
}

std::string number_or_blank(Count count) { return count == 0 ? "" : html::number(count); }

template <class Keys>
std::string note_on_columns(const Keys& all) {
  if (all.size() <= most_page_columns) return "";
  return fmt::format("<p>The first {} of {} columns; the CSV files have them all.</p>\n",
                     most_page_columns, all.size());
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

std::string outcomes_section(const CensusSummary& summary, const PagePlots& plots) {
  std::vector<html::Row> rows = {outcome_headings({"n"}, summary.labelled)};
  for (const auto& [size, counts] : summary.sizes) {
    rows.push_back(outcome_row({fmt::to_string(size)}, counts, summary.labelled));
  }
  std::string text =
      "<p>A poset of value G is <em>weakly canonical</em> when its option set is {0, …, G − "
      "1}.</p>\n" +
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
    text += html::folded("Outcomes by " + name, html::table(rows, 2));
  }
  return text;
}

std::string grundy_section(const CensusSummary& summary, const PagePlots& plots) {
  std::set<Nimber> values;
  for (const auto& [set, counts] : summary.sets) values.insert(value_of(set, summary.play));
  std::vector<Nimber> shown(values.begin(), values.end());
  shown.resize(std::min(shown.size(), most_page_columns));

  std::vector<html::Row> rows = {{"n"}};
  for (const Nimber grundy : shown) rows[0].push_back(fmt::format("G\u00A0=\u00A0{}", grundy));
  for (const auto& [size, counts] : summary.sizes) {
    html::Row& row = rows.emplace_back(1, fmt::to_string(size));
    for (const Nimber grundy : shown) row.push_back(number_or_blank(counts.with_grundy(grundy)));
  }
  return plot_figure(plots, "grundy") + html::table(rows) + note_on_columns(values);
}

std::string distinct_sets_section(const CensusSummary& summary, const PagePlots& plots) {
  std::vector<html::Row> rows = {{"n", "Option sets", "First seen at n", "Seen up to n"}};
  std::size_t seen = 0;
  for (const auto& [size, counts] : summary.sizes) {
    seen += counts.new_option_sets;
    rows.push_back({fmt::to_string(size), html::number(counts.by_option_set.size()),
                    html::number(counts.new_option_sets), html::number(seen)});
  }
  return plot_figure(plots, "distinct_sets") + html::table(rows);
}

std::string set_table_html(SetTable table) {
  const auto others = table.keep_values_up_to(largest_small_value);
  const std::size_t columns = std::min(table.sizes.size(), most_page_columns);
  std::vector<html::Row> rows = {{"S \\ n"}};
  for (std::size_t i = 0; i < columns; ++i) rows[0].push_back(fmt::to_string(table.sizes[i]));
  const auto add_row = [&](const std::string& heading, const std::vector<Count>& posets) {
    html::Row& row = rows.emplace_back(1, heading);
    for (std::size_t i = 0; i < columns; ++i) row.push_back(number_or_blank(posets[i]));
  };
  add_row("any set", table.totals);
  for (const auto& [set, posets] : table.rows) add_row(to_string(set), posets);
  if (others) add_row("other sets", *others);
  return html::table(rows) + note_on_columns(table.sizes);
}

SetTable with_running_totals(SetTable table) {
  for (SetTable::Row& row : table.rows) {
    std::partial_sum(row.posets.begin(), row.posets.end(), row.posets.begin(), checked_sum);
  }
  std::partial_sum(table.totals.begin(), table.totals.end(), table.totals.begin(), checked_sum);
  return table;
}

std::string counts_section(const CensusSummary& summary, const Shown& shown,
                           const PagePlots& plots) {
  const SetTable all = table_of_all(summary);
  return fmt::format(
             "<p>The number of posets P on n elements with P* = S; a blank is 0. {}{}{}.</p>\n",
             summary.is_of_all_posets_in_normal_play()
                 ? "A non-empty set that occurs at all occurs for infinitely many posets (Clow and "
                   "Finbow, Theorem 5). "
                 : "",
             shown.sets.empty()
                 ? fmt::format(
                       "The tables here list the sets with values up to {}, and the plots "
                       "those with values up to {}. The folder <code>tables</code> has every set",
                       largest_small_value, largest_plotted_value)
                 : "Only the chosen sets are shown. The folder <code>tables</code> has them too",
             summary.properties.empty() ? "" : ", and a table for each value of each property") +
         set_table_html(all.only(shown)) +
         html::folded("The same for connected posets",
                      set_table_html(table_of_connected(summary).only(shown))) +
         html::folded("The same for posets on at most n elements",
                      set_table_html(with_running_totals(all).only(shown))) +
         plot_figure(plots, "option_sets") + plot_figure(plots, "running_totals");
}

}  // namespace

std::string report_page(const ReportSubject& subject, const Shown& shown,
                        const std::vector<UnseenSet>& unseen, const PagePlots& plots) {
  const CensusSummary& summary = subject.summary;
  struct Section {
    std::string_view id;
    std::string_view heading;
    std::string content;
  };
  const std::vector<Section> sections = {
      {"counts", "Posets by option set", counts_section(summary, shown, plots)},
      {"outcomes", "Outcomes", outcomes_section(summary, plots)},
      {"grundy", "Grundy values", grundy_section(summary, plots)},
      {"distinct", "Distinct option sets", distinct_sets_section(summary, plots)},
      {"witnesses", "Smallest witnesses", witnesses_section(summary)},
      {"unseen", "Sets not seen", unseen_section(subject, unseen)}};

  std::string links;
  std::string body;
  for (const auto& [id, heading, content] : sections) {
    links += fmt::format("<a href=\"#{}\">{}</a>\n", id, heading);
    body += fmt::format("<h2 id=\"{}\">{}</h2>\n{}", id, heading, content);
  }
  return html::document(page_title(subject),
                        page_introduction(subject) + "<nav>" + links + "</nav>\n" + body);
}

}  // namespace pg
