// What a drawing shows, and where.
#include "report/drawing/drawing.hpp"

#include <gtest/gtest.h>

#include "report/drawing/game_drawing.hpp"
#include "tests/formats/reading.hpp"
#include "tests/support/plain_solver.hpp"

namespace pg::testing {
namespace {

// The y of a text in an SVG; it grows downwards.
double depth_of_text(const std::string& svg, const std::string& text) {
  const std::size_t end = svg.find('>' + text + "</text>");
  EXPECT_NE(end, svg.npos) << text;
  return std::stod(svg.substr(svg.rfind(" y=\"", end) + 4));
}

std::string dot_line_of(const std::string& dot, const std::string& name) {
  const std::size_t start = dot.find("  \"" + name + "\" [");
  return dot.substr(start, dot.find('\n', start) - start);
}

Solution solved_plainly(const Poset& poset) { return solve_plainly(poset); }

TEST(Drawing, MinimalElementsAreAtTheBottom) {
  const NamedPoset poset = reader_of("a < b < c; d < c; z").next()->poset;
  const std::string svg = game_picture({&poset, 1}, {});
  EXPECT_GT(depth_of_text(svg, "a"), depth_of_text(svg, "b"));
  EXPECT_GT(depth_of_text(svg, "b"), depth_of_text(svg, "c"));
  EXPECT_EQ(depth_of_text(svg, "d"), depth_of_text(svg, "a"));
  EXPECT_EQ(depth_of_text(svg, "z"), depth_of_text(svg, "a"));
}

TEST(Drawing, ShowsValuesWinningMovesAndFactors) {
  // Nim with heaps 3 and 2: only the top of the larger heap wins.
  const NamedPoset poset = reader_of("a < b < c; x < y").next()->poset;
  const std::string dot = game_picture({&poset, 1}, {"dot"}, solved_plainly);
  const auto fill_of = [&](const std::string& name) {
    return dot_line_of(dot, name).substr(6, 20);
  };
  EXPECT_EQ(fill_of("a"), fill_of("c"));
  EXPECT_NE(fill_of("a"), fill_of("x"));
  for (const auto& [name, value] :
       {std::pair{"a", '2'}, {"b", '3'}, {"c", '0'}, {"x", '3'}, {"y", '2'}}) {
    const std::string line = dot_line_of(dot, name);
    EXPECT_EQ(line[line.find("</font>") - 1], value) << name;
    EXPECT_EQ(line.find("penwidth") != line.npos, value == '0') << name;
  }
}

TEST(Drawing, NamesStayText) {
  const NamedPoset poset{Poset::from_relations(3, {}), {"<script>", "&nope;", "\\N\""}};
  for (const bool with_values : {false, true}) {
    const std::string svg = game_picture({&poset, 1}, {}, with_values ? solved_plainly : nullptr);
    for (const char* const text : {">&lt;script&gt;<", ">&amp;nope;<", ">\\N&quot;<"}) {
      EXPECT_NE(svg.find(text), svg.npos) << text << " in " << svg;
    }
  }
}

TEST(Drawing, AGalleryHasItsPosetsRowByRow) {
  std::vector<NamedPoset> posets;
  for (const char* const text : {"a < b", "c; d", "e < f < g", "h", "i < j, k"}) {
    posets.push_back(reader_of(text).next()->poset);
  }
  posets.emplace_back();
  posets.push_back(posets.front());
  const std::string svg = game_picture(posets, {}, solved_plainly);
  for (const char* const above : {"#1: value 2", "#3: value 3", "#4: value 1"}) {
    for (const char* const below : {"#6: value 0", "#7: value 2"}) {
      EXPECT_LT(depth_of_text(svg, above), depth_of_text(svg, below)) << above << below;
    }
  }
  EXPECT_GT(depth_of_text(svg, "e"), depth_of_text(svg, "g"));
  const std::string dots = game_picture(posets, {.plain = true});
  std::size_t count = 0;
  for (std::size_t at = 0; (at = dots.find("<ellipse", at + 1)) != dots.npos;) ++count;
  EXPECT_EQ(count, 13U);
}

TEST(Drawing, InlineSvgHasNothingThatCouldClashInAPage) {
  const std::string svg = hasse_svg(reader_of("&BW?").next()->poset.order);
  EXPECT_TRUE(svg.starts_with("<svg"));
  for (const char* const part : {" id=", "<title", "<!--", "<text"})
    EXPECT_EQ(svg.find(part), svg.npos) << part;
}

}  // namespace
}  // namespace pg::testing
