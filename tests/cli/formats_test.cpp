// Users' files through solve, convert and draw.
#include <gtest/gtest.h>

#include <algorithm>

#include "formats/text/rows.hpp"
#include "tests/support/program.hpp"

namespace pg::testing {
namespace {

bool contains_text(const std::string& text, const std::string& part) {
  return text.find(part) != text.npos;
}

// "{0 2};{0 1}" from solve's JSON lines.
std::string option_sets_in(const std::string& json_lines) {
  std::string sets;
  for (const std::string& line : lines_of(json_lines)) {
    const std::size_t start = line.find('[', line.find("option_set")) + 1;
    sets += (sets.empty() ? "{" : ";{") + line.substr(start, line.find(']', start) - start) + '}';
  }
  std::replace(sets.begin(), sets.end(), ',', ' ');
  return sets;
}

void expect_one_line_refusal(const Outcome& outcome, const std::string& part) {
  EXPECT_EQ(outcome.status, 2);
  EXPECT_EQ(outcome.out, "");
  EXPECT_EQ(lines_of(outcome.err).size(), 1U) << outcome.err;
  EXPECT_TRUE(contains_text(outcome.err, part)) << outcome.err;
}

TEST(PosetFiles, EverySampleGivesItsOptionSetsOrARefusal) {
  const std::string table = read_file(source_path("tests/data/inputs/expected.csv"));
  RowReader rows(table, ',', {"expected.csv", 1});
  Row row;
  rows.next(row);
  int samples = 0;
  for (; rows.next(row); ++samples) {
    const std::string& file = row.cells[0].text;
    SCOPED_TRACE(file);
    const std::string path = source_path("tests/data/inputs/" + file);
    const Outcome outcome = run("posetgame solve --json '" + path + "' " + row.cells[1].text);
    const std::string& expected = row.cells[2].text;
    if (expected == "refused") {
      expect_one_line_refusal(outcome, file);
    } else {
      EXPECT_EQ(option_sets_in(outcome.out) + (outcome.err.empty() ? "" : " warned"), expected)
          << outcome.err;
    }
  }
  EXPECT_GE(samples, 50);
}

TEST(PosetFiles, TextOutputSaysHowTheFileWasRead) {
  const Outcome outcome = run(R"(printf 'to;from\nb;Été\nc;b\n' | posetgame solve -)");
  EXPECT_TRUE(
      contains_text(outcome.out, "relations, 3 elements, 2 covers (line 1 is a header: from < to)"))
      << outcome.out;
  EXPECT_TRUE(contains_text(outcome.out, "Été"));
  EXPECT_EQ(outcome.err, "");
}

TEST(PosetFiles, NamesThatLookAlikeGetAWarningBesideJson) {
  const Outcome outcome = run(R"(printf 'a < mid\nMid < b\n' | posetgame solve - --json)");
  EXPECT_EQ(outcome.status, 0);
  EXPECT_TRUE(contains_text(outcome.err, "warning: 'mid' and 'Mid'")) << outcome.err;
}

TEST(PosetFiles, WarningsReachEveryCaller) {
  const Scratch scratch;
  scratch.write("p", "table\ndata < x\n");
  const std::string warning =
      "p: warning: line 1 is skipped as a title; give --header-lines 0 to keep it, or "
      "--header-lines 1 to confirm";
  for (const std::string command :
       {"solve p", "factor p", "solve --game 'file(\"p\")'", "solve --geography p --start x"}) {
    const Outcome outcome = scratch.run("posetgame " + command + " --json");
    EXPECT_EQ(outcome.err, "posetgame: " + warning + '\n') << command;
    EXPECT_TRUE(outcome.out.ends_with(R"(],"warnings":[")" + warning + "\"]}\n")) << outcome.out;
  }
  for (const std::string command :
       {"solve p", "convert p --to dot", "draw p", "census --input p --quiet"})
    EXPECT_EQ(scratch.run("posetgame " + command).err, "posetgame: " + warning + '\n') << command;
  EXPECT_FALSE(
      contains_text(scratch.run("posetgame solve p --json --header-lines 1").out, "warnings"));
}

TEST(PosetFiles, AMoveMayBeTypedWithOtherBlanks) {
  EXPECT_EQ(run("posetgame convert --game 'chomp(2,2)' --after '(0, 1)' --to dict").out,
            "{\"(1,0)\": []}\n");
  EXPECT_EQ(run("echo '[(0, (1, 2))]' | posetgame convert - --after '(1,2)' --to dict").out,
            "{\"0\": []}\n");
  expect_one_line_refusal(run("echo 'a < bc' | posetgame solve - --after 'b c'"), "not an element");
}

TEST(PosetFiles, AnExpressionPointsToItsOption) {
  expect_one_line_refusal(run("posetgame solve 'chomp(3,4)'"), "give it as --game");
  expect_one_line_refusal(run("echo 'chomp(3,4)' | posetgame solve -"), "give it as --game");
}

TEST(PosetFiles, RemediesAreSpelledAsOptions) {
  const Scratch scratch;
  scratch.write("p", "Tree\na < b\n");
  const std::string remedy = "give --header-lines 1 to skip it, or --header-lines 0 to keep it";
  expect_one_line_refusal(scratch.run("posetgame solve p"), remedy);
  expect_one_line_refusal(scratch.run("posetgame solve --game 'file(\"p\")'"), remedy);
  expect_one_line_refusal(run("echo C~ | posetgame solve -"), "use --game 'graph(\"C~\")'");
}

TEST(PosetFiles, BadUsage) {
  expect_one_line_refusal(run("posetgame convert missing.txt --to dot"),
                          "missing.txt: cannot read");
  expect_one_line_refusal(run("posetgame convert . --to dot"), "folder");
  expect_one_line_refusal(run("posetgame convert --to dot"), "no poset");
  expect_one_line_refusal(run("posetgame convert x --game 'chain(1)' --to dot"), "not both");
  expect_one_line_refusal(run("posetgame convert --game 'chain(1)'"), "--to");
  expect_one_line_refusal(run("echo a | posetgame convert - --format xls --to dot"), "node-link");
  expect_one_line_refusal(run("echo 'a<b' | posetgame convert - --to dot --after c"), "a, b");
  expect_one_line_refusal(run("echo 'a<b' | posetgame convert - --to dot --after a --after b"),
                          "earlier move");
}

TEST(Convert, TakesTheDualAndThenPlaysTheMoves) {
  EXPECT_EQ(run("echo 'a < b < c < d' | posetgame convert - --dual --after b --to pairs").out,
            "[[\"d\", \"c\"]]\n");
}

TEST(Convert, CarriesAStreamThroughEveryFormatThatHoldsMany) {
  const Outcome outcome = run(R"(set -e; posetgame enumerate 4 > all
    for f in digraph6 dict pairs findstat node-link upper-covers lower-covers dot; do
      posetgame convert all --to $f | posetgame convert - --format $f --to digraph6 | cmp - all
    done; wc -l < all)");
  EXPECT_EQ(outcome.out, "16\n") << outcome.err;
}

TEST(Convert, KeepsTheOldFileWhenTheFormatHoldsOnlyOnePoset) {
  const Scratch scratch;
  scratch.write("out.csv", "old");
  expect_one_line_refusal(
      scratch.run("posetgame enumerate 3 | posetgame convert - --to csv -o out.csv"),
      "holds one poset");
  EXPECT_EQ(scratch.read("out.csv"), "old");
}

TEST(Draw, WritesTheTypeThatTheFileNameAsksFor) {
  const Scratch scratch;
  scratch.write("p", "Été < b, \"c & <d>\"\n");
  ASSERT_EQ(scratch.run("posetgame draw p -o p.svg && posetgame draw p -o p.PNG").err, "");
  EXPECT_TRUE(contains_text(scratch.read("p.svg"), ">Été</text>"));
  EXPECT_TRUE(contains_text(scratch.read("p.svg"), ">c &amp; &lt;d&gt;</text>"));
  EXPECT_TRUE(scratch.read("p.PNG").starts_with("\x89PNG"));
  EXPECT_EQ(scratch.run("posetgame draw p").out, scratch.read("p.svg"));
  expect_one_line_refusal(scratch.run("posetgame draw p -o p.jpg"), ".svg");
}

TEST(Draw, ShowsWhatXmlCannotHoldAsAReplacementCharacter) {
  for (const std::string option : {"", "--unsolved"}) {
    const Outcome outcome = run(R"(echo '{"\uffff": ["\ufffe"]}' | posetgame draw - )" + option);
    EXPECT_TRUE(contains_text(outcome.out, ">\uFFFD</text>")) << outcome.err;
    EXPECT_FALSE(contains_text(outcome.out, "\uFFFF") || contains_text(outcome.out, "\uFFFE"));
  }
}

TEST(Draw, ItsDotReadsBackAsThePoset) {
  EXPECT_EQ(
      run("echo 'a < b, c; z' | posetgame draw - --to dot | posetgame convert - --to relations")
          .out,
      "a < b\na < c\nz\n");
}

TEST(Draw, RefusesWhatItCannotDrawBeforeSolving) {
  expect_one_line_refusal(run("posetgame draw --game 'chomp(40,40)'"), "too large to draw");
  expect_one_line_refusal(run("posetgame draw --game 'antichain(90) : antichain(90)'"),
                          "too large to draw");
  expect_one_line_refusal(run("posetgame enumerate 7 >p; posetgame draw p"), "holds 500 posets");
  EXPECT_EQ(run("posetgame draw --game 'chomp(40,40)' --unsolved --to dot").status, 0);
  EXPECT_EQ(run("posetgame draw --game 'chain(0)'").status, 0);
}

}  // namespace
}  // namespace pg::testing
