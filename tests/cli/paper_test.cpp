// What report and draw write for a paper: tables, LaTeX, TikZ and PDF.
#include <gmock/gmock.h>

#include "tests/support/program.hpp"

namespace pg::testing {
namespace {

using ::testing::HasSubstr;
using ::testing::Not;
using ::testing::StartsWith;

TEST(Paper, HasATableForAllForTheConnectedAndForEachValue) {
  const Scratch folder;
  ASSERT_EQ(folder.run("posetgame census 3 --by height | posetgame report - -o r").status, 0);
  EXPECT_EQ(folder.read("r/tables/option_sets.csv"),
            "option_set,0,1,2,3\n{},1,0,0,0\n{0},0,1,0,1\n{1},0,0,1,0\n{0 1},0,0,1,1\n"
            "{0 2},0,0,0,1\n{0 1 2},0,0,0,2\n");
  EXPECT_THAT(folder.read("r/tables/option_sets_connected.csv"),
              HasSubstr("\n{0},0,1,0,0\n{0 1},0,0,1,1\n"));
  EXPECT_EQ(folder.read("r/tables/option_sets_height_3.csv"),
            "option_set,0,1,2,3\n{0 1 2},0,0,0,1\n");
  EXPECT_THAT(folder.read("r/latex/option_sets.tex"), HasSubstr("Class: all posets. Normal play."));
  EXPECT_THAT(folder.read("r/latex/option_sets_height_2.tex"), HasSubstr("Class: height = 2."));
  const std::string page = folder.read("r/index.html");
  EXPECT_LT(page.find("<th>{0 1 2}</th>"), page.find("<details>"));
  const std::string pdf = folder.read("r/plots/option_sets.pdf");
  EXPECT_THAT(pdf, StartsWith("%PDF"));
  EXPECT_THAT(pdf, Not(HasSubstr("CreationDate")));
}

TEST(Paper, SaysWhichClassAndPlayAndWhatWasChecked) {
  const Scratch folder;
  const Outcome outcome =
      folder.run("posetgame census 6 --where 'height<3' --misere | posetgame report - -o r");
  ASSERT_EQ(outcome.status, 0) << outcome.err;
  EXPECT_THAT(outcome.err, HasSubstr("the class height<=2, in misere play"));
  EXPECT_THAT(folder.read("r/latex/option_sets.tex"),
              HasSubstr("Class: height $\\le$ 2. Misère play."));
  EXPECT_THAT(folder.read("r/least_sizes.csv"), HasSubstr("\n{},1,0,1,&?,height<=2,misere\n"));
  EXPECT_THAT(folder.read("r/b-files/second_player_wins.txt"), HasSubstr("loses.\n0 0\n1 1\n"));
  const std::string page = folder.read("r/index.html");
  for (const char* const fact : {"<code>height&lt;=2</code>", "moves last loses", "A048194"}) {
    EXPECT_THAT(page, HasSubstr(fact));
  }
  for (const char* const claim :
       {"A000", "Theorem 5", "Impossible", "known to occur", "disconnected posets number"}) {
    EXPECT_THAT(page, Not(HasSubstr(claim)));
  }
}

TEST(Paper, FilesSayWhichSizesWentUncheckedSlow) {
  const Outcome outcome = testing::run(
      "posetgame census 11 -q --where minimal=1 | cut -d, -f1-8 | posetgame report - -q -o r; "
      "sed -n 2p r/b-files/option_sets.txt; grep ^From r/latex/option_sets.tex");
  EXPECT_THAT(outcome.out, ::testing::StartsWith("# From n = 11 on, nothing has checked"));
  EXPECT_THAT(outcome.out, HasSubstr("\nFrom n = 11 on, nothing has checked"));
  EXPECT_THAT(outcome.err, HasSubstr("From n = 11 on, nothing has checked"));
}

TEST(Paper, SizesWithoutAMemberKeepTheirPlaces) {
  const Scratch folder;
  const Outcome outcome =
      folder.run("posetgame census 5 -q --where height=4 | posetgame report - -o r");
  ASSERT_EQ(outcome.status, 0) << outcome.err;
  EXPECT_THAT(outcome.err, HasSubstr("without published totals"));
  EXPECT_THAT(folder.read("r/b-files/first_player_wins.txt"),
              ::testing::EndsWith("with height=4.\n0 0\n1 0\n2 0\n3 0\n4 1\n5 10\n"));
  EXPECT_THAT(folder.read("r/sizes.csv"), HasSubstr("\n3,0,0,0,0,0,0,,0,,height=4\n"));
  EXPECT_THAT(folder.read("r/plots/grundy.svg"), HasSubstr("Class: height = 4."));
  const std::string page = folder.read("r/index.html");
  for (const char* const claim :
       {"OEIS", "Theorem 5", "nan%", "known to occur", "disconnected posets number"}) {
    EXPECT_THAT(page, Not(HasSubstr(claim)));
  }
}

TEST(Paper, AClassWithoutPublishedTotalsIsHeldToItsSmallOnes) {
  const Scratch folder;
  ASSERT_EQ(folder.run("posetgame census 9 -q --where height=3 | cut -d, -f1-8 >t.csv").status, 0);
  const Outcome damaged = folder.run("grep -v '^5,{0 1 2},' t.csv | posetgame report - -o r");
  EXPECT_EQ(damaged.status, 1);
  EXPECT_THAT(damaged.err, HasSubstr("but the class has 31"));
  // Zeros for the missing size would be wrong terms.
  const Outcome gap = folder.run("grep -v '^8,' t.csv | posetgame report - -o r");
  EXPECT_EQ(gap.status, 1);
  EXPECT_THAT(gap.err, HasSubstr("n = 8"));
}

TEST(Paper, AGnuplotWithoutPdfStillGivesTheRest) {
  const Scratch folder;
  const Outcome outcome = folder.run(R"sh(
    printf '#!/bin/sh\n"%s" "$@" | sed s/pdfcairo//\n' "$(command -v gnuplot)" >gnuplot
    chmod +x gnuplot
    posetgame census 2 | PATH=$PWD:$PATH posetgame report - -o r)sh");
  EXPECT_EQ(outcome.status, 0);
  EXPECT_THAT(outcome.err, HasSubstr("only SVG"));
  EXPECT_TRUE(exists(folder.path() / "r/plots/grundy.svg"));
  EXPECT_FALSE(exists(folder.path() / "r/plots/grundy.pdf"));
}

TEST(Paper, DrawWritesTikzAndThePlainStyle) {
  const Scratch folder;
  ASSERT_EQ(folder.run("posetgame draw --game 'chomp(2,3)' -o p.tex").err, "");
  EXPECT_THAT(folder.read("p.tex"), HasSubstr("first player wins"));
  EXPECT_EQ(folder.run("posetgame draw --game 'chomp(2,3)' --to tikz").out, folder.read("p.tex"));
  EXPECT_THAT(folder.run("posetgame draw --game 'chain(1)' --misere --to tikz").out,
              HasSubstr("Misère value 0: the second player wins."));
  // It is too hard to solve.
  const Outcome plain = folder.run("posetgame draw --game 'subsets(7,4)' --style plain");
  EXPECT_THAT(plain.out, HasSubstr("<ellipse"));
  EXPECT_THAT(plain.out, Not(HasSubstr("<text")));
  EXPECT_EQ(folder
                .run("posetgame draw --game 'chomp(2,3)' --style plain --to dot | "
                     "posetgame convert - --to digraph6")
                .out,
            folder.run("posetgame convert --game 'chomp(2,3)' --to digraph6").out);
  EXPECT_THAT(folder.run("posetgame bench --census 3 --threads 1 --plot b.pdf -o t; cat b.pdf").out,
              StartsWith("%PDF"));
}

TEST(Paper, DrawRefusesAnUnknownStyleAndWhatTexCannotHold) {
  for (const auto& [arguments, message] :
       {std::pair{"--game 'chain(2)' --style fancy", "not game or plain"},
        {"--game 'chain(500)' --to tikz", "too large for TikZ"}}) {
    const Outcome outcome = run(std::string("posetgame draw ") + arguments);
    EXPECT_EQ(outcome.status, 2);
    EXPECT_THAT(outcome.err, HasSubstr(message));
  }
}

TEST(Paper, SlowLatexCompilesAndStaysOnThePage) {
  const Scratch folder;
  if (folder.run("command -v pdflatex && kpsewhich booktabs.sty && kpsewhich tikz.sty").status !=
      0) {
    GTEST_SKIP() << "needs pdflatex, booktabs and TikZ";
  }
  folder.write("t.csv", read_file(source_path("results/census.csv")));
  folder.write("names.json",
               R"({"\\end{x}$&#^_~%<>|\"'`": ["a\n[b]\n\nc", "éß ą α 中"], "}": []})");
  folder.write("body.tex", R"(\usepackage{booktabs,tikz}
    \begin{document}
    \input{names}\par\input{wide}\par\input{tall}\par\input{gallery}
    \input{whole/latex/option_sets}\input{r/latex/option_sets}
    \end{document})");
  const Outcome outcome = folder.run(R"(set -e
    posetgame report t.csv -o r --latex-up-to 9
    posetgame draw names.json -o names.tex
    posetgame draw --game 'crown(40)' --unsolved -o wide.tex
    posetgame draw --game 'chain(500)' --style plain -o tall.tex
    posetgame enumerate 4 | posetgame draw - -o gallery.tex
    posetgame report t.csv -o whole --latex-up-to 4 --sizes 0..10)");
  ASSERT_EQ(outcome.status, 0) << outcome.err;
  EXPECT_THAT(folder.read("whole/latex/option_sets.tex"), Not(HasSubstr("continued")));
  for (const std::string kind : {"[10pt]{article}", "[12pt]{article}", "[12pt]{amsart}"}) {
    folder.write("paper.tex", "\\documentclass" + kind + "\\input{body}");
    const Outcome tex = folder.run("pdflatex -halt-on-error -interaction=nonstopmode paper.tex");
    ASSERT_EQ(tex.status, 0) << tex.out;
    EXPECT_EQ(folder.run("grep -aE 'Overfull|too large|Missing character' paper.log").out, "")
        << kind;
  }
}

}  // namespace
}  // namespace pg::testing
