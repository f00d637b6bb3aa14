// Drawings for a paper: where the dots go, and the TikZ.
#include <gmock/gmock.h>

#include <cmath>

#include "engine/poset/constructions.hpp"
#include "formats/digraph6.hpp"
#include "report/drawing/dot_places.hpp"
#include "report/drawing/latex_text.hpp"
#include "report/drawing/tikz.hpp"
#include "tests/support/random_poset.hpp"

namespace pg::testing {
namespace {

// Has the option set {2 6}: two levels of twelve, with five covers at each element.
constexpr std::string_view crowded_poset =
    "&W??hS??ig??QY??Pe??f_??c[??PT??Qh??MW??Lc??Bb???^???????????????????????????????????????????"
    "?????";

double distance_to_segment(Place dot, Place from, Place to) {
  const Place along = {to.x - from.x, to.y - from.y};
  const double part = std::clamp(((dot.x - from.x) * along.x + (dot.y - from.y) * along.y) /
                                     (along.x * along.x + along.y * along.y),
                                 0.0, 1.0);
  return std::hypot(from.x + part * along.x - dot.x, from.y + part * along.y - dot.y);
}

TEST(PlainDrawing, CoversRiseAndTouchOnlyTheirOwnDots) {
  std::mt19937 random(13);
  for (int round = 0; round < 150; ++round) {
    const Poset poset = random_poset(random, 1 + round % 24, 0.1 + 0.1 * (round % 5));
    const std::vector<Place> places = hasse_dots(poset);
    ASSERT_EQ(places.size(), poset.size());
    for (const auto [lower, upper] : poset.covers()) {
      ASSERT_LT(places[lower].y, places[upper].y);
      for (Element e = 0; e < poset.size(); ++e) {
        if (e == lower || e == upper) continue;
        ASSERT_GT(distance_to_segment(places[e], places[lower], places[upper]), 1.2 * dot_radius)
            << to_digraph6(poset);
      }
    }
  }
}

TEST(PlainDrawing, TwoCrowdedLevelsGetRoomInEveryStyle) {
  const NamedPoset poset = numbered(poset_from_digraph6(crowded_poset));
  const Place dots = extent_of(hasse_dots(poset.order));
  EXPECT_GT(dots.y, dots.x / 3);
  for (const GraphLayout& layout : {lay_out_dot(hasse_dot(poset.order, {poset.names})),
                                    hasse_boxes(poset.order, poset.names)}) {
    std::vector<Place> centres;
    centres.reserve(layout.nodes.size());
    for (const GraphLayout::Box& box : layout.nodes) centres.push_back(box.centre);
    EXPECT_GT(extent_of(centres).y, extent_of(centres).x / 3);
  }
}

TEST(Layout, IsReadWhateverTheNames) {
  const std::vector<std::string> names = {
      "a b", "\"", "\\", "\\\"", "x\nstop\n", "", "<b>", "node", std::string(300, 'w') + " 1 2"};
  const GraphLayout layout = hasse_boxes(chain(names.size()), names);
  ASSERT_EQ(layout.nodes.size(), names.size());
  ASSERT_EQ(layout.edges.size(), names.size() - 1);
  for (std::size_t i = 0; i < layout.edges.size(); ++i) {
    EXPECT_LT(layout.nodes[i].centre.y, layout.edges[i].front().y) << names[i];
    EXPECT_LT(layout.edges[i].back().y, layout.nodes[i + 1].centre.y) << names[i];
  }
}

TEST(Tikz, DrawsExactlyTheCovers) {
  std::mt19937 random(14);
  for (int round = 0; round < 20; ++round) {
    const Poset poset = random_poset(random, round, 0.3);
    const std::string tikz = hasse_tikz(poset);
    std::vector<Relation> drawn;
    for (std::size_t at = tikz.find("[cover] (e"); at != tikz.npos;
         at = tikz.find("[cover] (e", at + 1)) {
      const auto element_after = [&](std::string_view mark) {
        return static_cast<Element>(std::stoul(tikz.substr(tikz.find(mark, at) + mark.size(), 4)));
      };
      drawn.push_back({element_after("] (e"), element_after("-- (e")});
    }
    EXPECT_EQ(drawn, poset.covers());
  }
}

TEST(Tikz, NamesThatPrintAlikeKeepTheirOwnBoxes) {
  const Poset poset = Poset::from_relations(2, {});
  EXPECT_EQ(hasse_boxes(poset, {"a", "a"}).nodes.size(), 2U);
  EXPECT_THAT(hasse_tikz(poset, {{"中", "[U+4E2D]"}}), ::testing::HasSubstr("(e1) at"));
}

TEST(LatexText, KeepsTextFromBeingCommands) {
  EXPECT_EQ(latex_text("\\x{a}&#%"), R"(\texttt{\char92}x\{a\}\&\#\%)");
  EXPECT_EQ(latex_text("a--b"), "a{-}-b");
  EXPECT_EQ(latex_text("éα≤😀"), R"(é$\alpha$$\le$\posetletter{😀}{1F600})");
  EXPECT_EQ(as_latex_prints("é中ą"), "é[U+4E2D][U+0105]");
}

}  // namespace
}  // namespace pg::testing
