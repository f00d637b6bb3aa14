// Each true statement holds, each check can fail, and the cases and counterexamples are right.
#include "theory/verify/statements.hpp"

#include <gtest/gtest.h>
#include <tbb/global_control.h>
#include <tbb/task_arena.h>

#include <map>

#include "engine/poset/constructions.hpp"
#include "enumerate/known_counts.hpp"
#include "formats/option_set.hpp"
#include "tests/support/plain_solver.hpp"
#include "tests/support/program.hpp"

namespace pg::verify {
namespace {

StatementVerdict verdict_on(std::string_view name, int up_to, Form form = Form::as_stated) {
  return check_statement(statement_named(name), form, Catalogue(up_to));
}

std::vector<Exhibit> smallest_against(std::string_view name) {
  return verdict_on(name, 6).evidence.counterexample.value().posets;
}

void expect_true_to_itself(const Exhibit& poset) {
  EXPECT_EQ(poset.option_set, solve_plainly(poset.order).option_set());
  if (poset.factors.empty()) return;
  std::vector<Poset> factors;
  for (const Exhibit& factor : poset.factors) {
    expect_true_to_itself(factor);
    factors.push_back(factor.order);
  }
  EXPECT_EQ(poset.order, substitute(poset.quotient, factors));
}

TEST(Statements, TheTrueOnesHoldInSomeCases) {
  const Catalogue catalogue(5);
  for (const Statement& statement : statements()) {
    if (!statement.is_true()) continue;
    const StatementVerdict verdict = check_statement(statement, Form::as_stated, catalogue);
    EXPECT_TRUE(verdict.expected_to_hold);
    EXPECT_GT(verdict.evidence.cases, 0U) << statement.name;
    EXPECT_FALSE(verdict.evidence.counterexample) << statement.name;
  }
}

TEST(Statements, EachCheckFailsUnderAWeakerHypothesis) {
  const Catalogue catalogue(6);
  for (const Statement& statement : statements()) {
    SCOPED_TRACE(statement.name);
    const StatementVerdict verdict = check_statement(statement, Form::weakened, catalogue);
    EXPECT_FALSE(verdict.expected_to_hold);
    ASSERT_TRUE(verdict.evidence.counterexample);
    const Counterexample& found = *verdict.evidence.counterexample;
    EXPECT_EQ(found.size.larger, verdict.elements);
    ASSERT_FALSE(found.posets.empty());
    for (const Exhibit& poset : found.posets) expect_true_to_itself(poset);
  }
}

TEST(Statements, AFullRunFindsTheSameSmallestSizeAsOneThatStopsEarly) {
  const Catalogue catalogue(6);
  for (const Statement& statement : statements()) {
    if (!statement.weakened) continue;
    const Evidence full = statement.weakened->check({catalogue, statement.reach == 1 ? 6 : 12, {}});
    const Evidence early = check_statement(statement, Form::weakened, catalogue).evidence;
    EXPECT_EQ(full.counterexample.value().size, early.counterexample.value().size)
        << statement.name;
  }
}

TEST(Statements, DoNotDependOnTheThreads) {
  const tbb::global_control limit(tbb::global_control::max_allowed_parallelism, 4);
  const Catalogue catalogue(5);
  for (const Statement& statement : statements()) {
    const Claim& claim = statement.weakened ? *statement.weakened : statement.claim;
    const auto check = [&] { return claim.check({catalogue, 4 * statement.reach, {}}); };
    EXPECT_EQ(tbb::task_arena(1).execute(check), tbb::task_arena(4).execute(check))
        << statement.name;
  }
}

TEST(Statements, CountCasesAsTheCensusDoes) {
  constexpr int up_to = 5;
  std::uint64_t nonempty = 0;
  std::uint64_t sums = 0;
  for (int size = 1; size <= up_to; ++size) {
    nonempty += known_posets(size);
    for (int left = 1; left < size; ++left) sums += known_posets(left) * known_posets(size - left);
  }
  std::uint64_t products = 0;
  for (const auto& row : testing::data_rows("census_to_10.csv")) {
    const int size = std::stoi(row[0]);
    const NimberSet set = parse_option_set("census", row[1]);
    if (size > up_to || !set.weakly_canonical() || !std::has_single_bit(set.mex())) continue;
    for (int outer = 1; outer <= up_to && outer * size <= 3 * up_to; ++outer) {
      products += known_posets(outer) * std::stoull(row[2]);
    }
  }
  EXPECT_EQ(verdict_on("lemma-2", up_to).evidence.cases, nonempty);
  EXPECT_EQ(verdict_on("corollary-1", up_to).evidence.cases, sums);
  EXPECT_EQ(verdict_on("theorem-1", up_to).evidence.cases, sums);
  EXPECT_EQ(verdict_on("conjecture-1", up_to).evidence.cases, products);
}

// The twin of the grouping in Agreement: every pair, one at a time.
struct PairCounts {
  std::uint64_t theorem_2 = 0;
  std::uint64_t corollary_2 = 0;
  std::uint64_t theorem_4 = 0;
  std::uint64_t corollary_4 = 0;

