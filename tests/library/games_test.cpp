// Solving with options and in bulk, and the paper's tools.
#include <gmock/gmock.h>

#include <posetgame/runner.hpp>

namespace {

using posetgame::OptionSet;
using posetgame::Poset;
using posetgame::Runner;
using posetgame::SolveOptions;
using posetgame::WitnessOptions;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::ThrowsMessage;

TEST(LibraryGames, AreSolvedInMiserePlay) {
  const SolveOptions misere = SolveOptions().misere();
  EXPECT_EQ(Runner().solve(Poset::from_digraph6("&DKS???"), misere).grundy, 3);
  EXPECT_EQ(Runner().solve(Poset(), misere).grundy, 1);
  EXPECT_TRUE(Runner().outcome(Poset(), misere).first_player_wins);
  EXPECT_FALSE(Runner().outcome(Poset()).first_player_wins);
}

TEST(LibraryGames, ManyAtOnceGiveWhatEachGivesAlone) {
  std::vector<Poset> posets;
  for (const char* game : {"chomp(4,5)", "chain(0)", "fence(7)", "nim(1,2,3)", "crown(9)"}) {
    posets.insert(posets.end(), 5, Poset::from_expression(game));
  }
  const Runner runner;
  for (const SolveOptions& options : {SolveOptions(), SolveOptions().misere()}) {
    const std::vector<posetgame::Solution> solutions = runner.solve_many(posets, options);
    const std::vector<posetgame::Outcome> outcomes = runner.outcome_many(posets, options);
    ASSERT_EQ(solutions.size(), posets.size());
    for (std::size_t i = 0; i < posets.size(); ++i) {
      EXPECT_EQ(solutions[i].move_values, runner.solve(posets[i], options).move_values);
      EXPECT_EQ(outcomes[i].winning_moves, solutions[i].winning_moves);
      EXPECT_EQ(outcomes[i].first_player_wins, solutions[i].grundy != 0);
    }
  }
  EXPECT_TRUE(runner.solve_many({}).empty());
}

TEST(LibraryGames, TheMemoryLimitNamesThePosetThatMetIt) {
  const auto solve_both = [] {
    Runner({.memory = 1 << 16}).solve_many({Poset(3), Poset::from_expression("chomp(12,13)")});
  };
  EXPECT_THAT(solve_both, ThrowsMessage<posetgame::MemoryLimit>(HasSubstr("posets[1]: ")));
}

TEST(LibraryGames, WitnessesHaveTheirSet) {
  const Runner runner;
  const OptionSet set = {0, 2};
  EXPECT_EQ(runner.find({2, 0}).front().size(), 3);
  for (const std::vector<Poset>& found :
       {runner.find(set, WitnessOptions().limit(4)), runner.family(set, 4)}) {
    EXPECT_EQ(found.size(), 4);
    for (const Poset& poset : found) EXPECT_EQ(runner.solve(poset).option_set, set);
  }
  const posetgame::Witness built = runner.construct({1, 3}).value();
  EXPECT_TRUE(built.least);
  EXPECT_THAT(runner.solve(Poset::from_expression(built.expression)).option_set, ElementsAre(1, 3));
  EXPECT_TRUE(runner.find(set, WitnessOptions().up_to(2)).empty());
  EXPECT_THROW(runner.find({2}), std::invalid_argument);
  EXPECT_THROW(runner.construct({0, 4'000'000'000}), std::invalid_argument);
  EXPECT_THROW(runner.family({}, 2), std::invalid_argument);
  EXPECT_THROW(WitnessOptions().search(-1), std::invalid_argument);
}

TEST(LibraryGames, AReductionKeepsWhatItIsAskedTo) {
  const Poset poset = Poset::from_expression("fence(4) * antichain(3)");
  const posetgame::Reduction reduction = Runner().reduce(poset);
  EXPECT_EQ(reduction.result.size(), 4);
  EXPECT_EQ(reduction.option_set, solve(poset).option_set);
  EXPECT_EQ(reduction.steps.back().elements_left, 4);
  EXPECT_THAT(reduction.proof, HasSubstr("Corollary 4"));
  const Poset topped = Poset::from_expression("chain(1) : antichain(2)");
  EXPECT_EQ(Runner().reduce(topped, posetgame::ReduceOptions().keep("value")).result.size(), 1);
}

TEST(LibraryGames, AQuotientNeedsAnOrderCompressingMap) {
  const Poset vee(3, {{0, 1}, {0, 2}});
  const posetgame::Quotient found = Runner().quotient(vee, {"foot", "top", "top"});
  EXPECT_EQ(found.poset.name(1), "top");
  EXPECT_TRUE(found.poset.less(0, 1));
  EXPECT_THAT(found.option_sets, ElementsAre(OptionSet{0}, OptionSet{1}));
  EXPECT_THROW(Runner().quotient(vee, {"x", "x", "y"}), std::invalid_argument);
  EXPECT_THROW(Runner().quotient(vee, {"x"}), std::invalid_argument);
}

}  // namespace
