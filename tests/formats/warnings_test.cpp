// What is read on a guess, or looks like a slip, comes with a warning.
#include <gmock/gmock.h>

#include "formats/expression.hpp"
#include "tests/formats/reading.hpp"
#include "tests/support/program.hpp"

namespace pg::testing {
namespace {

// Those of every poset, one a line.
std::string warnings_of(const std::string& text, const ReadOptions& options = {}) {
  PosetReader reader = reader_of(text, options);
  std::string all;
  while (const auto read = reader.next()) {
    for (const std::string& warning : marked(read->reading.warnings)) all += warning + '\n';
  }
  return all;
}

void expect_warning(const std::string& text, const std::string& part,
                    const ReadOptions& options = {}) {
  const std::string warnings = warnings_of(text, options);
  EXPECT_THAT(warnings, ::testing::StartsWith("in: warning: ")) << text;
  EXPECT_THAT(warnings, ::testing::HasSubstr(part)) << text;
  EXPECT_EQ(std::ranges::count(warnings, '\n'), 1) << warnings;
}

TEST(Warnings, WhateverIsSkippedOnAGuess) {
  for (const char* const text :
       {"table\ndata < x", "table\ndata,x", "parent,child\na,b", "foo,bar\n1,2", "3\n011\n000\n000",
        "My two\n&AO\n&AO", "My poset:\n[(1, 2)]", "Saved by Ann\ndigraph { a }"}) {
    expect_warning(text, "line 1 is skipped as");
    expect_warning(text, "give <header-lines 0> to keep it, or <header-lines 1> to confirm");
    EXPECT_EQ(warnings_of(text, {.header_lines = 1}), "") << text;
  }
  EXPECT_EQ(outcome_of("table\ndata < x", {.header_lines = 0}), "data<x table");
  expect_warning("a < b\n#top", "#word is skipped as a comment");
  expect_warning("Tree\nNeeds,Course\na,b", "line 2 may be a header", {.header_lines = 1});
  expect_warning("1.5 2.5 3.5\n1.5 4.5 5.5", "skipped as weights");
}

TEST(Warnings, NoneForFilesThatAreBeyondDoubt) {
  for (const char* const text :
       {"chair\ndata < x", "source,target\na,b", ",to,from\n0,a,b", "a b {}", "# note\na < b",
        "Poset([[1,2],[3,4],[3,4]])", "digraph { a -> b; b -> c [style=invis] }",
        "digraph { rankdir=BT; a -> b [dir=none] }"}) {
    EXPECT_EQ(warnings_of(text), "") << text;
  }
}

TEST(Warnings, NamesThatLookAlike) {
  for (const char* const text : {"Root < root", "x < x.", "a,'b'\nb,c", "2 < 2e0", "é < e\u0301",
                                 "ａb < ab", "{1,2} < {2, 1}", "(0,1) < (0, 1)", "Été < été",
                                 "й < и\u0306", "각 < \u1100\u1161\u11A8"}) {
    expect_warning(text, "look alike");
  }
  EXPECT_EQ(warnings_of("a < A < 1 < 01 < é < è < e < o\u0308 < Σ < σ"), "");
  EXPECT_EQ(warnings_of("(0,1) < (1,0) < [0,1] < {a} < {A}"), "");
}

TEST(Warnings, ANameThatListsElements) {
  expect_warning("from,to\na,\"b, c\"\nb,d\nc,d",
                 "'b, c' looks like a list of elements, but is read as one");
  expect_warning("a < {b, c}\nb < d\nc < d", "'{b, c}' looks like a list");
  EXPECT_EQ(warnings_of("from,to\nb,\"b,c\"\nc,\"b,c\""), "");
}

TEST(Warnings, NamesThatLookAlikeInALiteral) {
  expect_warning("{'ash': ['elm'], 'Elm': []}", "look alike");
  expect_warning("[['ash', 'elm'], [' elm', 'fir']]", "look alike");
}

TEST(Warnings, ListsThatMayCountFromOne) {
  expect_warning("[[],[],[1]]", "<first-index 1>", {Format::lower_covers});
  EXPECT_EQ(warnings_of("[[],[],[1]]", {.format = Format::lower_covers, .first_index = 0}), "");
  EXPECT_EQ(warnings_of("[[1,2],[],[]]", {Format::upper_covers}), "");
  expect_warning("[[1,2],[],[]]", "hold their own number",
                 {.format = Format::upper_covers, .first_index = 1});
  expect_warning("Poset([[1,2],[1,3]])", "none of Sage's forms");
}

TEST(Warnings, APictureThatShowsSomethingElse) {
  for (const std::string look : {"dir=none", "arrowhead=none", "dir=back"}) {
    const std::string text = "digraph { a -> b [" + look + "] }";
    expect_warning(text, "<dual> reverses it");
    EXPECT_EQ(warnings_of(text, {.reversed = true}), "");
  }
  expect_warning("digraph { a -> b -> c [color=white] }", "edges are left out");
  expect_warning("digraph { s [shape=plain]; { rank=same; s; a } }", "left out as captions");
  expect_warning("digraph { r -> s [style=invis]; { rank=same; r; a } }", "may be captions");
  expect_warning("digraph { 1 [label=2]; 2 [label=3] }", "named by their ids");
}

TEST(Warnings, ComeOutOfAnExpression) {
  const Scratch scratch;
  scratch.write("p", "table\ndata < x\n");
  const std::string path = scratch.path() / "p";
  std::vector<Message> warnings;
  EXPECT_EQ(parse_expression("chain(1) + dual(file('" + path + "'))", "", &warnings).names.size(),
            3U);
  EXPECT_THAT(marked(warnings),
              ::testing::ElementsAre(::testing::StartsWith(path + ": warning: line 1")));
}

}  // namespace
}  // namespace pg::testing