  void add_replacement(const Game& a, const Game& b) {
    ++corollary_2;
    theorem_2 += a.values.grundy() == b.values.grundy();
  }

  void add(const LexicographicSum& a, const LexicographicSum& b, bool same) {
    Mask differing = 0;
    bool equal_option_sets = true;
    std::uint64_t moves = 0;
    for (int q = 0; q < a.factor_count(); ++q) {
      const Game& first = *a.factors[q];
      const Game& second = *b.factors[q];
      if (&first != &second) differing |= bit(q);
      equal_option_sets &= first.values.options == second.values.options;
      for (int x = 0; x < first.size(); ++x) {
        for (int y = 0; y < (same ? x : second.size()); ++y) {
          moves += first.values.of_move[x] == second.values.of_move[y];
        }
      }
    }
    if (equal_option_sets) theorem_4 += moves;
    corollary_4 += equal_option_sets && !same;
    for (int q = 0; q < a.factor_count(); ++q) {
      if (a.quotient->order.above(q) != 0) continue;
      if (differing == bit(q)) add_replacement(*a.factors[q], *b.factors[q]);
      if (same) add_replacement(*a.factors[q], Game::antichain(0));
    }
  }
};

TEST(Statements, CountPairsAsALoopOverAllPairsDoes) {
  constexpr int up_to = 5;
  const Catalogue catalogue(up_to);
  PairCounts counts;
  for (const Game& quotient : catalogue.of_sizes(1, up_to)) {
    std::vector<LexicographicSum> earlier;
    for_each_factorisation(catalogue, quotient, up_to, [&](const LexicographicSum& whole) {
      for (const LexicographicSum& other : earlier) counts.add(other, whole, false);
      counts.add(whole, whole, true);
      earlier.push_back(whole);
    });
  }
  const std::map<std::string, std::uint64_t> expected = {
      {"theorem-2", counts.theorem_2},      {"theorem-3", counts.theorem_2},
      {"corollary-2", counts.corollary_2},  {"theorem-4", counts.theorem_4},
      {"converse-moves", counts.theorem_4}, {"corollary-4", counts.corollary_4}};
  for (const auto& [name, cases] : expected) {
    EXPECT_EQ(verdict_on(name, up_to).evidence.cases, cases) << name;
  }
}

TEST(Counterexamples, Theorem2NeedsMaximality) {
  const std::vector<Exhibit> with_empty = smallest_against("theorem-2-without-maximality");
  EXPECT_EQ(with_empty[0].order, chain(1));
  EXPECT_EQ(with_empty[1].order, ordinal_sum(antichain(2), chain(1)));

  const std::vector<Exhibit> nonempty = smallest_against("theorem-2-without-maximality-nonempty");
  EXPECT_EQ(nonempty[0].order, chain(2));
  EXPECT_EQ(nonempty[1].order, ordinal_sum(ordinal_sum(chain(1), antichain(2)), chain(1)));
}

TEST(Counterexamples, Conjecture1NeedsBothHypotheses) {
  const std::vector<Exhibit> three = smallest_against("conjecture-1-without-power-of-two");
  EXPECT_EQ(three[0].order, antichain(2));
  EXPECT_EQ(three[1].option_set, NimberSet({0, 1, 2}));
  EXPECT_EQ(three[2].order.size(), 6U);

  const std::vector<Exhibit> gap = smallest_against("conjecture-1-without-weakly-canonical");
  EXPECT_EQ(gap[0].order.size(), 2U);
  EXPECT_EQ(gap[1].order, ordinal_sum(chain(1), antichain(2)));
}

TEST(Counterexamples, TheFalseConversesOfTheorem4) {
  const auto sizes = [](std::string_view name) {
    const std::vector<Exhibit> posets = smallest_against(name);
    return std::vector{posets[0].quotient.size(), posets[0].order.size(), posets[1].order.size()};
  };
  using Sizes = std::vector<std::size_t>;
  EXPECT_EQ(sizes("converse-conclusion"), Sizes({1, 1, 2}));
  EXPECT_EQ(sizes("converse-conclusion-larger-quotient"), Sizes({2, 2, 3}));
  EXPECT_EQ(sizes("converse-conclusion-prime-quotient"), Sizes({4, 4, 6}));

  const std::vector<Exhibit> one_factor = smallest_against("converse-one-factor");
  EXPECT_EQ(one_factor[0].order, chain(2));
  EXPECT_EQ(one_factor[1].order, ordinal_sum(antichain(2), chain(1)));
}

TEST(Statements, AreAllInTheDocs) {
  const std::string docs = testing::read_file(testing::source_path("docs/theory.md"));
  for (const Statement& statement : statements()) {
    EXPECT_NE(docs.find('`' + std::string(statement.name) + '`'), std::string::npos)
        << statement.name;
  }
}

}  // namespace
}  // namespace pg::verify
