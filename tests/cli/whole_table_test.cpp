// report refuses a damaged table, says what it could not check, and clears an earlier report away.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "tests/support/program.hpp"

namespace pg {
namespace {

using ::testing::HasSubstr;
using ::testing::Not;

constexpr const char* unpublished = "--where 'width<=4' --where 'height<=5' --labelled";

class WholeTable : public ::testing::Test {
 protected:
  void make(const std::string& job) const {
    ASSERT_EQ(folder.run("posetgame census " + job + " -o t.csv").status, 0);
  }
  testing::Outcome report_after(const std::string& edit) const {
    return folder.run("(" + edit + ") <t.csv >edited.csv; posetgame report edited.csv -o r");
  }
  // Takes 1 from a column of the last row but one.
  static std::string bump(int column) {
    return "awk -F, -v OFS=, -v last=$(wc -l <t.csv) 'NR == last - 1 { $" + std::to_string(column) +
           " -= 1 } 1'";
  }

  testing::Scratch folder;
};

TEST_F(WholeTable, OwnTotalsFindALostRowALostSizeAndAChangedCount) {
  make(std::string("8 ") + unpublished);
  const std::string swap_two_counts =
      "awk -F, -v OFS=, '$1 == 8 && $5 > 9 && k < 2 { $8 += k++ ? 1 : -1 } 1'";
  for (const std::string& edit :
       {std::string("head -n -7"), std::string("grep -v ^8,"), std::string("grep -v ^3,"),
        std::string("sed 2d"), std::string("awk -F, -v OFS=, 'NR == 200 { ++$5 } 1'"), bump(6),
        bump(8), swap_two_counts}) {
    const auto outcome = report_after(edit);
    EXPECT_EQ(outcome.status, 1) << edit;
    EXPECT_THAT(outcome.err, HasSubstr("the table is damaged: its column totals has")) << edit;
  }
  EXPECT_EQ(folder.run("ls").out, "edited.csv\nt.csv\n");
}

TEST_F(WholeTable, SortingQuotingAndMovingColumnsDoNoHarm) {
  make(std::string("7 --by covers,prime ") + unpublished);
  const auto outcome = report_after(
      R"(read -r header; (echo "$header"; sort -r) |
         awk -F, -v OFS=, '{ t = $2; $2 = $3; $3 = t; for (i = 1; i <= NF; ++i) $i = "\"" $i "\"" } 1')");
  EXPECT_EQ(outcome.status, 0) << outcome.err;
  EXPECT_THAT(folder.read("r/index.html"), HasSubstr("<strong>Checked.</strong>"));
}

TEST_F(WholeTable, PublishedTotalsNeedNoColumnAndFindEditedCounts) {
  for (const std::string where :
       {"width=2", "'height>=3'", "series-parallel=true", "interval-order=false"}) {
    make("7 --labelled --where " + where);
    EXPECT_THAT(folder.read("t.csv"), Not(HasSubstr("totals")));
    for (const int column : {5, 6, 8}) {
      EXPECT_NE(report_after(bump(column)).status, 0) << where << column;
    }
  }
}

TEST_F(WholeTable, AMissingSizeIsDamageAndNoSample) {
  make("7");
  EXPECT_EQ(report_after("grep -v ^1,").status, 1);
}

TEST_F(WholeTable, SlowATableWithoutTotalsIsCountedAgainAndSaysWhereThatEnds) {
  make(std::string("11 ") + unpublished);
  const std::string as_released = "cut -d, -f1-9";
  EXPECT_THAT(report_after(as_released + " | grep -v ^11, | head -n -1").err, HasSubstr("n = 10"));
  EXPECT_EQ(report_after(as_released).status, 0);
  EXPECT_THAT(folder.read("r/index.html"), HasSubstr("From n = 11 on, nothing has checked"));
  EXPECT_THAT(folder.run("sed -n '/caption/,/label/p' r/latex/option_sets.tex").out,
              HasSubstr("nothing has checked"));
  EXPECT_EQ(folder.run("grep -L 'checked' r/plots/*.svg r/b-files/*").out, "");
}

TEST_F(WholeTable, TheReleasedFormatWithTotalsStillOpens) {
  const std::string fixture = testing::source_path("tests/data/census_table_v3.csv");
  EXPECT_EQ(folder.run("posetgame report " + fixture + " -o r").status, 0);
  make("5 --by height --where 'width<=3' --labelled --misere");
  EXPECT_EQ(folder.read("t.csv"), testing::read_file(fixture));
}

TEST_F(WholeTable, AnEarlierReportsFilesGoAndTheUsersStay) {
  make("5 --by height --labelled");
  // The second is a folder as a release left it.
  for (const std::string before : {"", "rm r/.posetgame-report;"}) {
    const auto outcome = folder.run("rm -rf r fresh; posetgame report t.csv -o r;" + before + R"sh(
      echo mine | tee r/plots/mine.svg r/b-files/set_1_2_3.txt r/by_width.csv >r/tables/option_sets_height_2.csv
      posetgame enumerate 4 | posetgame census --input - >part.csv
      posetgame report part.csv -o r && posetgame report part.csv -o fresh
      comm -3 <(cd r; find . -type f | sort) <(cd fresh; find . -type f | sort))sh");
    EXPECT_EQ(outcome.out,
              "./b-files/set_1_2_3.txt\n./by_width.csv\n./plots/mine.svg\n"
              "./tables/option_sets_height_2.csv\n");
  }
}

TEST_F(WholeTable, SetsAndSizesChooseWhatIsShown) {
  make("7");
  ASSERT_EQ(
      folder.run("posetgame report t.csv -o r --sets '{0 2},{0,9}' --sets [1] --sizes 4..6").status,
      0);
  const std::string counts = R"sh(
    for set in '{1}' '{0 2}'; do
      printf %s "$set"; for n in 4 5 6; do printf ,%d $(grep "^$n,$set," t.csv | cut -d, -f5); done; echo
    done)sh";
  EXPECT_EQ(folder.read("r/tables/option_sets.csv"),
            "option_set,4,5,6\n" + folder.run(counts).out + "{0 9},0,0,0\n");
  EXPECT_THAT(folder.read("r/latex/option_sets.tex"), HasSubstr("any set & 16 & 63 & 318 \\\\"));
  EXPECT_THAT(folder.read("r/latex/option_sets.tex"), HasSubstr("for $4\\le n\\le6$"));
  EXPECT_THAT(folder.read("r/plots/option_sets.svg"), HasSubstr("{0 2}"));
  EXPECT_THAT(folder.read("r/plots/option_sets.svg"), Not(HasSubstr("{0 1}")));
  for (const std::string options :
       {"--sizes 8..9", "--sizes 5..4", "--sets '{0 x}'", "--sets ''"}) {
    EXPECT_EQ(folder.run("posetgame report t.csv -o r " + options).status, 2) << options;
  }
}

}  // namespace
}  // namespace pg
