// Censuses of a class and of misère play, against a filter over all posets and published counts.
#include <fmt/format.h>
#include <gmock/gmock.h>

#include <random>

#include "census/conditions.hpp"
#include "census/run/census.hpp"
#include "census/run/class_totals.hpp"
#include "census/run/selection.hpp"
#include "census/run/table_check.hpp"
#include "census/store/checkpoint_text.hpp"
#include "engine/poset/properties.hpp"
#include "enumerate/visit.hpp"
#include "tests/census/finished_census.hpp"
#include "tests/census/rows_one_by_one.hpp"
#include "tests/support/program.hpp"

namespace pg {
namespace {

PosetClass class_of(const std::string& text) { return parse_class("test", std::span(&text, 1)); }

// Every kind of pruning and of filter, alone and together, and classes with few or no posets.
const std::vector<std::string> sample_classes = {
    "height<=2",
    "height=3",
    "height>=6",
    "height<=1",
    "height=0",
    "height<0",
    "height>=0",
    "height!=2",
    "height<=4 height!=2 width!=3",
    "width<=2",
    "width=3",
    "width>5",
    "width=0",
    "covers<=6",
    "covers=9",
    "covers>=12",
    "minimal=1",
    "minimal<=2",
    "minimal>=4",
    "maximal<=2",
    "maximal>3",
    "series-parallel=true",
    "series-parallel=false",
    "interval-order=true",
    "interval-order=false",
    "lattice=true",
    "lattice=false",
    "graded=true",
    "graded=false",
    "graded=true height<=3",
    "graded=true lattice=true",
    "graded=true width>=4 covers<=9",
    "graded=true interval-order=true minimal<=2",
    "prime=true",
    "prime=false",
    "connected=true",
    "connected=false",
    "height<=2 connected=true",
    "height<=3 width<=3 covers<=10 minimal<=2",
    "lattice=true series-parallel=true",
    "lattice=true height<=4 interval-order=false",
    "interval-order=true series-parallel=true width>=3",
    "height<=2 height>=3",
    "lattice=true lattice=false"};

CensusRows rows_without_examples(const CensusJob& job) {
  CensusRows rows = census_table(job).rows;
  for (CensusRow& row : rows) row.example = {};
  return rows;
}

void expect_classes_equal_filters(int size) {
  for (const std::string& text : sample_classes) {
    const CensusJob job = {.max_size = size, .where = class_of(text)};
    EXPECT_TRUE(census_table(job).rows == testing::rows_one_by_one(job)) << text;
  }
}

TEST(Classes, EqualTheFilterOverAllPosets) { expect_classes_equal_filters(6); }
TEST(Classes, EqualTheFilterOverAllPosetsSlow) { expect_classes_equal_filters(9); }

TEST(Classes, NeedNoFormula) {
  const auto spread = [](const SmallPoset& poset, Play /*play*/) {
    return PropertyValue{height_of(poset) + width_of(poset)};
  };
  const Property property({.name = "spread", .of_small = spread});
  const CensusJob job = {
      .max_size = 6, .by = {property}, .where = PosetClass().exclude(property, 6)};
  EXPECT_TRUE(finished_census(job).tally.rows() == testing::rows_one_by_one(job));
}

TEST(Classes, RandomConjunctionsEqualTheFilterSlow) {
  std::mt19937 random(13);
  const std::vector<Property>& all = built_in_properties();
  for (int trial = 0; trial < 150; ++trial) {
    CensusJob job = {8, Method::fast, {all[random() % all.size()]}};
    job.play = trial % 2 == 0 ? Play::normal : Play::misere;
    for (int conditions = 0; conditions < 2; ++conditions) {
      const Property& property = all[random() % all.size()];
      const int number = static_cast<int>(random() % (property == Property::covers ? 14 : 6));
      const std::array ranges = {Range::at_most(number), Range{number}, Range::exactly(number)};
      job.where.require(property, is_true_or_false(property) ? Range::exactly(number > 0 ? 1 : 0)
                                                             : ranges[random() % ranges.size()]);
    }
    EXPECT_TRUE(census_table(job).rows == testing::rows_one_by_one(job)) << job.where.text();
  }
}

TEST(Classes, AreTheSameByNautyWithBreakdownsAndLabellingsSlow) {
  for (const std::string& text : sample_classes) {
    CensusJob job = {7, Method::fast, {Property::covers, Property::width, Property::height}, true};
    job.where = class_of(text);
    const CensusRows fast = rows_without_examples(job);
    job.method = Method::nauty;
    EXPECT_TRUE(fast == rows_without_examples(job)) << text;
  }
}

// A finished census has checked itself against these, labelled ones too.
TEST(Classes, HaveThePublishedCountsSlow) {
  const std::vector<std::pair<std::string, int>> cases = {
      {"height<=2", 12},           {"width<=2", 14},    {"series-parallel=true", 12},
      {"interval-order=true", 11}, {"graded=true", 11}, {"lattice=true", 12}};
  for (const auto& [text, size] : cases) {
    const CensusJob job = {.max_size = size, .labelled = true, .where = class_of(text)};
    std::uint64_t posets = 0;
    for (const CensusRow& row : census_table(job).rows) posets += row.posets;
    EXPECT_EQ(posets, known_count(job.where, 0, size)) << text;
  }
}

TEST(Classes, ReachSixteenElementsByEitherMethodSlow) {
  for (const std::string text :
       {"height>=15", "covers<=4", "lattice=true width<=2 height>=13", "graded=true height>=14"}) {
    CensusJob job = {.max_size = 16, .labelled = true, .where = class_of(text)};
    const CensusRows fast = rows_without_examples(job);
    ASSERT_EQ(fast.back().size, 16U);
    job.method = Method::nauty;
    EXPECT_TRUE(fast == rows_without_examples(job)) << text;
  }
}

TEST(Classes, AreListedAndCountedInTheOrderOfAllPosets) {
  for (const std::string& text : sample_classes) {
    std::vector<SmallPoset> expected = all_posets(6);
    const PosetClass posets = class_of(text);
    std::erase_if(expected,
                  [&](const SmallPoset& poset) { return !posets.contains(poset, Play::normal); });
    for (const Method method : {Method::fast, Method::nauty}) {
      Selection selection = {6, method, {}, {posets}};
      EXPECT_EQ(count_posets(selection), expected.size()) << text;
      EXPECT_EQ(first_posets(selection, 1000), expected) << text;
      selection.conditions.game.require(
          [](const NimberSet&, Play) { return true; });  // so that the kernel lists them
      EXPECT_EQ(first_posets(selection, 1000), expected) << text;
    }
  }
}

TEST(Classes, PassAFullAuditAndAddUpFromShards) {
  for (const std::string text : {"height<=2", "lattice=true", "width=3 connected=true"}) {
    CensusJob job = {.max_size = 7, .where = class_of(text), .play = Play::misere};
    Census whole(job, {.audit_percent = 100});
    whole.run();
    EXPECT_GE(whole.state().audit.agreed + 2, whole.state().tally.posets()) << text;
    Tally sum;
    for (job.shard = {0, 3}; job.shard.index < 3; ++job.shard.index) {
      sum.add(parse_checkpoint("f", checkpoint_text(finished_census(job))).tally.rows());
    }
    EXPECT_EQ(sum, whole.state().tally) << text;
  }
}

TEST(Classes, HaveOneSpelling) {
  const std::vector<std::pair<std::string, std::string>> cases = {
      {"height<3", "height<=2"},
      {" height <= 2 ", "height<=2"},
      {"connected=TRUE width>1 height==2 width<=4", "height=2 width>=2 width<=4 connected=true"},
      {"covers>=3 covers<4", "covers=3"},
      {"minimal<1", "minimal=0"},
      {"height>=0", "height>=0"}};
  for (const auto& [typed, spelt] : cases) EXPECT_EQ(class_of(typed).text(), spelt);
  for (const std::string& text : sample_classes) {
    EXPECT_EQ(class_of(class_of(text).text()), class_of(text)) << text;
  }
}

TEST(Classes, AreHeldToTheChecksThatApply) {
  const auto failure = [](const std::string& text, Play convention, const auto& damage) {
    CensusTable table = census_table({.max_size = 6, .where = class_of(text), .play = convention});
    EXPECT_EQ(apparent_coverage(table, expected_totals(table)), Coverage::all_posets) << text;
    table.totals.clear();
    damage(table);
    try {
      check_table(table, Coverage::all_posets);
    } catch (const CheckError& error) {
      return std::string(error.what());
    }
    return std::string();
  };
  const auto one_more = [](CensusTable& table) { ++table.rows.back().posets; };
  using ::testing::HasSubstr;
  EXPECT_THAT(failure("lattice=true", Play::normal, one_more), HasSubstr("A006966 has 15"));
  EXPECT_THAT(failure("height<=3", Play::normal, one_more), HasSubstr("disconnected"));
  EXPECT_THAT(failure("height<=2", Play::misere, one_more), HasSubstr("A048194 has 56"));
  EXPECT_THAT(failure("height<=3", Play::misere, one_more), HasSubstr("the class has 218"));
  EXPECT_THAT(
      failure("width<=3", Play::normal, [](CensusTable& t) { t.where = class_of("width<=1"); }),
      HasSubstr("the example does not have width<=1"));
  EXPECT_THAT(failure("width<=3", Play::misere, [](CensusTable& t) { t.play = Play::normal; }),
              HasSubstr("the example has the option set {0}"));
}

TEST(Classes, PassTheirChecksBeforeTheirFirstPoset) {
  for (const auto& [text, last_empty] :
       std::vector<std::pair<std::string, int>>{{"graded=false", 2},
                                                {"series-parallel=false", 3},
                                                {"interval-order=false", 3},
                                                {"lattice=false", 1},
                                                {"connected=false", 1},
                                                {"width>=3", 2},
                                                {"height>=3", 2},
                                                {"prime=true", 3}}) {
    for (int size = 0; size <= last_empty + 1; ++size) {
      const CensusJob job = {.max_size = size, .labelled = true, .where = class_of(text)};
      EXPECT_EQ(census_table(job).rows.empty(), size <= last_empty) << text << " at " << size;
    }
  }
}

TEST(Classes, AreToldFromSamplesByAFreshCount) {
  CensusTable table = census_table({.max_size = 10, .where = class_of("height>=8")});
  table.totals.clear();
  EXPECT_EQ(apparent_coverage(table, expected_totals(table)), Coverage::all_posets);
  ++table.rows.back().posets;
  EXPECT_THROW(check_table(table, Coverage::all_posets), IncompleteCensus);
  std::erase_if(table.rows, [](const CensusRow& row) { return row.option_set.mex() < row.size; });
  EXPECT_EQ(apparent_coverage(table, expected_totals(table)), Coverage::some_posets);
  EXPECT_EQ(class_totals(class_of("maximal=1"), Play::normal, 16).size(), 10U);
}

TEST(Classes, AreListedInTheShardsOfTheirCensus) {
  for (const std::string text : {"lattice=true", "height=3", "height<=3"}) {
    const CensusJob job = {.max_size = 7, .shard = {1, 3}, .where = class_of(text)};
    std::uint64_t in_shard = 0;
    for (const CensusRow& row : finished_census(job).tally.rows()) {
      in_shard += row.size == 7 ? row.posets : 0;
    }
    ASSERT_GT(in_shard, 0U);
    EXPECT_EQ(first_posets({7, Method::fast, job.shard, {job.where}}, 5000).size(), in_shard)
        << text;
  }
}

TEST(MisereCensus, GivesTheRowsOfABruteForce) {
  for (const auto& [size, method] : {std::pair(9, Method::fast), std::pair(7, Method::nauty)}) {
    std::vector<std::vector<std::string>> expected = testing::data_rows("misere_to_9.csv");
    std::erase_if(expected, [most = size](const auto& row) { return std::stoi(row[0]) > most; });
    std::vector<std::vector<std::string>> found;
    for (const CensusRow& row :
         census_table({.max_size = size, .method = method, .play = Play::misere}).rows) {
      found.push_back({std::to_string(row.size), to_string(row.option_set),
                       std::to_string(row.posets), std::to_string(row.connected)});
    }
    EXPECT_EQ(found, expected);
  }
}

}  // namespace
}  // namespace pg
