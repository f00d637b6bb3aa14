// The rows are cut into pages, and then each page's columns into bands. As the sets ascend by their
// largest value, later pages have fewer columns.
#include "report/tables/latex_table.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <span>

#include "report/drawing/latex_text.hpp"
#include "report/tables/scope_text.hpp"
#include "report/tables/table_fitting.hpp"

namespace pg {
namespace {

// What a page of article or amsart holds, at 10 to 12 points. Widths are in digits.
struct LatexPage {
  std::string_view font;
  double width;
  std::size_t lines;
};
// The least are those of amsart at 12 pt; and with a fixed font, those of article at 10 pt.
constexpr LatexPage page_in_footnotesize = {"\\footnotesize", 72, 33};
constexpr LatexPage page_in_8_points = {"\\fontsize{8}{9.5}\\selectfont", 81, 45};
constexpr double latex_column_gap = 2;
constexpr double widest_set_line = 40;
// LaTeX can hold back only 18 floats, or about 50 since 2015.
constexpr std::size_t most_waiting_floats = 12;

struct LatexLine {
  std::string heading;
  double heading_width = 0;
  std::span<const Count> posets{};  // empty if the set goes on in the next line
  bool rule_below = false;
};

void add_set_lines(const SetTable::Row& row, std::vector<LatexLine>& lines) {
  if (row.set.empty()) return lines.push_back({"$\\emptyset$", 1, row.posets});
  LatexLine line = {"$\\{", 2};
  for (const Nimber value : row.set.values()) {
    const std::string member = fmt::format("{},", value);
    const double width = member.size();
    if (line.heading_width + width > widest_set_line) {
      lines.push_back({line.heading + '$', line.heading_width});
      line = {"$\\quad ", 3};
    }
    line.heading += member;
    line.heading_width += width;
  }
  line.heading.pop_back();
  lines.push_back({line.heading + "\\}$", line.heading_width, row.posets});
}

double latex_width(Count count) {
  const std::size_t digits = fmt::to_string(count).size();
  const std::size_t thin_spaces = (digits - 1) / 3;
  return digits + thin_spaces / 3.0;
}

std::string tabular(std::span<const LatexLine> lines, std::span<const std::size_t> columns,
                    const std::vector<std::size_t>& sizes) {
  std::string text = fmt::format("\\begin{{tabular}}{{@{{}}l{}@{{}}}}\n\\toprule\n$S$",
                                 std::string(columns.size(), 'r'));
  for (const std::size_t column : columns) {
    text += fmt::format(" & ${}{}$", column == columns.front() ? "n=" : "", sizes[column]);
  }
  text += " \\\\\n\\midrule\n";
  for (const LatexLine& line : lines) {
    text += line.heading;
    for (const std::size_t column : columns) {
      if (!line.posets.empty()) text += " & " + grouped_digits(line.posets[column], "\\,");
    }
    text += " \\\\\n";
    if (line.rule_below && &line != &lines.back()) text += "\\midrule\n";
  }
  return text + "\\bottomrule\n\\end{tabular}\n";
}

// A page ends inside a set only if that set fills it.
std::size_t lines_on_page(std::span<const LatexLine> lines, const LatexPage& page) {
  const std::size_t most = std::min(page.lines, lines.size());
  std::size_t count = most;
  while (count > 0 && lines[count - 1].posets.empty()) --count;
  return count == 0 ? most : count;
}

void add_page_parts(std::span<const LatexLine> lines, const std::vector<std::size_t>& sizes,
                    const LatexPage& page, std::vector<std::string>& parts) {
  double heading_width = 0;
  std::vector<Count> largest(sizes.size());
  for (const LatexLine& line : lines) {
    heading_width = std::max(heading_width, line.heading_width);
    for (std::size_t i = 0; i < line.posets.size(); ++i) {
      largest[i] = std::max(largest[i], line.posets[i]);
    }
  }
  std::vector<std::size_t> columns;
  std::vector<double> widths;
  for (std::size_t i = 0; i < sizes.size(); ++i) {
    if (largest[i] == 0) continue;
    columns.push_back(i);
    widths.push_back(latex_column_gap + latex_width(std::max<Count>(largest[i], sizes[i])));
  }
  constexpr double width_of_n_equals = 4;
  const double room = page.width - heading_width - width_of_n_equals;
  for (const auto [begin, end] : column_bands(widths, room)) {
    parts.push_back(tabular(lines, std::span(columns).subspan(begin, end - begin), sizes));
  }
}

std::vector<std::string> parts_on(const LatexPage& page, std::span<const LatexLine> lines,
                                  const std::vector<std::size_t>& sizes) {
  std::vector<std::string> parts;
  while (!lines.empty()) {
    const std::size_t count = lines_on_page(lines, page);
    add_page_parts(lines.first(count), sizes, page, parts);
    lines = lines.subspan(count);
  }
  return parts;
}

std::string latex_caption(const SetTable& table, const ReportSubject& subject) {
  const std::optional<std::string> caveat = subject.caveat();
  const std::string from = table.least_size == 0 ? "" : fmt::format("{}\\le ", table.least_size);
  return fmt::format(
      "The number of posets $P$ on $n$ elements with the option set $P^*=S$, {}.\n{}\n{}{}",
      subject.complete ? fmt::format("up to isomorphism, for ${}n\\le{}$", from, table.sizes.back())
                       : "among given posets, repeats included; not a complete census",
      latex_text(scope_text(table.where, subject.summary.play)),
      table.has_chosen_sets ? "Only some sets are listed."
                            : "Sets that do not occur and columns of zeros are left out.",
      caveat ? '\n' + latex_text(*caveat) : "");
}

// It differs between classes and plays, so that one paper can have the tables of several reports.
std::string latex_label(const SetTable& table, Play play) {
  std::string label = "tab:option-sets";
  for (const std::string& condition : table.where.conditions()) {
    label += ':';
    for (const char c : condition) {
      label += c == '!'   ? "-not"
               : c == '<' ? "-max"
               : c == '>' ? "-min"
                          : std::string(1, c == '=' ? '-' : c);
    }
  }
  return play == Play::normal ? label : fmt::format("{}:{}", label, name_of(play));
}

}  // namespace

std::string latex_table(SetTable table, const ReportSubject& subject,
                        std::optional<Nimber> largest_value) {
  std::vector<Count> others;  // not an optional, which g++ 14 takes for uninitialised
  if (largest_value) others = table.keep_values_up_to(*largest_value).value_or(others);
  std::vector<LatexLine> lines = {{"any set", 7, table.totals, true}};
  for (const SetTable::Row& row : table.rows) add_set_lines(row, lines);
  if (largest_value && !others.empty()) {
    lines.back().rule_below = true;
    lines.push_back({fmt::format("$\\max S>{}$", *largest_value), 14, others});
  }

  LatexPage page = page_in_footnotesize;
  std::vector<std::string> parts = parts_on(page, lines, table.sizes);
  if (parts.size() > 1) parts = parts_on(page = page_in_8_points, lines, table.sizes);

  std::string text =
      "% Written by posetgame report. \\input it; it needs \\usepackage{booktabs}.\n";
  for (std::size_t i = 0; i < parts.size(); ++i) {
    if (i != 0 && i % most_waiting_floats == 0) text += "\\clearpage\n";
    text += "\\begin{table}[!htbp]\n\\centering\n";
    text += i == 0 ? fmt::format("\\caption{{{}}}\n\\label{{{}}}\n", latex_caption(table, subject),
                                 latex_label(table, subject.summary.play))
                   : fmt::format("\\tablename~\\thetable, continued (part {} of {}).\\par\n", i + 1,
                                 parts.size());
    text += fmt::format("\\medskip{}\\setlength{{\\tabcolsep}}{{0.5em}}\n{}\\end{{table}}\n",
                        page.font, parts[i]);
  }
  // Else the parts of several tables in a row would pile up.
  return parts.size() > 2 ? text + "\\clearpage\n" : text;
}

}  // namespace pg
