// The audit, on a sound kernel and on one with a planted fault.
#include <gmock/gmock.h>

#include "census/run/census.hpp"
#include "census/store/checkpoint_file.hpp"
#include "engine/poset/properties.hpp"
#include "enumerate/known_counts.hpp"
#include "tests/support/program.hpp"

namespace pg {
namespace {

// Below the nodes on 6 elements that have an N, it counts one poset under the set of
// another. No total changes.
class FaultyKernel final : public Kernel {
 public:
  void count_winning_moves() override { sound_->count_winning_moves(); }

  void load(SolvedTree& node, const Grandchildren& grandchildren) override {
    faulty_ = node.poset().size == 6 && !is_series_parallel(node.poset());
    sound_->load(node, grandchildren);
  }

  OptionSets solve(const Grandchildren& block) override {
    OptionSets sets = sound_->solve(block);
    if (!faulty_ || sets[over].empty() || sets[beside].empty()) return sets;
    spoilt_.assign(sets[over].begin(), sets[over].end());
    spoilt_.back() = sets[beside].front();
    sets.by_form[over] = spoilt_;
    return sets;
  }

 private:
  std::unique_ptr<Kernel> sound_ = make_kernel();
  bool faulty_ = false;
  std::vector<OptionMask> spoilt_;
};

CensusOptions with_fault(double audit_percent) {
  return {.audit_percent = audit_percent,
          .kernel = [] { return std::make_unique<FaultyKernel>(); }};
}

TEST(Audit, TakesWhatItsShareAllowsAndChangesNoCount) {
  for (const CensusJob& job : {CensusJob{7}, CensusJob{7, Method::fast, {Property::width}, true}}) {
    Census none(job, {.audit_percent = 0});
    Census usual(job);
    Census all(job, {.audit_percent = 100});
    for (Census* const census : {&none, &usual, &all}) census->run();
    EXPECT_EQ(none.state().audit.agreed, 0);
    EXPECT_GT(usual.state().audit.agreed, 0);
    EXPECT_EQ(all.state().audit.agreed, posets_up_to(7) - 2);  // the kernel starts at 2 elements
    EXPECT_TRUE(usual.state().tally == none.state().tally &&
                all.state().tally == none.state().tally);
  }
}

TEST(Audit, CountsEachPosetOnceHoweverOftenTheCensusIsResumed) {
  const testing::Scratch folder;
  const CensusOptions options = {.checkpoint = folder.path() / "c", .audit_percent = 100};
  for (const double posets : {50, 1000, 9000}) {
    std::atomic<bool> stop = false;
    const auto watch = [&](const Progress& now) { stop = stop || now.done >= posets; };
    try {
      Census({8}, options).run({2, &stop, watch});
    } catch (const Stopped&) {
      const CensusState saved = read_checkpoint(*options.checkpoint);
      EXPECT_EQ(saved.audit.agreed, saved.tally.posets() - 2);
    }
  }
  Census({8}, options).run();
  EXPECT_EQ(read_checkpoint(*options.checkpoint).audit, AuditTotals{posets_up_to(8) - 2});
}

TEST(Audit, FindsAFaultThatKeepsTheTotal) {
  Census unaudited({8}, with_fault(0));
  unaudited.run();
  EXPECT_EQ(unaudited.state().tally.posets(), posets_up_to(8));
  EXPECT_THAT([] { Census({8}, with_fault(100)).run(); },
              ::testing::ThrowsMessage<CheckError>(
                  ::testing::HasSubstr("posets on 8 elements that extend &E")));
}

TEST(Audit, KeepsFaultyWorkOutOfTheCheckpoint) {
  const testing::Scratch folder;
  CensusOptions options = with_fault(100);
  options.checkpoint = folder.path() / "c";
  options.seconds_between_saves = 0;
  EXPECT_THROW(Census({8}, options).run(), CheckError);
  EXPECT_GE(read_checkpoint(*options.checkpoint).tally.posets(), posets_up_to(7));

  Census resumed({8}, {options.checkpoint});
  resumed.run();
  EXPECT_TRUE(checked_table(resumed.take_state()) == census_table({8}));
}

}  // namespace
}  // namespace pg
