// Whole censuses: the published rows, the self-check, stopping and resuming.
#include "census/run/census.hpp"

#include <fmt/format.h>
#include <gtest/gtest.h>

#include <map>
#include <set>
#include <sstream>

#include "census/conditions.hpp"
#include "census/given_posets.hpp"
#include "engine/poset/constructions.hpp"
#include "enumerate/known_counts.hpp"
#include "enumerate/visit.hpp"
#include "formats/digraph6.hpp"
#include "tests/census/finished_census.hpp"
#include "tests/support/plain_solver.hpp"
#include "tests/support/program.hpp"

namespace pg {
namespace {

void expect_published_rows(const CensusJob& job) {
  std::vector<std::vector<std::string>> expected = testing::data_rows("census_to_10.csv");
  std::erase_if(expected, [&](const auto& row) { return std::stoi(row[0]) > job.max_size; });
  std::vector<std::vector<std::string>> found;
  for (const CensusRow& row : census_table(job).rows) {
    found.push_back({std::to_string(row.size), to_string(row.option_set),
                     std::to_string(row.posets), std::to_string(row.connected)});
    EXPECT_EQ(to_poset(row.example).size(), row.size);
    EXPECT_EQ(solve_plainly(to_poset(row.example)).option_set(), row.option_set);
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
TEST(Census, ABreakdownGivesThePublishedRows) {
  expect_published_rows({9, Method::fast, {}, true});
}

TEST(Census, KnownCountsAreThoseOfOeis) {
  std::set<std::string> compared;
  std::vector<PosetClass> classes(1);
  for (const std::string text : {"height<=2", "width<=2", "series-parallel=true", "graded=true",
                                 "lattice=true", "interval-order=true", "connected=true"}) {
    classes.push_back(parse_class("test", std::span(&text, 1)));
  }
  for (const PosetClass& posets : classes) {
    const KnownTotals& known = known_totals(posets);
    for (const std::optional<Sequence>& sequence :
         {known.posets, known.connected, known.labelled}) {
      if (!sequence || sequence->name.ends_with("connected")) continue;
      std::vector<std::string> terms;
      for (const Count term : sequence->terms) terms.push_back(fmt::to_string(term));
      EXPECT_EQ(terms, oeis_terms(sequence->name));
      compared.insert(sequence->name);
    }
  }
  EXPECT_EQ(compared.size(), testing::data_rows("oeis_counts.csv").size());
}

TEST(Census, DerivedTotalsAreThoseThatItCounts) {
  constexpr int largest = 8;
  for (const auto& [where, known] : known_classes()) {
    Census census({.max_size = largest, .labelled = true, .where = where}, {.audit_percent = 0});
    census.run();
    std::array<PosetCounts, largest + 1> found{};
    for (const CensusRow& row : census.state().tally.rows()) found[row.size].add(row);
    for (std::size_t n = 0; n <= largest; ++n) {
      const auto agrees = [&](const std::optional<Sequence>& sequence, Count count) {
        return !sequence || sequence->terms[n] == count;
      };
      EXPECT_TRUE(agrees(known.posets, found[n].posets) &&
                  agrees(known.connected, found[n].connected) &&
                  agrees(known.labelled, found[n].labelled))
          << where.text() << " at n = " << n;
    }
  }
}

TEST(Census, BreakdownsMatchOeis) {
  const CensusTable table = census_table(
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

TEST(Census, EachWrongCountFailsTheCheck) {
  const CensusState right = finished_census({5, Method::fast, {}, true});
  const CensusRow last = right.tally.rows().back();
  for (const RowCounts& extra : {RowCounts{1, 0, 0, last.example}, RowCounts{1, 1, 0, last.example},
                                 RowCounts{0, 0, 1, last.example}}) {
    CensusState wrong = right;
    wrong.tally.add(last, extra);
    EXPECT_THROW(checked_table(wrong), CheckError);
  }
  CensusState wrong = right;
  wrong.job.max_size = 6;
  EXPECT_THROW(checked_table(wrong), CheckError);
  EXPECT_THROW(wrong.tally.add(last, {~std::uint64_t{0}}), CheckError);
}

TEST(Census, AnExampleIsTheFirstPosetOfItsRow) {
  for (const std::vector<Property>& by :
       {std::vector<Property>(), {Property::covers, Property::width}}) {
    std::map<RowKey, Example> first;
    for_each_poset(8, [&](const SmallPoset& poset) {
      RowKey key = {8, {}, NimberSet::from_bits(play(poset).options)};
      for (const Property& property : by) {
        key.properties.push_back(property_value(property, poset, Play::normal));
      }
      first.emplace(key, poset);
    });
    for (const CensusRow& row : census_table({8, Method::fast, by}).rows) {
      EXPECT_TRUE(row.size < 8 || row.example == first.at(row));
    }
  }
}

TEST(Census, StoppingAndResumingOnOtherThreadsChangesNothing) {
  Census census({10});
  int runs = 0;
  for (bool stopped = true; stopped; ++runs) {
    std::atomic<bool> stop = false;
    const auto enough = static_cast<double>(census.state().tally.posets());
    try {
      census.run(
          {1 + runs % 3, &stop, [&](const Progress& progress) { stop = progress.done > enough; }});
      stopped = false;
    } catch (const Stopped&) {
      ASSERT_FALSE(census.state().finished());
    }
  }
  EXPECT_GT(runs, 5);
  CensusState expected = finished_census({10});
  expected.audit = census.state().audit;  // its samples follow the clock
  EXPECT_TRUE(census.state() == expected);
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

TEST(GivenPosets, AreTalliedLikeGeneratedOnesAtAnySize) {
  const std::vector<Property> by = {Property::width, Property::lattice};
  std::vector<Poset> posets = {chain(20), chain(20)};
  for (int size = 0; size <= 6; ++size) {
    for (const SmallPoset& poset : all_posets(size)) posets.push_back(to_poset(poset));
  }
  std::size_t read = 0;
  const auto next = [&] {
    return read < posets.size() ? std::optional(PosetRecord{"", read++}) : std::nullopt;
  };
  const RecordParser parse = {[&](const PosetRecord& record) { return posets[record.line]; }};
  Tally tally;
  const PosetClass all;
  solve_stream({next, tally_work(tally, by, all, Play::normal, parse)}, {});

  CensusRows expected = census_table({6, Method::fast, by}).rows;
  for (CensusRow& row : expected) row.example = to_digraph6(row.example);
  expected.push_back({{20, {1, 1}, NimberSet::below(20)}, {2, 2, 0, to_digraph6(chain(20))}});
  EXPECT_TRUE(tally.rows() == expected);
}

}  // namespace
}  // namespace pg
