#include "report/drawing/tikz.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <boost/algorithm/string/replace.hpp>
#include <cmath>

#include "formats/text/strings.hpp"
#include "report/drawing/dot_places.hpp"
#include "report/drawing/drawing_colours.hpp"
#include "report/drawing/latex_text.hpp"

namespace pg {
namespace {

constexpr double points_a_metre = 72.27 / 0.0254;
constexpr double longest_tex_metres = 5;  // TeX's dimensions end at 5.75 m
constexpr Place text_area = {320, 460};   // of an article, less room for captions

struct TikzBody {
  std::string commands;
  Place extent;
};

std::string tikz_point(Place place) { return fmt::format("({:.1f},{:.1f})", place.x, place.y); }

std::string stacked_lines(std::string_view text) {
  if (!is_one_of('\n', text)) return latex_text(text);
  std::vector<std::string> lines;
  while (!text.empty()) lines.push_back("\\strut " + latex_text(take_line(text)));
  return fmt::format("\\begin{{tabular}}{{@{{}}c@{{}}}}{}\\end{{tabular}}",
                     fmt::join(lines, "\\\\"));
}

std::string colour_definition(std::string_view name, std::string_view colour) {
  std::string digits(colour);
  for (char& c : digits) c = is_letter(c) ? c - 'a' + 'A' : c;
  return fmt::format("  \\definecolor{{{}}}{{HTML}}{{{}}}\n", name, digits);
}

TikzBody tikz_dots(const Poset& poset) {
  const std::vector<Place> places = hasse_dots(poset);
  TikzBody body = {"", extent_of(places)};
  for (Element e = 0; e < poset.size(); ++e) {
    body.commands += fmt::format("  \\coordinate (e{}) at {};\n", e, tikz_point(places[e]));
  }
  for (const auto [lower, upper] : poset.covers()) {
    body.commands += fmt::format("  \\draw[cover] (e{}) -- (e{});\n", lower, upper);
  }
  for (Element e = 0; e < poset.size(); ++e) {
    body.commands += fmt::format("  \\fill (e{}) circle[dot];\n", e);
  }
  return body;
}

std::string tikz_curve(const std::vector<Place>& points) {
  std::string path = tikz_point(points.front());
  for (std::size_t i = 1; i + 2 < points.size(); i += 3) {
    path += fmt::format(" .. controls {} and {} .. {}", tikz_point(points[i]),
                        tikz_point(points[i + 1]), tikz_point(points[i + 2]));
  }
  return "  \\draw[cover] " + path + ";\n";
}

TikzBody tikz_boxes(const Poset& poset, const Decoration& decoration) {
  std::vector<std::string> labels(poset.size());
  for (Element e = 0; e < poset.size(); ++e) {
    labels[e] = as_latex_prints(decoration.names[e]);
    if (decoration.move_values.empty()) continue;
    // The value stands beside every line.
    const std::string value = fmt::format(" {}", decoration.move_values[e]);
    boost::replace_all(labels[e], "\n", value + '\n');
    labels[e] += value;
  }
  const GraphLayout layout = hasse_boxes(poset, labels);

  TikzBody body;
  body.commands =
      colour_definition("value", value_colour) + colour_definition("winning", winning_colour);
  std::vector<std::string> styles(poset.size(), "element");
  for (std::size_t i = 0; i < decoration.factors.size(); ++i) {
    const std::string colour = fmt::format("factor{}", i % factor_colours.size());
    if (i < factor_colours.size()) body.commands += colour_definition(colour, factor_colours[i]);
    for (const Element e : decoration.factors[i]) styles[e] += ", fill=" + colour;
  }
  std::vector<Place> corners;
  for (const std::vector<Place>& edge : layout.edges) {
    body.commands += tikz_curve(edge);
    corners.insert(corners.end(), edge.begin(), edge.end());
  }
  for (Element e = 0; e < poset.size(); ++e) {
    std::string text = stacked_lines(decoration.names[e]);
    if (!decoration.move_values.empty()) {
      const bool wins = decoration.move_values[e] == 0;
      if (wins) styles[e] += ", winning";
      text += fmt::format(R"(\strut\,\vrule width 0.2pt\,\textcolor{{{}}}{{{}}})",
                          wins ? "winning" : "value", decoration.move_values[e]);
    }
    const auto& [centre, width, height] = layout.nodes[e];
    body.commands += fmt::format(
        "  \\node[{}, minimum width={:.0f}pt, minimum height={:.0f}pt] (e{}) at {} {{{}}};\n",
        styles[e], width, height, e, tikz_point(centre), text);
    corners.push_back({centre.x + width / 2, centre.y + height / 2});
  }
  body.extent = extent_of(corners);
  return body;
}

// TikZ scales neither lines nor corners.
std::string tikz_styles(bool dots, double scale) {
  const double line_width = 0.4 * std::sqrt(scale);
  if (dots) {
    return fmt::format("cover/.style={{line width={:.2f}pt}}, dot/.style={{radius={}}}", line_width,
                       dot_radius);
  }
  return fmt::format(
      "font=\\fontsize{{10}}{{12}}\\selectfont, line width={:.2f}pt, cover/.style={{black!70}},\n"
      "    element/.style={{draw, fill=white, rounded corners={:.1f}pt, inner sep=1pt}},\n"
      "    winning/.style={{draw=winning, line width={:.2f}pt}}",
      line_width, 2 * scale, 1.2 * scale);
}

}  // namespace

std::string hasse_tikz(const Poset& poset, const Decoration& decoration) {
  TikzBody body = decoration.names.empty() ? tikz_dots(poset) : tikz_boxes(poset, decoration);
  const double metres = std::max(body.extent.x, body.extent.y) / points_a_metre;
  if (metres > longest_tex_metres) {
    throw InputError(
        fmt::format("too large for TikZ: the picture is {:.1f} m long, and the limit is "
                    "{} m; a .pdf file may be longer",
                    std::ceil(10 * metres) / 10, longest_tex_metres));
  }
  const double scale = std::min({1.0, text_area.x / std::max(body.extent.x, 1.0),
                                 text_area.y / std::max(body.extent.y, 1.0)});
  std::string_view caption = decoration.caption;
  take_prefix(caption, "\n");
  if (!caption.empty()) {
    body.commands += fmt::format(
        "  \\node[below=2pt, transform shape=false, font=\\footnotesize] at {} {{{}}};\n",
        tikz_point({body.extent.x / 2, 0}), stacked_lines(caption));
  }
  if (contains(body.commands, "\\posetletter")) {
    body.commands.insert(0, fmt::format("  {}\n", poset_letter_definition));
  }
  return fmt::format(
      "% Written by posetgame draw. \\input it; it needs \\usepackage{{tikz}}.\n"
      "\\begin{{tikzpicture}}[scale={:.3g}, transform shape, x=1pt, y=1pt,\n"
      "    {}]\n{}\\end{{tikzpicture}}%\n",
      scale, tikz_styles(decoration.names.empty(), scale), body.commands);
}

std::string gallery_tikz(std::span<const ShownPoset> panels, const std::string& legend) {
  std::string text = "\\begin{center}\\setlength{\\lineskip}{0.5em}\n";
  for (const ShownPoset& panel : panels) {
    text += fmt::format("\\fbox{{{}}}\n", hasse_tikz(panel.poset, panel.decoration));
  }
  if (!legend.empty()) {
    text += fmt::format("\\par{{\\footnotesize {}}}\n", stacked_lines(legend.substr(1)));
  }
  return text + "\\end{center}\n";
}

}  // namespace pg
