#include "report/page_sets.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "engine/solve/option_set_rules.hpp"
#include "formats/digraph6.hpp"
#include "report/drawing.hpp"
#include "report/html.hpp"

namespace pg {
namespace {

// A table from `census --input` may hold posets of any size.
constexpr std::size_t largest_drawn_witness = 30;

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

}  // namespace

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
    if (const auto rule = why_impossible(set); rule && subject.summary.play == Play::normal) {
      reason = "Impossible at any size, since " + html::escaped(*rule);
    } else if (subject.complete) {
      reason = fmt::format("Of no poset{} on up to {} elements",
                           subject.summary.where.has_conditions() ? " in the class" : "",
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

}  // namespace pg
