#include "report/html.hpp"

#include <fmt/format.h>

#include <boost/algorithm/string/replace.hpp>

namespace pg::html {
namespace {

constexpr std::string_view style_sheet = R"(
body { font: 16px/1.5 system-ui, sans-serif; color: #1c1c1c; background: #fff;
       max-width: 62rem; margin: 0 auto; padding: 1rem 1.25rem 3rem; }
h2 { margin-top: 2.5rem; border-bottom: 1px solid #ccc; }
p { max-width: 48rem; }
code { overflow-wrap: anywhere; }
nav a { margin-right: 1rem; white-space: nowrap; }
.checked, .partial { padding: .6rem .9rem; border-left: 4px solid #009e73; background: #eef8f4; }
.partial { border-color: #d55e00; background: #fdf3ec; }
.scroll { overflow-x: auto; margin: 1rem 0; }
table { border-collapse: collapse; font-size: .85rem; font-variant-numeric: tabular-nums; }
th, td { padding: .15rem .55rem; text-align: right; white-space: nowrap; }
thead th { border-bottom: 1px solid #555; white-space: normal; vertical-align: bottom; }
tbody th { position: sticky; left: 0; text-align: left; background: inherit; }
tbody tr { background: #fff; }
tbody tr:nth-child(even) { background: #f3f3f3; }
summary { cursor: pointer; color: #0b5a8c; }
figure { margin: 1rem 0; }
.plot svg { width: 100%; max-width: 760px; height: auto; }
.gallery { display: grid; grid-template-columns: repeat(auto-fill, minmax(9rem, 1fr)); gap: .6rem; }
.gallery figure { margin: 0; padding: .5rem; border: 1px solid #ddd; text-align: center; }
.gallery div { display: flex; height: 8.5rem; align-items: center; justify-content: center; }
.gallery svg { max-width: 100%; max-height: 100%; }
.gallery figcaption { font-size: .85rem; }
.gallery code { display: block; font-size: .7rem; }
.set { white-space: nowrap; }
)";

}  // namespace

std::string escaped(std::string_view text) {
  std::string result(text);
  boost::replace_all(result, "&", "&amp;");
  boost::replace_all(result, "<", "&lt;");
  boost::replace_all(result, ">", "&gt;");
  return result;
}

std::string number(Count count) {
  std::string digits = fmt::to_string(count);
  for (std::size_t end = digits.size(); end > 3; end -= 3) digits.insert(end - 3, ",");
  return digits;
}

std::string percentage(Count part, Count whole) {
  return fmt::format("{:.2f}%", 100 * share(part, whole));
}

std::string table(const std::vector<Row>& rows) {
  std::string text = "<div class=\"scroll\"><table>\n<thead><tr>";
  for (const std::string& heading : rows.front()) text += "<th>" + heading + "</th>";
  text += "</tr></thead>\n<tbody>\n";
  for (std::size_t r = 1; r < rows.size(); ++r) {
    text += "<tr><th>" + rows[r].front() + "</th>";
    for (std::size_t c = 1; c < rows[r].size(); ++c) text += "<td>" + rows[r][c] + "</td>";
    text += "</tr>\n";
  }
  return text + "</tbody></table></div>\n";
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
      escaped(title), style_sheet, body);
}

}  // namespace pg::html
