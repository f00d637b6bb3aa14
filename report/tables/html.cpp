#include "report/tables/html.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <boost/algorithm/string/replace.hpp>

#include "formats/markup_text.hpp"
#include "formats/text/strings.hpp"
#include "report/tables/table_fitting.hpp"

namespace pg::html {
namespace {

constexpr std::string_view style_sheet = R"(
body { font: 16px/1.5 system-ui, sans-serif; color: #1c1c1c; background: #fff;
       max-width: 70rem; margin: 0 auto; padding: 1rem 1.25rem 3rem; }
h1 { line-height: 1.2; overflow-wrap: anywhere; }
h2 { margin-top: 2.5rem; border-bottom: 1px solid #ccc; break-after: avoid; }
p { max-width: 48rem; }
code { overflow-wrap: anywhere; }
nav a { margin-right: 1rem; white-space: nowrap; }
.checked, .partial { padding: .6rem .9rem; border-left: 4px solid #009e73; background: #eef8f4; }
.partial { border-color: #d55e00; background: #fdf3ec; }
.scroll { margin: 1rem 0; }
table { border-collapse: collapse; font-size: .85rem; font-variant-numeric: tabular-nums; }
th, td { padding: .1em .5em; text-align: right; white-space: nowrap; }
thead th { position: sticky; top: 0; background: #fff; box-shadow: inset 0 -1px #555;
           white-space: normal; vertical-align: bottom; }
th:first-child { text-align: left; }
tbody tr:nth-child(even) { background: #f3f3f3; }
summary { cursor: pointer; color: #0b5a8c; }
figure { margin: 1rem 0; break-inside: avoid; }
.plot svg { width: 100%; max-width: 760px; height: auto; }
.gallery { display: flex; flex-wrap: wrap; gap: .5rem; }
.gallery figure { display: flex; flex: 1 0 auto; flex-direction: column; min-width: 9rem;
                  max-width: 95%; margin: 0; padding: .5rem; border: 1px solid #ddd; }
.gallery::after { content: ""; flex: 9 0 0; }
.gallery div { display: flex; flex: 1; align-items: center; justify-content: center; }
.gallery svg { max-width: 100%; height: auto; }
.gallery figcaption { font-size: .85rem; text-align: center; }
.gallery code { display: block; width: 0; min-width: 100%; font-size: .75rem; }
.set { white-space: nowrap; }
@media screen and (max-width: 72rem) { .scroll { overflow-x: auto; } }
@page { margin: 12mm; }
@media print {
  body { font-size: 10pt; padding: 0; }
  nav { display: none; }
  table { font-size: 7pt; }
  thead th { position: static; box-shadow: none; border-bottom: 1px solid #555; }
  tr { break-inside: avoid; }
  summary { break-after: avoid; }
  details::details-content { content-visibility: visible; }
  .plot svg { max-width: 14cm; }
  .gallery { zoom: .7; }
}
)";

// In digits of a wide font such as DejaVu Sans: 128 fit the page on a screen, and 118 in print.
constexpr double page_width = 116;
constexpr double cell_padding = 1.6;

// Headings are bold, and those of columns may wrap.
double cell_width(std::string_view cell, bool bold, bool wraps) {
  double widest = 0;
  for (const std::string_view line : split(cell, wraps ? " " : "")) {
    double width = 0;
    for (const char c : line) width += is_one_of(c, ",. ") ? 0.5 : c == '%' ? 1.5 : 1;
    widest = std::max(widest, width);
  }
  return cell_padding + widest * (bold ? 1.1 : 1);
}

std::string table_part(const std::vector<Row>& rows, std::size_t heading_columns, ColumnBand band) {
  std::string text = "<div class=\"scroll\"><table>\n<thead>";
  for (const Row& row : rows) {
    const bool is_head = &row == &rows.front();
    text += "<tr>";
    for (std::size_t c = 0; c < heading_columns; ++c) text += "<th>" + xml_text(row[c]) + "</th>";
    for (std::size_t c = band.begin; c < band.end; ++c) {
      text +=
          fmt::format("<{0}>{1}</{0}>", is_head ? "th" : "td", xml_text(row[heading_columns + c]));
    }
    text += is_head ? "</tr></thead>\n<tbody>\n" : "</tr>\n";
  }
  return text + "</tbody></table></div>\n";
}

}  // namespace

std::string number(Count count) { return grouped_digits(count, ","); }

std::string percentage(Count part, Count whole) {
  return whole == 0 ? "" : fmt::format("{:.2f}%", 100 * share(part, whole));
}

std::string table(const std::vector<Row>& rows, std::size_t heading_columns) {
  double room = page_width;
  std::vector<double> widths;
  for (std::size_t c = 0; c < rows.front().size(); ++c) {
    double width = 0;
    for (std::size_t r = 0; r < rows.size(); ++r) {
      width = std::max(width, cell_width(rows[r][c], r == 0 || c < heading_columns, r == 0));
    }
    if (c < heading_columns) {
      room -= width;
    } else {
      widths.push_back(width);
    }
  }
  std::string text;
  for (const ColumnBand band : column_bands(widths, room)) {
    text += table_part(rows, heading_columns, band);
  }
  return text;
}

std::string folded(std::string_view summary, std::string_view content) {
  return fmt::format("<details><summary>{}</summary>\n{}</details>\n", summary, content);
}

std::string inline_svg(std::string_view file, std::string_view id_prefix) {
  std::string svg(file.substr(file.find("<svg")));
  for (const std::string mark : {" id=\"", " id='", "href=\"#", "href='#", "url(#"}) {
    boost::replace_all(svg, mark, fmt::format("{}{}-", mark, id_prefix));
  }
  return svg;
}

std::string document(std::string_view title, std::string_view body) {
  return fmt::format(
      "<!DOCTYPE html>\n<html lang=\"en\">\n<head>\n<meta charset=\"utf-8\">\n"
      "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n"
      "<title>{0}</title>\n<style>{1}</style>\n</head>\n"
      "<body>\n<h1>{0}</h1>\n{2}</body>\n</html>\n",
      xml_text(title), style_sheet, body);
}

}  // namespace pg::html
