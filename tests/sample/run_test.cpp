// A whole job: its table against its list, its threads, its refusals and its early ends.
#include <gmock/gmock.h>

#include "engine/poset/graph_properties.hpp"
#include "sample/run/sample.hpp"
#include "tests/support/plain_solver.hpp"

namespace pg {
namespace {

using ::testing::HasSubstr;
using ::testing::ThrowsMessage;

SampleJob job_of(int size, std::uint64_t count, const std::vector<std::string>& where = {},
                 const std::vector<std::string>& by = {}) {
  return {size,
          size,
          count,
          7,
          false,
          parse_conditions("where", where),
          parse_sample_columns("by", by)};
}

std::vector<SampledSize> sizes_of(const SampleJob& job, const RunControl& control = {}) {
  std::vector<SampledSize> sizes;
  estimate_shares(
      job, [&](const SampledSize& each, const Pace& /*pace*/) { sizes.push_back(each); }, control);
  return sizes;
}

void expect_table_of_its_list(int size, Play play) {
  SampleJob job = job_of(size, 20, {"height<=4", "grundy!=1"}, {"height,option-set", "connected"});
  job.solving.play = play;
  std::map<SampleKey, double> counts;
  list_samples(job, [&](const Poset& poset) {
    const Solution plain = solve_plainly(poset, play);
    EXPECT_LE(height_of(poset), 4);
    EXPECT_NE(plain.grundy(), 1);
    const auto options = static_cast<PropertyValue>(plain.option_set().bits().value());
    ++counts[{{height_of(poset), options, is_connected(poset)}, plain.grundy()}];
  });
  const SampledSize table = sizes_of(job).at(0);
  EXPECT_EQ(table.samples, 20);
  EXPECT_EQ(table.rows.size(), counts.size());
  for (const auto& [key, count] : counts) EXPECT_DOUBLE_EQ(table.rows.at(key).value, count / 20);
}

TEST(SampleRun, TheTableIsThatOfTheListSolvedPlainly) { expect_table_of_its_list(7, Play::misere); }

TEST(SlowSampleRun, SoItIsWithEitherSolver) {
  for (const Play play : {Play::normal, Play::misere}) {
    expect_table_of_its_list(tuning::largest_on_masks, play);
    expect_table_of_its_list(tuning::largest_on_masks + 1, play);
  }
}

TEST(SampleRun, OnlyTheSeedMatters) {
  SampleJob job = job_of(7, 150, {"minimal>=2"});
  const std::vector<SampledSize> alone = sizes_of(job, {.threads = 1});
  EXPECT_EQ(sizes_of(job, {.threads = 5}), alone);
  job.least_size = 6;
  EXPECT_EQ(sizes_of(job).back(), alone[0]);
  job.seed += std::uint64_t{1} << 32;
  EXPECT_NE(sizes_of(job).back(), alone[0]);
}

TEST(SampleRun, TheOnlyPosetHasAnExactShare) {
  SampleJob job = job_of(1, 3, {}, {"weakly-canonical"});
  job.least_size = 0;
  job.solving.play = Play::misere;
  const std::vector<SampledSize> sizes = sizes_of(job);
  EXPECT_EQ(sample_rows(sizes.at(0), job.by) + sample_rows(sizes.at(1), job.by),
            "0,false,1,1,0,3\n1,false,0,1,0,3\n");
}

TEST(SampleRun, RefusesAJobThatCannotBeDone) {
  const auto refused = [](const SampleJob& job, const std::string& cause) {
    EXPECT_THAT([&] { sizes_of(job); }, ThrowsMessage<InputError>(HasSubstr(cause)));
  };
  refused(job_of(65, 1), "from 0 to 64 elements");
  refused(job_of(5, 0), "the count of samples");
  refused({5, 4}, "no sizes from 5 to 4");
  refused(job_of(7, 1, {"height<=2", "width<=3"}), "no poset on 7 elements");
  refused(job_of(0, 1, {"height=1"}), "empty or too rare");
  EXPECT_THROW(job_of(5, 1, {}, {"option-set,option-set"}), InputError);
  EXPECT_THROW(job_of(5, 1, {}, {"colour"}), InputError);
}

TEST(SlowSampleRun, RefusesARareClassAndNeverDropsAHardPoset) {
  EXPECT_THAT([] { sizes_of(job_of(20, 10, {"lattice=true"})); },
              ThrowsMessage<InputError>(HasSubstr("too rare")));
  SampleJob job = job_of(34, 100);
  job.solving.memory = 100 << 10;
  bool gave_rows = false;
  const auto run = [&] { estimate_shares(job, [&](const auto&...) { gave_rows = true; }); };
  EXPECT_THAT(run, ThrowsMessage<ResourceError>(HasSubstr("is too hard")));
  EXPECT_FALSE(gave_rows);
}

TEST(SampleRun, AStopGivesTheSamplesSoFar) {
  std::atomic<bool> stop = false;
  const RunControl control = {.stop = &stop, .on_progress = [&](const Progress& progress) {
                                if (progress.things == "samples" && progress.done > 200)
                                  stop = true;
                              }};
  SampledSize so_far;
  const auto take = [&](const SampledSize& each, const Pace& /*pace*/) { so_far = each; };
  EXPECT_THROW(estimate_shares(job_of(6, most_samples), take, control), Stopped);
  ASSERT_GT(so_far.samples, 200);
  EXPECT_EQ(so_far, sizes_of(job_of(6, so_far.samples)).at(0));
}

}  // namespace
}  // namespace pg
