#include "report/drawing/drawing.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <boost/algorithm/string/replace.hpp>
#include <cmath>
#include <optional>
#include <set>

#include "formats/markup_text.hpp"
#include "report/drawing/dot_places.hpp"
#include "report/drawing/drawing_colours.hpp"

namespace pg {
namespace {

// Graphviz puts a node wherever an edge crosses a level, and its time grows fast with their number.
constexpr std::size_t max_drawn_elements = 500;
constexpr std::size_t max_drawn_segments = 2000;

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

// Graphviz expands "\N" and the like even in HTML, and ignores a line break.
std::string html_label_text(const std::string& name) {
  std::string text = xml_text(drawn_text(name));
  boost::replace_all(text, "\\", "\\\\");
  boost::replace_all(text, xml_text("\n"), " <br/>");
  return text;
}

// Graphviz 14 crashes on a label whose first line is empty.
std::string drawn_label(const std::string& text) {
  return dot_label(drawn_text(text.starts_with('\n') ? ' ' + text : text));
}

// The value shares the element's box, where no edge can run through it.
std::string node_attributes(Element e, const Decoration& decoration, std::string_view colour) {
  std::vector<std::string> attributes;
  if (!colour.empty()) attributes.push_back(fmt::format("fillcolor=\"#{}\"", colour));
  if (!decoration.move_values.empty()) {
    const bool wins = decoration.move_values[e] == 0;
    attributes.push_back(fmt::format(
        R"(label=<<table border="0" cellspacing="0" cellpadding="3"><tr><td>{}</td><vr/>)"
        R"(<td><font color="#{}">{}</font></td></tr></table>>)",
        html_label_text(decoration.names[e]), wins ? winning_colour : value_colour,
        decoration.move_values[e]));
    if (wins) attributes.push_back(fmt::format("color=\"#{}\", penwidth=2.5", winning_colour));
  } else if (!decoration.names.empty()) {
    attributes.push_back("label=" + drawn_label(decoration.names[e]));
  }
  return attributes.empty() ? "" : fmt::format(" [{}]", fmt::join(attributes, ", "));
}

// The limit that the poset is beyond, if any.
std::optional<std::string> why_not_drawable(const Poset& poset) {
  const auto beyond = [](std::size_t count, std::size_t most, std::string_view things) {
    return fmt::format("{} {}, and the limit is {}", count, things, most);
  };
  if (poset.size() > max_drawn_elements)
    return beyond(poset.size(), max_drawn_elements, "elements");
  const std::vector<Relation> covers = poset.covers();
  const std::vector<std::size_t> level = levels_of(poset, covers);
  std::size_t segments = 0;
  for (const auto [lower, upper] : covers) segments += level[upper] - level[lower];
  if (segments <= max_drawn_segments) return std::nullopt;
  return beyond(segments, max_drawn_segments,
                "covers, each counted once for every level that it rises");
}

// In inches, like the room that a box takes besides its letters. There is no layout yet, so the
// width is guessed from the widest level.
double level_gap(const Poset& poset, const std::vector<std::string>& labels, double box_room,
                 double least_gap) {
  const std::vector<Relation> covers = poset.covers();
  const std::vector<std::size_t> level = levels_of(poset, covers);
  std::vector<double> widths(2);
  for (Element e = 0; e < poset.size(); ++e) {
    if (poset.above(e).empty() && poset.below(e).empty()) continue;
    widths.resize(std::max(widths.size(), level[e] + 1));
    widths[level[e]] += box_room + 0.08 * labels[e].size();
  }
  const double room = room_for_covers(poset.size(), covers, std::ranges::max(widths));
  return std::clamp(room / (widths.size() - 1), least_gap, 20.0);
}

std::string style_of_dots() {
  return fmt::format(
      "  graph [nodesep={:.3f}, splines=line, outputorder=edgesfirst]\n"
      "  node [shape=circle, label=\"\", width={:.3f}, fixedsize=true, style=filled, "
      "fillcolor=black]\n"
      "  edge [arrowhead=none, penwidth=0.6]\n",
      (dot_spacing - 2 * dot_radius) / 72, 2 * dot_radius / 72);
}

std::string style_of_boxes(const Poset& poset, const Decoration& decoration) {
  return fmt::format(
      "  graph [nodesep=0.3, ranksep={:.2g}, pad=0.2, fontname=Helvetica, fontsize=11]\n"
      "  node [shape=box, style=\"rounded,filled\", fillcolor=white, color=\"#444444\",\n"
      "        width=0.35, height=0.3, margin=\"0.05,0\", fontname=Helvetica, fontsize=12]\n"
      "  edge [arrowhead=none, color=\"#777777\"]\n",
      level_gap(poset, decoration.names, decoration.move_values.empty() ? 0.5 : 0.7, 0.5));
}

std::string dot_statements(const Poset& poset, const Decoration& decoration,
                           const std::vector<std::string>& ids, const std::vector<Place>& places) {
  std::string dot;
  if (!decoration.caption.empty()) dot += "  label=" + drawn_label(decoration.caption) + '\n';

  std::vector<std::string_view> colour(poset.size());
  for (std::size_t i = 0; i < decoration.factors.size(); ++i) {
    for (const Element e : decoration.factors[i]) {
      colour[e] = factor_colours[i % factor_colours.size()];
    }
  }
  for (Element e = 0; e < poset.size(); ++e) {
    dot += "  " + ids[e] + node_attributes(e, decoration, colour[e]);
    if (!places.empty()) dot += fmt::format(" [pos=\"{:.1f},{:.1f}\"]", places[e].x, places[e].y);
    dot += '\n';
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
  return dot;
}

// Graphviz's layout "nop" keeps the `places`, if there are any.
std::string dot_source(const Poset& poset, const Decoration& decoration, const std::string& style,
                       const std::vector<Place>& places = {}) {
  // Two labels that look alike are still two elements.
  const bool unique =
      std::set(decoration.names.begin(), decoration.names.end()).size() == poset.size();
  const std::vector<std::string> ids =
      dot_ids(poset.size(), unique ? decoration.names : std::vector<std::string>());
  return fmt::format("digraph poset {{\n  {}\n{}{}}}\n",
                     places.empty() ? "rankdir=BT" : "layout=nop", style,
                     dot_statements(poset, decoration, ids, places));
}

std::string panel_statements(const ShownPoset& panel, std::size_t number,
                             const std::vector<Place>& places = {}) {
  std::vector<std::string> ids(panel.poset.size());
  for (Element e = 0; e < ids.size(); ++e) ids[e] = fmt::format("p{}_{}", number, e);
  return dot_statements(panel.poset, panel.decoration, ids, places);
}

std::string grid_of_dots(std::span<const ShownPoset> panels, std::size_t columns) {
  std::vector<std::vector<Place>> dots;
  std::vector<Place> extents;
  for (const ShownPoset& panel : panels) {
    extents.push_back(extent_of(dots.emplace_back(hasse_dots(panel.poset))));
  }
  const Place frame = {extent_of(extents).x + dot_spacing, extent_of(extents).y + dot_spacing};
  std::string dot = "  layout=nop\n" + style_of_dots();
  for (std::size_t i = 0; i < panels.size(); ++i) {
    const std::size_t row = i / columns;
    const Place centre = {i % columns * frame.x, -frame.y * row};
    for (Place& place : dots[i]) {
      place = {centre.x + place.x - extents[i].x / 2, centre.y + place.y - extents[i].y / 2};
    }
    dot += fmt::format(
        "  frame{} [shape=box, style=solid, color=gray, width={:.3f}, height={:.3f}, "
        "pos=\"{:.1f},{:.1f}\"]\n{}",
        i, frame.x / 72, frame.y / 72, centre.x, centre.y, panel_statements(panels[i], i, dots[i]));
  }
  return dot;
}

// Graphviz packs the rows and then turns them over, as it does the levels. So the last row comes
// first, and is filled up with blanks.
std::string grid_of_boxes(std::span<const ShownPoset> panels, std::size_t columns) {
  const ShownPoset& largest = *std::ranges::max_element(
      panels, {}, [](const ShownPoset& panel) { return panel.poset.size(); });
  std::string dot = fmt::format("  rankdir=BT pack=12 packmode=array_i{} pencolor=gray\n{}",
                                columns, style_of_boxes(largest.poset, largest.decoration));
  for (std::size_t row = (panels.size() + columns - 1) / columns; row-- > 0;) {
    for (std::size_t i = row * columns; i < (row + 1) * columns; ++i) {
      dot += fmt::format("  subgraph cluster_{} {{\n", i);
      const bool is_blank = i >= panels.size();
      dot += is_blank ? "  style=invis\n" : panel_statements(panels[i], i);
      if (is_blank || panels[i].poset.size() == 0)
        dot += fmt::format("  blank{} [style=invis]\n", i);
      dot += "  }\n";
    }
  }
  return dot;
}

}  // namespace

std::string hasse_dot(const Poset& poset, const Decoration& decoration) {
  if (!decoration.names.empty())
    return dot_source(poset, decoration, style_of_boxes(poset, decoration));
  if (why_not_drawable(poset)) return dot_source(poset, decoration, style_of_dots());
  return dot_source(poset, decoration, style_of_dots(), hasse_dots(poset));
}

std::string gallery_dot(std::span<const ShownPoset> panels, const std::string& legend) {
  const auto columns =
      std::min(panels.size(), static_cast<std::size_t>(std::ceil(std::sqrt(1.5 * panels.size()))));
  const bool as_dots = std::ranges::all_of(
      panels, [](const ShownPoset& panel) { return panel.decoration.caption.empty(); });
  return fmt::format("digraph posets {{\n{}  label={}\n}}\n",
                     as_dots ? grid_of_dots(panels, columns) : grid_of_boxes(panels, columns),
                     drawn_label(legend));
}

void check_drawable(const Poset& poset) {
  if (const auto limit = why_not_drawable(poset)) {
    throw InputError(fmt::format("too large to draw: {}; a .dot file has no limit", *limit));
  }
}

std::vector<Place> hasse_dots(const Poset& poset) {
  check_drawable(poset);
  return dot_places(lay_out_dot(dot_source(poset, {}, style_of_dots())), poset.covers());
}

GraphLayout hasse_boxes(const Poset& poset, const std::vector<std::string>& labels) {
  check_drawable(poset);
  const std::string style = fmt::format(
      "  graph [nodesep=0.1, ranksep={:.2g}]\n"
      "  node [shape=box, width=0.2, height=0.2, margin=\"0.03,0.02\", fontname=Helvetica, "
      "fontsize=10]\n"
      "  edge [arrowhead=none]\n",
      level_gap(poset, labels, 0.15, 0.3));
  return lay_out_dot(dot_source(poset, {labels}, style));
}

std::string picture_of_dot(std::string dot, const std::string& type) {
  if (type == "dot") return dot;
  // Sharp on a dense screen, and at most 7,200 pixels a side.
  if (type == "png") dot.insert(dot.find('\n'), " graph [dpi=144, size=50]");
  return render_dot(dot, type);
}

// Two paths, as a page has a hundred of these. A dot is a line of no length with round ends.
std::string hasse_svg(const Poset& poset) {
  constexpr double margin = 2 * dot_radius;
  constexpr double stretch = 1.4;  // for a screen
  std::vector<Place> places = hasse_dots(poset);
  for (Place& place : places) place = {stretch * place.x, stretch * place.y};
  const Place extent = extent_of(places);
  const auto point = [&](Element e) {
    return fmt::format("{:.1f} {:.1f}", margin + places[e].x, margin + extent.y - places[e].y);
  };
  std::string lines;
  for (const auto [lower, upper] : poset.covers()) lines += 'M' + point(lower) + 'L' + point(upper);
  std::string dots;
  for (Element e = 0; e < poset.size(); ++e) dots += 'M' + point(e) + "h0";
  return fmt::format(
      R"(<svg width="{0:.0f}pt" height="{1:.0f}pt" viewBox="0 0 {0:.0f} {1:.0f}" stroke="#000">)"
      R"(<path stroke-width=".6" d="{2}"/>)"
      R"(<path stroke-width="{3}" stroke-linecap="round" d="{4}"/></svg>)",
      extent.x + 2 * margin, extent.y + 2 * margin, lines, 2 * dot_radius, dots);
}

}  // namespace pg
