#include "report/tables/page_sets.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "formats/digraph6.hpp"
#include "formats/markup_text.hpp"
#include "report/drawing/drawing.hpp"
#include "report/tables/html.hpp"

namespace pg {
namespace {

// A table from `census --input` may hold posets of any size. Every poset of this one is drawable.
constexpr std::size_t largest_drawn_witness = 34;

std::string witness_figure(const NimberSet& set, const Poset& witness, std::string_view remark) {
  std::string picture = "<p>too large to draw</p>";
  std::string code;
  if (witness.size() <= largest_drawn_witness) {
    picture = hasse_svg(witness);
    code = "<code>" + xml_text(to_digraph6(witness)) + "</code>";
  }
  return fmt::format(
      "<figure><div>{}</div><figcaption><strong>{}</strong><br>n = {}, "
      "{}{}</figcaption></figure>\n",
      picture, to_string(set), witness.size(), remark, code);
}

std::string why_unseen(const ReportSubject& subject, const UnseenSet& unseen) {
  if (unseen.impossible_since) {
    return "Impossible at any size, since " + xml_text(*unseen.impossible_since);
  }
  std::string reason =
      subject.complete ? fmt::format("Of no poset{} on up to {} elements",
                                     subject.summary.where.has_conditions() ? " in the class" : "",
                                     subject.largest_size())
                       : "Not in this table";
  if (!subject.summary.is_of_all_posets_in_normal_play()) return reason;
  return reason + (unseen.smallest_known ? ", but known to occur" : ", and not known to occur");
}

}  // namespace

std::string witnesses_section(const CensusSummary& summary) {
  std::string text = fmt::format(
      "<p>For each set with values up to {}: the least size in the table, the number of posets of "
      "that size, and one of them, drawn and in digraph6.</p>\n<div class=\"gallery\">\n",
      largest_small_value);
  for (const NimberSet& set : sets_with_values_up_to(largest_small_value)) {
    if (!summary.sets.contains(set)) continue;
    const SetSummary& counts = summary.sets.at(set);
    const Count posets = counts.sizes.front().posets;
    text += witness_figure(set, counts.witness,
                           posets == 1 ? "unique" : "one of " + html::number(posets));
  }
  return text + "</div>\n";
}

std::string unseen_section(const ReportSubject& subject, const std::vector<UnseenSet>& unseen) {
  std::map<std::string, std::vector<std::string>> by_reason;
  std::string figures;
  for (const UnseenSet& entry : unseen) {
    by_reason[why_unseen(subject, entry)].push_back("<span class=\"set\">" + to_string(entry.set) +
                                                    "</span>");
    if (const auto& known = entry.smallest_known) {
      figures += witness_figure(entry.set, known->order, known->least ? "least" : "smallest known");
    }
  }
  std::string text =
      fmt::format("<p>Among the non-empty sets with values up to {}:</p>\n", largest_small_value);
  for (const auto& [reason, sets] : by_reason) {
    text += fmt::format("<p>{}: {}.</p>\n", reason, fmt::join(sets, ", "));
  }
  if (figures.empty()) return text;
  return text +
         "<p>These witnesses come from posetgame, not from the table, and each was solved again. "
         "<em>Least</em> means that no smaller poset has the set. <code>unseen_sets.csv</code> has "
         "them all.</p>\n<div class=\"gallery\">\n" +
         figures + "</div>\n";
}

}  // namespace pg
