// Whole censuses: the published rows, the self-check, stopping and resuming, and the search.
#include "census/census.hpp"

#include <gtest/gtest.h>
#include <tbb/global_control.h>
#include <tbb/task_arena.h>

#include <map>
#include <sstream>

#include "census/input_tally.hpp"
#include "census/known_counts.hpp"
#include "census/search.hpp"
#include "engine/poset/graph_properties.hpp"
#include "enumerate/visit.hpp"
#include "tests/support/program.hpp"

namespace pg {
namespace {

CensusState finished_census(const CensusJob& job) {
  CensusState state = {job};
  run_census(state);
  return state;
}

CensusTable table_of(const CensusJob& job) {
  return checked_table(job, finished_census(job).tally);
}

void expect_published_rows(const CensusJob& job) {
  std::vector<std::vector<std::string>> expected = testing::data_rows("census_to_10.csv");
  std::erase_if(expected, [&](const auto& row) { return std::stoi(row[0]) > job.max_size; });
  std::vector<std::vector<std::string>> found;
  for (const CensusRow& row : table_of(job).rows) {
    found.push_back({std::to_string(row.size), to_string(row.option_set),
                     std::to_string(row.posets), std::to_string(row.connected)});
    EXPECT_EQ(row.example.size(), row.size);
    EXPECT_EQ(solve_plainly(row.example).option_set(), row.option_set);
  }
  EXPECT_EQ(found, expected);
}

std::vector<std::string> oeis_terms(const std::string& sequence) {
  for (const auto& row : testing::data_rows("oeis_counts.csv")) {
    std::istringstream terms(row[2]);
    if (row[0] == sequence) return {std::istream_iterator<std::string>(terms), {}};
  }
  return {};
}

TEST(Census, FastMethodGivesEveryPublishedRow) { expect_published_rows({10}); }
TEST(Census, NautyMethodGivesThePublishedRows) { expect_published_rows({7, Method::nauty}); }
TEST(Census, NautyMethodGivesEveryPublishedRowSlow) { expect_published_rows({10, Method::nauty}); }
TEST(Census, ListingGivesThePublishedRows) { expect_published_rows({9, Method::fast, {}, true}); }

TEST(Census, KnownCountsAreThoseOfOeis) {
  for (int size = 0; size <= max_small_size; ++size) {
    EXPECT_EQ(std::to_string(known_posets[size]), oeis_terms("A000112").at(size));
    EXPECT_EQ(std::to_string(known_connected_posets[size]), oeis_terms("A000608").at(size));
    EXPECT_EQ(known_labelled_posets[size], oeis_terms("A001035").at(size));
  }
}

TEST(Census, BreakdownsMatchOeis) {
  const CensusTable table = table_of(
      {8,
       Method::fast,
       {Property::series_parallel, Property::lattice, Property::graded, Property::height}});
  const std::array<std::string, 3> sequences = {"A003430", "A006966", "A361912"};
  std::array<std::array<std::uint64_t, 9>, 3> having{};
  std::vector<std::uint64_t> by_height(9);
  for (const CensusRow& row : table.rows) {
    for (int i = 0; i < 3; ++i) having[i][row.size] += row.properties[i] * row.posets;
    if (row.size == 8) by_height[row.properties[3]] += row.posets;
  }
  for (int i = 0; i < 3; ++i) {
    for (int size = 0; size <= 8; ++size) {
      EXPECT_EQ(std::to_string(having[i][size]), oeis_terms(sequences[i]).at(size)) << sequences[i];
    }
  }
  EXPECT_EQ(by_height, (std::vector<std::uint64_t>{0, 1, 556, 6372, 7305, 2380, 356, 28, 1}));
}

TEST(Census, EachWrongTotalFailsTheCheck) {
  const CensusJob job = {5, Method::fast, {}, true};
  const Tally right = finished_census(job).tally;
  const auto [key, counts] = right.rows().back();
  for (const RowCounts& extra :
       {RowCounts{1, 0, 0, counts.example}, RowCounts{0, 1, 0, counts.example},
        RowCounts{0, 0, 1, counts.example}}) {
    Tally wrong = right;
    wrong.add(key, extra);
    EXPECT_THROW(checked_table(job, wrong), CheckError);
  }
  EXPECT_THROW(checked_table({6, Method::fast, {}, true}, right), CheckError);
  Tally overflowing = right;
  EXPECT_THROW(overflowing.add(key, {~std::uint64_t{0}, 0, 0, {}}), CheckError);
}

TEST(Census, AnExampleIsTheFirstPosetOfItsRow) {
  std::map<OptionMask, SmallPoset> first;
  for_each_poset(8,
                 [&](const SmallPoset& poset) { first.emplace(plain_option_mask(poset), poset); });
  for (const auto& [key, counts] : finished_census({8}).tally.rows()) {
    EXPECT_TRUE(key.size < 8 || counts.example == first.at(key.options));
  }
}

TEST(Census, StoppingAndResumingOnOtherThreadsChangesNothing) {
  const tbb::global_control many(tbb::global_control::max_allowed_parallelism, 8);
  CensusState state = {{10}};
  int runs = 0;
  for (; !state.finished(); ++runs) {
    std::atomic<bool> stop = false;
    int batches = 0;
    tbb::task_arena(1 + runs % 8).execute([&] {
      run_census(state, stop, [&] { stop = ++batches > runs % 3; });
    });
  }
  EXPECT_GT(runs, 5);
  EXPECT_EQ(state, finished_census({10}));
}

TEST(Census, ShardsAddUpToTheWhole) {
  for (const CensusJob& whole :
       {CensusJob{0}, CensusJob{2}, CensusJob{9}, CensusJob{7, Method::nauty},
        CensusJob{7, Method::fast, {Property::width}, true}}) {
    Tally sum;
    CensusJob part = whole;
    for (std::uint32_t index = 5; index-- > 0;) {
      part.shard = {index, 5};
      sum.add(finished_census(part).tally.rows());
    }
    EXPECT_EQ(sum, finished_census(whole).tally);
  }
}

TEST(Search, FindsTheFirstPosetsWithASet) {
  for (const int size : {0, 1, 2, 7}) {
    std::map<OptionMask, std::vector<SmallPoset>> by_set;
    for (const SmallPoset& poset : all_posets(size))
      by_set[plain_option_mask(poset)].push_back(poset);
    for (auto& [set, posets] : by_set) {
      posets.resize(std::min<std::size_t>(posets.size(), 20));
      EXPECT_EQ(posets_with_option_set(size, set, 20), posets);
    }
    EXPECT_TRUE(posets_with_option_set(size, 0b100, 20).empty());
  }
}

TEST(InputTally, ConnectednessAgreesWithThatOfSmallPosets) {
  for (int size = 0; size <= 6; ++size) {
    for (const SmallPoset& poset : all_posets(size))
      EXPECT_EQ(is_connected(to_poset(poset)), is_connected(poset));
  }
}

}  // namespace
}  // namespace pg
