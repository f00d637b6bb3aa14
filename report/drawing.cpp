#include "report/drawing.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>

#include "formats/markup_text.hpp"
#include "report/render.hpp"

namespace pg {
namespace {

// Graphviz puts a node wherever an edge crosses a level, and its time grows fast with their number.
constexpr std::size_t max_drawn_elements = 500;
constexpr std::size_t max_drawn_segments = 2000;

constexpr std::array<std::string_view, 10> factor_colours = {
    "#a6cee3", "#fdd49e", "#b2df8a", "#d9c2e9", "#fff3a3",
    "#9fe0d3", "#f8c8dc", "#d8c3a5", "#c3ccf5", "#d9d9d9"};
constexpr std::string_view value_colour = "#1d4e89";
constexpr std::string_view winning_colour = "#c1121f";

// The length of a longest chain below each element.
std::vector<std::size_t> levels_of(const Poset& poset, const std::vector<Relation>& covers) {
  std::vector<std::size_t> smaller(poset.size());
  for (Element e = 0; e < poset.size(); ++e) smaller[e] = poset.below(e).size();
  std::vector<Relation> upwards = covers;
  std::sort(upwards.begin(), upwards.end(),
            [&](Relation a, Relation b) { return smaller[a.upper] < smaller[b.upper]; });
  std::vector<std::size_t> level(poset.size());
  for (const auto [lower, upper] : upwards) level[upper] = std::max(level[upper], level[lower] + 1);
  return level;
}

// SVG and Graphviz's labels with values are XML, so what that cannot hold is shown as U+FFFD.
std::string drawn_text(std::string text) {
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (!fits_xml(std::string_view(text).substr(at, 3))) text.replace(at, 3, "\uFFFD");
  }
  return text;
}

// Graphviz expands "\N" and the like even in HTML.
std::string html_label_text(const std::string& name) {
  std::string text;
  for (const char c : xml_text(drawn_text(name))) text.append(c == '\\' ? 2 : 1, c);
  return text;
}

// Graphviz 14 crashes on a label whose first line is empty.
std::string drawn_label(const std::string& text) {
  return dot_label(drawn_text(text.starts_with('\n') ? ' ' + text : text));
}

// The value shares the element's box, where no edge can run through it.
std::string node_attributes(Element e, const Decoration& decoration, std::string_view colour) {
  std::vector<std::string> attributes;
  if (!colour.empty()) attributes.push_back(fmt::format("fillcolor=\"{}\"", colour));
  if (!decoration.move_values.empty()) {
    const bool wins = decoration.move_values[e] == 0;
    attributes.push_back(fmt::format(
        R"(label=<<table border="0" cellspacing="0" cellpadding="3"><tr><td>{}</td><vr/>)"
        R"(<td><font color="{}">{}</font></td></tr></table>>)",
        html_label_text(decoration.names[e]), wins ? winning_colour : value_colour,
        decoration.move_values[e]));
    if (wins) attributes.push_back(fmt::format("color=\"{}\", penwidth=2.5", winning_colour));
  } else if (!decoration.names.empty()) {
    attributes.push_back("label=" + drawn_label(decoration.names[e]));
  }
  return attributes.empty() ? "" : fmt::format(" [{}]", fmt::join(attributes, ", "));
}

void erase_all(std::string& text, std::string_view from, std::string_view to) {
  for (std::size_t at = text.find(from); at != text.npos; at = text.find(from, at)) {
    text.erase(at, text.find(to, at + from.size()) + to.size() - at);
  }
}

}  // namespace

std::string hasse_dot(const Poset& poset, const Decoration& decoration) {
  std::string dot = "digraph poset {\n  rankdir=BT\n";
  if (decoration.names.empty()) {
    dot +=
        "  graph [nodesep=0.2, ranksep=0.25, bgcolor=transparent]\n"
        "  node [shape=circle, label=\"\", width=0.11, style=filled, fillcolor=\"#333333\"]\n";
  } else {
    dot +=
        "  graph [nodesep=0.3, ranksep=0.5, pad=0.2, fontname=Helvetica, fontsize=11]\n"
        "  node [shape=box, style=\"rounded,filled\", fillcolor=white, color=\"#444444\",\n"
        "        width=0.35, height=0.3, margin=\"0.05,0\", fontname=Helvetica, fontsize=12]\n";
  }
  dot += "  edge [arrowhead=none, color=\"#777777\"]\n";
  if (!decoration.caption.empty()) dot += "  label=" + drawn_label(decoration.caption) + '\n';

  std::vector<std::string_view> colour(poset.size());
  for (std::size_t i = 0; i < decoration.factors.size(); ++i) {
    for (const Element e : decoration.factors[i]) {
      colour[e] = factor_colours[i % factor_colours.size()];
    }
  }
  const std::vector<std::string> ids = dot_ids(poset.size(), decoration.names);
  for (Element e = 0; e < poset.size(); ++e) {
    dot += "  " + ids[e] + node_attributes(e, decoration, colour[e]) + '\n';
  }

  // Graphviz would lift a minimal element to just below its covers.
  dot += "  { rank=min;";
  for (Element e = 0; e < poset.size(); ++e) {
    if (poset.below(e).empty()) dot += ' ' + ids[e];
  }
  dot += " }\n";
  for (const auto [lower, upper] : poset.covers()) {
    dot += fmt::format("  {} -> {}\n", ids[lower], ids[upper]);
  }
  return dot + "}\n";
}

void check_drawable(const Poset& poset) {
  const auto check = [](std::size_t count, std::size_t most, std::string_view things) {
    if (count <= most) return;
    throw InputError(
        fmt::format("too large to draw: {} {}, and the limit is {}; a .dot file has no limit",
                    count, things, most));
  };
  check(poset.size(), max_drawn_elements, "elements");
  const std::vector<Relation> covers = poset.covers();
  const std::vector<std::size_t> level = levels_of(poset, covers);
  std::size_t segments = 0;
  for (const auto [lower, upper] : covers) segments += level[upper] - level[lower];
  check(segments, max_drawn_segments, "covers, each counted once for every level that it rises");
}

std::string hasse_picture(const Poset& poset, const Decoration& decoration,
                          const std::string& type) {
  check_drawable(poset);
  std::string dot = hasse_dot(poset, decoration);
  // Sharp on a dense screen, and at most 7,200 pixels a side.
  if (type == "png") dot.insert(dot.find('\n'), " graph [dpi=144, size=50]");
  return render_dot(dot, type);
}

std::string hasse_svg(const Poset& poset, const Decoration& decoration) {
  std::string svg = hasse_picture(poset, decoration, "svg");
  svg.erase(0, svg.find("<svg"));
  erase_all(svg, "<!--", "-->\n");
  erase_all(svg, "<title>", "</title>\n");
  erase_all(svg, " id=\"", "\"");
  return svg;
}

}  // namespace pg
