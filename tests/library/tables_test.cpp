// Censuses with options, and streams of posets.
#include <gmock/gmock.h>

#include <posetgame/runner.hpp>

#include "tests/support/program.hpp"

namespace {

using posetgame::CensusOptions;
using posetgame::ListOptions;
using posetgame::Poset;
using posetgame::PosetStream;
using posetgame::Runner;

std::vector<Poset> drained(PosetStream stream) {
  std::vector<Poset> all;
  for (std::vector<Poset> some; !(some = Runner().next(stream)).empty();) {
    all.insert(all.end(), some.begin(), some.end());
  }
  return all;
}

std::string as_digraph6_lines(const std::vector<Poset>& posets) {
  std::string lines;
  for (const Poset& poset : posets) lines += poset.digraph6() + '\n';
  return lines;
}

TEST(LibraryTables, AreTheProgramsTables) {
  const posetgame::CensusTable table = Runner().table(
      6, CensusOptions().where("width<=3").by("height").by("graded").labelled().misere());
  EXPECT_EQ(table.csv(), pg::testing::run("posetgame census 6 --where 'width<=3' --by "
                                          "height,graded --labelled --misere")
                             .out);
  EXPECT_THAT(table.by(), testing::ElementsAre("height", "graded"));
  for (const posetgame::CensusTable::Row& row : table.rows()) {
    EXPECT_EQ(row.grundy, Runner().solve(row.example, posetgame::SolveOptions().misere()).grundy);
    EXPECT_EQ(row.properties.at(0), row.example.property("height"));
    EXPECT_GE(std::stoull(row.labelled), row.posets);
  }
  EXPECT_THROW(CensusOptions().where("grundy=0"), std::invalid_argument);
  EXPECT_THROW(CensusOptions().by("width").by("width"), std::invalid_argument);
}

TEST(LibraryTables, TakePluginsAndAreReadBackWithoutThem) {
  const std::string plugin = pg::testing::plugin_path("jumps");
  const posetgame::CensusTable table =
      Runner().table(5, CensusOptions().plugin(plugin).by("jumps"));
  const posetgame::CensusTable read = posetgame::CensusTable::parse(table.csv());
  EXPECT_THAT(read.by(), testing::ElementsAre("jumps"));
  const auto options = posetgame::PropertyOptions().plugin(plugin);
  for (const posetgame::CensusTable::Row& row : read.rows()) {
    EXPECT_EQ(std::to_string(row.properties.at(0)),
              Runner().property(row.example, "jumps", options));
  }
  posetgame::BatchStream chains(5, ListOptions().plugin(plugin).where("jumps=0"));
  EXPECT_THAT(Runner().next(chains).below, testing::ElementsAre(0, 1, 3, 7, 15));
  EXPECT_TRUE(Runner().next(chains).grundy.empty());
}

TEST(LibraryTables, GiveValuesPastAnIntOnlyInWideRows) {
  const posetgame::CensusTable table =
      Runner().table(0, CensusOptions().plugin(pg::testing::plugin_path("sample")).by("Extreme"));
  EXPECT_THROW(table.rows(), std::range_error);
  EXPECT_THAT(table.wide_rows().at(0).properties, testing::ElementsAre(INT64_MIN));
}

TEST(LibraryTables, ResumeFromTheProgramsCheckpoint) {
  const pg::testing::Scratch folder;
  const std::string printed = folder.run("posetgame census 6 --checkpoint saved").out;
  const CensusOptions options = CensusOptions().checkpoint(folder.path() / "saved");
  EXPECT_EQ(Runner().table(6, options).csv(), printed);
  EXPECT_THROW(Runner().table(6, CensusOptions(options).misere()), std::invalid_argument);
}

TEST(LibraryTables, TallyGivenPosets) {
  const std::vector<Poset> posets = drained(PosetStream::of_size(5));
  EXPECT_EQ(Runner().table_of(posets, CensusOptions().by("width").where("height>1")).csv(),
            pg::testing::run("posetgame enumerate 5 | posetgame census --input - --by width "
                             "--where 'height>1'")
                .out);
  EXPECT_THROW(Runner().table_of(posets, CensusOptions().labelled()), std::invalid_argument);
}

TEST(LibraryStreams, ListWhatEnumerateListsSlow) {
  EXPECT_EQ(as_digraph6_lines(drained(PosetStream::of_size(8))),
            pg::testing::run("posetgame enumerate 8").out);
  const ListOptions options = ListOptions().where("option-set={0 3}").labelling("least");
  const std::vector<Poset> rare = drained(PosetStream::of_size(9, options));
  EXPECT_EQ(as_digraph6_lines(rare),
            pg::testing::run("posetgame enumerate 9 --where option-set=0,3 --labelling least").out);
  EXPECT_EQ(Runner().count(9, options), rare.size());
}

TEST(LibraryStreams, AreCanonicalAndNeedNotBeFinished) {
  for (const Poset& poset : drained(PosetStream::of_size(5))) {
    EXPECT_EQ(poset.induced({3, 1, 4, 0, 2}).canonical().digraph6(), poset.digraph6());
  }
  EXPECT_EQ(drained(PosetStream::of_size(0)).size(), 1);
  PosetStream vast = PosetStream::of_size(16, ListOptions().labelling("least"));
  EXPECT_EQ(Runner({1}).next(vast).front().size(), 16);
  EXPECT_THROW(PosetStream::of_size(17), std::invalid_argument);
}

TEST(LibraryStreams, GiveWhatCameBeforeAFailureAndThenKeepFailing) {
  PosetStream stream = PosetStream::parse("&AO\n&@?\n&A\n&AO\n");
  EXPECT_EQ(as_digraph6_lines(Runner().next(stream)), "&AO\n&@?\n");
  EXPECT_THROW(Runner().next(stream), std::invalid_argument);
  EXPECT_THROW(Runner().next(stream), std::invalid_argument);
}

}  // namespace
