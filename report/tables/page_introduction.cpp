#include "report/tables/page_introduction.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "formats/markup_text.hpp"
#include "report/tables/html.hpp"
#include "report/tables/scope_text.hpp"

namespace pg {
namespace {

std::string_view rules_of(Play play) {
  if (play == Play::normal) {
    return "whoever cannot move loses. The <em>option set</em> P* holds the Grundy values that the "
           "moves leave. The least value missing from it is the Grundy value of P";
  }
  return "whoever moves last loses. The <em>option set</em> P* holds the misère Grundy values that "
         "the moves leave. The empty poset has the value 1, any other P has the least value "
         "missing from P*";
}

std::string checks_made(const ReportSubject& subject) {
  const KnownTotals& totals = subject.checks.totals;
  std::vector<std::string> published;
  const auto add = [&](std::string_view what, const std::optional<Sequence>& sequence) {
    if (!sequence) return;
    const std::size_t last = sequence->terms.size() - 1;
    published.push_back(
        fmt::format("{} (OEIS {}{})", what, sequence->name,
                    last < subject.largest_size() ? fmt::format(", only to n = {}", last) : ""));
  };
  add("posets", totals.posets);
  add("connected posets", totals.connected);
  add("labelled posets", totals.labelled);

  const std::optional<std::string> caveat = subject.caveat();
  std::string text = caveat
                         ? "<p class=\"partial\"><strong>Checked in part.</strong> " + *caveat + ' '
                         : "<p class=\"checked\"><strong>Checked.</strong> ";
  if (totals.posets) {
    text +=
        fmt::format("Each size has the published number of {}. ", fmt::join(published, " and of "));
  } else {
    text += "posetgame has no published totals for this class. ";
  }
  if (subject.has_own_totals) {
    text +=
        "The rows agree with the totals and the checksum that the census wrote into the table. ";
  } else if (caveat || !totals.posets) {
    text += fmt::format("Up to n = {}, the counts are those of a fresh census. ",
                        subject.sure_sizes - 1);
  }
  if (subject.checks.disconnected) {
    text +=
        "For each option set, the disconnected posets number what the connected counts at smaller "
        "sizes imply. ";
  } else if (totals.posets && !subject.has_own_totals) {
    text += "How a total divides among the option sets was not checked. ";
  }
  return text + (subject.summary.where.has_conditions()
                     ? "Each example is in the class, and was solved again.</p>\n"
                     : "Each example was solved again.</p>\n");
}

}  // namespace

std::string page_title(const ReportSubject& subject) {
  const CensusSummary& summary = subject.summary;
  std::string title = summary.play == Play::normal ? "Poset games" : "Misère poset games";
  title += subject.complete ? fmt::format(" on up to {} elements", subject.largest_size())
                            : " in " + subject.table_name;
  return summary.where.has_conditions() ? title + ": " + class_text(summary.where) : title;
}

std::string page_introduction(const ReportSubject& subject) {
  const CensusSummary& summary = subject.summary;
  Count posets = 0;
  for (const auto& [size, counts] : summary.sizes) posets = checked_sum(posets, counts.all.posets);
  std::string text = fmt::format(
      "<p><strong>{}</strong>{}</p>\n"
      "<p>The table <code>{}</code> counts {} posets with {} option sets. A move removes an "
      "element and everything above it, and {}, and the second player wins when that is 0.</p>\n",
      xml_text(scope_text(summary.where, summary.play)),
      summary.where.has_conditions()
          ? fmt::format(" Every count, share and least size below is within the class "
                        "<code>{}</code>.",
                        xml_text(summary.where.text()))
          : "",
      xml_text(subject.table_name), html::number(posets), html::number(summary.sets.size()),
      rules_of(summary.play));
  if (subject.complete) return text + checks_made(subject);
  return text +
         "<p class=\"partial\"><strong>Not a complete census.</strong> Every count, share and "
         "least size below describes only the posets in this table, repeats included. The "
         "counts have not been checked.</p>\n";
}

}  // namespace pg
