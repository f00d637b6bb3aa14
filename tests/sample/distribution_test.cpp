// The samples against exact counts: class by class, and by the published censuses.
#include <gtest/gtest.h>

#include "census/store/table_reader.hpp"
#include "engine/poset/isomorphism.hpp"
#include "enumerate/visit.hpp"
#include "formats/digraph6.hpp"
#include "sample/run/sample.hpp"
#include "tests/sample/chi_square.hpp"
#include "tests/support/program.hpp"

namespace pg {
namespace {

using ClassCounts = std::map<std::string, double>;

constexpr double plausible_score = 3.5;

std::string class_of(const Poset& poset) {
  return to_digraph6(poset.induced(canonical_order(poset)));
}

SampleJob job_within(int size, std::uint64_t count, const std::string& where, bool labelled) {
  SampleJob job = {size, size, count, 1, labelled};
  if (!where.empty()) job.conditions = parse_conditions("where", std::vector{where});
  return job;
}

// Plainly, by trying every permutation.
double count_automorphisms(const SmallPoset& poset) {
  std::vector<Element> order(poset.size);
  std::iota(order.begin(), order.end(), 0);
  const Poset given = to_poset(poset);
  double count = 0;
  do {
    count += given.induced(order) == given ? 1 : 0;
  } while (std::ranges::next_permutation(order).found);
  return count;
}

ClassCounts class_weights(const SampleJob& job, bool labelled) {
  ClassCounts weights;
  for_each_poset(job.most_size, [&](const SmallPoset& poset) {
    if (!job.conditions.posets.contains(poset, Play::normal)) return;
    weights[class_of(to_poset(poset))] = labelled ? 1 / count_automorphisms(poset) : 1;
  });
  return weights;
}

ClassCounts classes_drawn(const SampleJob& job) {
  ClassCounts seen;
  list_samples(job, [&](const Poset& poset) {
    ++seen[job.labelled ? class_of(poset) : to_digraph6(poset)];
  });
  return seen;
}

double score_of(const SampleJob& job) {
  return testing::chi_square_score(classes_drawn(job), class_weights(job, job.labelled));
}

TEST(Distribution, ClassesOfFourAreEquallyLikely) {
  EXPECT_NEAR(score_of(job_within(4, 1000, "", false)), 0, plausible_score);
}

TEST(SlowDistribution, ClassesOfFiveAndSixAreEquallyLikely) {
  EXPECT_NEAR(score_of(job_within(5, 10'000, "", false)), 0, plausible_score);
  EXPECT_NEAR(score_of(job_within(6, 20'000, "", false)), 0, plausible_score);
}

TEST(SlowDistribution, LabelledClassesWeighAsTheirLabellings) {
  EXPECT_NEAR(score_of(job_within(5, 20'000, "", true)), 0, plausible_score);
  EXPECT_NEAR(score_of(job_within(6, 40'000, "", true)), 0, plausible_score);
}

TEST(SlowDistribution, LabellingsAreEquallyLikely) {
  // All 219 on four elements; and the 24 total orders, among which no move leads.
  for (const auto& [where, total] : {std::pair("", 219), {"width<=1", 24}}) {
    ClassCounts seen, weights;
    list_samples(job_within(4, 10'000, where, true), [&](const Poset& poset) {
      ++seen[to_digraph6(poset)];
      weights[to_digraph6(poset)] = 1;
    });
    EXPECT_EQ(seen.size(), total);
    EXPECT_NEAR(testing::chi_square_score(seen, weights), 0, plausible_score) << where;
  }
}

TEST(SlowDistribution, BoundsAndFiltersKeepIt) {
  for (const std::string where : {"height<=2", "width<=2", "height<=2 width<=3",
                                  "height=3 width<=3", "connected=false", "minimal=2"}) {
    EXPECT_NEAR(score_of(job_within(6, 3000, where, false)), 0, plausible_score) << where;
  }
}

TEST(SlowDistribution, TheTestSeesAMissingWeight) {
  const SampleJob job = job_within(6, 20'000, "", true);
  EXPECT_GT(testing::chi_square_score(classes_drawn(job), class_weights(job, false)), 20);

  // Only the twins are weighed: a class is kept with the chance 1 / its other symmetries.
  MarkovChain chain({6}, 1, 0);
  std::mt19937 random(1);
  ClassCounts seen;
  for (int step = 0; step < 100'000; ++step) {
    chain.sweep();
    if (step % 10 != 9 || random() % int(symmetries_beyond_twins(chain.poset())) != 0) continue;
    ++seen[class_of(to_poset(chain.poset()))];
  }
  EXPECT_GT(testing::chi_square_score(seen, class_weights(job, false)), plausible_score);
}

std::map<Nimber, double> published_shares(const std::string& file, const SampleJob& job) {
  const CensusTable table = read_census_table(TextInput::open(testing::source_path(file)));
  std::map<Nimber, double> shares;
  double total = 0;
  for (const CensusRow& row : table.rows) {
    if (std::cmp_not_equal(row.size, job.most_size)) continue;
    const auto posets = static_cast<double>(job.labelled ? row.labelled : row.posets);
    shares[value_of(row.option_set, table.play)] += posets;
    total += posets;
  }
  for (auto& [grundy, share] : shares) share /= total;
  return shares;
}

// Of each row that should have 50 samples or more, how many of its errors it is from the truth.
std::vector<double> misses(const SampleJob& job, const std::map<Nimber, double>& exact) {
  std::vector<double> scores;
  estimate_shares(job, [&](const SampledSize& estimates, const Pace& /*pace*/) {
    for (const auto& [grundy, truth] : exact) {
      if (truth * static_cast<double>(job.count) < 50) continue;
      const Share found = estimates.rows.at({{}, grundy});
      scores.push_back(std::abs(found.value - truth) / found.standard_error);
    }
  });
  return scores;
}

TEST(SlowDistribution, SharesAreThoseOfTheCensuses) {
  const auto check = [](const std::string& file, const SampleJob& job) {
    const std::vector<double> scores = misses(job, published_shares(file, job));
    ASSERT_GT(scores.size(), 4) << file;
    EXPECT_LT(std::ranges::max(scores), 4) << file << job.most_size;
  };
  check("results/census.csv", job_within(10, 30'000, "", false));
  check("results/census.csv", job_within(14, 30'000, "", false));
  check("results/classes/height_2.csv", job_within(14, 10'000, "height<=2", false));
  check("results/classes/width_2.csv", job_within(16, 10'000, "width<=2", false));
  check("results/classes/width_2.csv", job_within(16, 10'000, "width<=2", true));
  SampleJob misere = job_within(12, 10'000, "", false);
  misere.solving.play = Play::misere;
  check("results/classes/misere.csv", misere);
}

TEST(SlowDistribution, TwoErrorsCoverTheTruthNineteenTimesInTwenty) {
  SampleJob job = job_within(10, 1500, "", false);
  const std::map<Nimber, double> exact = published_shares("results/census.csv", job);
  double intervals = 0, within_one = 0, within_two = 0;
  for (job.seed = 0; job.seed < 60; ++job.seed) {
    for (const double score : misses(job, exact)) {
      ++intervals;
      within_one += score <= 1 ? 1 : 0;
      within_two += score <= 2 ? 1 : 0;
    }
  }
  ASSERT_GT(intervals, 400);
  EXPECT_NEAR(within_two / intervals, 0.946, 0.03);
  EXPECT_NEAR(within_one / intervals, 0.675, 0.06);  // so they are not too wide either
}

}  // namespace
}  // namespace pg
