// The proof that every pair is an option set, followed on the posets that it builds. They are far
// too large to solve, so the test takes the parity lemma from the proof and computes all else.
#include <gtest/gtest.h>

#include <algorithm>
#include <optional>
#include <random>
#include <unordered_map>
#include <unordered_set>

#include "engine/poset/constructions.hpp"
#include "engine/poset/nimber_set.hpp"
#include "tests/support/plain_solver.hpp"
#include "tests/theory/pair_construction.hpp"
#include "theory/construct/known_witnesses.hpp"
#include "theory/symmetric/two_level.hpp"

namespace pg::testing {
namespace {

using Traces = std::vector<Uppers>;

// The values d(X), as far as they can be proved.
class PairProver {
 public:
  explicit PairProver(const PairConstruction& built) : built_(built) {
    for (const auto& [set, copies] : built.family) {
      sets_.push_back(set);
      if (copies % 2 == 1) single_sets_.push_back(set);
    }
  }

  const Traces& sets() const { return sets_; }
  bool is_regular(const Uppers& set) const { return (set & built_.core) != built_.core; }
  bool has_solved(const Uppers& set) const { return known_.contains(set); }
  void accept(const Uppers& set, int value) { known_[set] = value; }

  // `around` has the traces on a superset.
  static Traces traces_on(const Uppers& set, const Traces& around) {
    std::unordered_set<Uppers> traces;
    for (const Uppers& other : around) traces.insert(set & other);
    traces.erase(set);
    return {traces.begin(), traces.end()};
  }

  // Always known for a regular set within a member of the family.
  std::optional<int> value(const Uppers& set, const Traces& around) {
    if (is_regular(set) && set.count() % 2 == 0) return 0;
    if (const auto known = known_.find(set); known != known_.end()) return known->second;
    if (!is_regular(set)) return std::nullopt;
    const Traces traces = traces_on(set, around);
    const Mask options = 0b11 | trace_options(traces);
    const auto holds_it = [&](const Uppers& other) { return (set & other) == set; };
    const int odd = static_cast<int>(std::ranges::count_if(single_sets_, holds_it) % 2);
    int place = 0;
    while (has(options, place ^ odd)) ++place;
    return known_[set] = place ^ odd;
  }

  Mask trace_options(const Traces& traces) {
    Mask options = 0;
    for (const Uppers& trace : traces) {
      if (const auto known = value(trace, traces)) options |= bit(*known ^ 1);
    }
    return options;
  }

  // Points whose removal leaves a set with this option, which so is not that set's value.
  Uppers leaving_option(const Uppers& set, const Traces& traces, int option) const {
    Uppers points;
    for (const Uppers& rung : built_.rungs) {
      if ((rung & set) != rung || known_.at(rung) != (option ^ 1)) continue;
      for (const Uppers& trace : traces) {
        if (trace == rung) points |= set & ~rung;
        if ((trace & rung) == rung && (trace ^ rung).count() == 1) points |= trace ^ rung;
      }
    }
    return points;
  }

  // The set has every smaller option and the claim xor 1, and no move leaves the claim.
  bool proves(const Uppers& set, const Traces& traces, int claim) {
    if (is_regular(set)) return value(set, traces) == claim;
    Mask options = trace_options(traces);
    for (const Uppers& trace : traces) {
      if (!value(trace, traces) && !has(options_of_irregular(trace, traces), claim ^ 1))
        return false;
    }
    for (const int r : points_of(set & ~leaving_option(set, traces, claim))) {
      const std::optional<int> left = value(set ^ only_upper(r), traces);
      if (!left) return false;
      options |= bit(*left);
    }
    return is_subset(first_elements(claim) | bit(claim ^ 1), options) && !has(options, claim);
  }

 private:
  Mask options_of_irregular(const Uppers& set, const Traces& around) {
    if (!options_.contains(set)) {
      const Mask options = trace_options(traces_on(set, around));
      options_[set] = options;
    }
    return options_.at(set);
  }

  const PairConstruction& built_;
  Traces sets_, single_sets_;
  std::unordered_map<Uppers, int> known_;
  std::unordered_map<Uppers, Mask> options_;
};

// Each non-empty regular set within a member has an even trace.
void expect_parity_lemma_applies(const PairConstruction& built, const PairProver& prover) {
  const Traces& sets = prover.sets();
  std::unordered_map<Uppers, Uppers> core_points_by_rest;
  int copies = 0;
  for (const auto& member : built.family) {
    const Uppers in_core = member.set & built.core;
    const Uppers avoided = prover.is_regular(member.set) ? member.set : member.set ^ in_core;
    EXPECT_TRUE(
        std::ranges::any_of(sets, [&](const Uppers& set) { return (set & avoided).none(); }));
    if (in_core.count() == 1) core_points_by_rest[member.set ^ in_core] |= in_core;
    copies += member.copies;
    // This gives E the value 1.
    EXPECT_TRUE(in_core == built.core ? member.copies == 2 : in_core.count() % 2 == 1);
  }
  EXPECT_TRUE(std::ranges::any_of(core_points_by_rest,
                                  [&](const auto& entry) { return entry.second == built.core; }));
  EXPECT_EQ(copies % 2, 0);
  EXPECT_EQ(built.core.count() % 2, 1U);
  EXPECT_EQ(built.all.count() % 2, 0U);
}

// So the member keeps the option 1 without any two points outside E, and T without two points has
// the value 0.
bool has_three_small_even_traces(const PairProver& prover, const Uppers& core,
                                 const Traces& traces) {
  Uppers points;
  for (const Uppers& trace : traces) {
    const Uppers outside = trace & ~core;
    if (prover.is_regular(trace) && trace.count() % 2 == 0 && outside.count() == 1)
      points |= outside;
  }
  return points.count() >= 3;
}

// Whether every lower move leaves v, and every upper move u.
bool is_proved_to_have(const PairConstruction& built, int u, int v) {
  PairProver prover(built);
  expect_parity_lemma_applies(built, prover);
  prover.accept(built.core, 1);
  for (const Uppers& rung : built.rungs) prover.value(rung, prover.sets());
  for (const auto& [body, claim] : built.outer_bodies) {
    if (!prover.proves(body, PairProver::traces_on(body, prover.sets()), claim)) return false;
    prover.accept(body, claim);
  }
  std::vector<Mask> options_without(built.all.count(), bit(0));
  for (const Uppers& set : prover.sets()) {
    const Traces traces = PairProver::traces_on(set, prover.sets());
    if (!prover.proves(set, traces, v ^ 1)) return false;
    const bool regular = prover.is_regular(set);
    if (!regular && !has_three_small_even_traces(prover, built.core, traces)) return false;
    const Uppers harmless = regular ? Uppers() : prover.leaving_option(set, traces, u ^ 1);
    for (const int t : points_of(set)) {
      if (harmless[t] && !prover.has_solved(set ^ only_upper(t))) continue;
      const std::optional<int> left = prover.value(set ^ only_upper(t), traces);
      if (!left) return false;
      options_without[t] |= bit(*left ^ 1);
    }
  }
  const auto gives_u = [&](Mask options) { return std::countr_one(options) == u; };
  return std::ranges::all_of(options_without, gives_u);
}

// Put a new element above all the lower ones, and remove t. The lower moves then leave the sets
// N - t. Whether none of those has the value 1, which would give the option 0.
bool no_member_less_a_point_has_value_one(const PairConstruction& built) {
  const PairProver prover(built);
  for (const Uppers& member : prover.sets()) {
    if (prover.is_regular(member)) continue;  // by step 1, as for t in E
    const Traces traces = PairProver::traces_on(member, prover.sets());
    for (const int t : points_of(member & ~built.core)) {
      const auto gives_option_one = [&](const Uppers& trace) {
        const Uppers rest = trace & ~only_upper(t);
        return prover.is_regular(rest) && rest.count() % 2 == 0;
      };
      if (std::ranges::none_of(traces, gives_option_one)) return false;
    }
  }
  return true;
}

TEST(EveryPair, ANewTopLeavesZeroAfterEachUpperMove) {
  for (const int v : {4, 5}) {
    PairConstruction built(2, v);
    EXPECT_TRUE(no_member_less_a_point_has_value_one(built)) << v;
    // E has the value 1.
    built.family.push_back({built.core | only_upper(points_of(built.all).back())});
    EXPECT_FALSE(no_member_less_a_point_has_value_one(built)) << v;
  }
}

// The same two steps on posets that are small enough to solve. Not every poset with {2 v} serves.
TEST(EveryPair, ANewTopAndALonePointGiveTheValuesZeroAndOne) {
  for (const Nimber v : {5U, 6U}) {
    const Poset pair = smallest_known_poset({2, v}).value().order;
    const auto top = static_cast<Element>(pair.size());
    std::vector<Relation> covers = pair.covers();
    for (const auto& [lower, upper] : pair.covers()) covers.push_back({lower, top});
    const Poset topped = Poset::from_relations(pair.size() + 1, covers);
    EXPECT_EQ(solve_plainly(topped).option_set(), NimberSet({0, v}));
    EXPECT_EQ(solve_plainly(disjoint_sum(topped, chain(1))).option_set(), NimberSet({1, v ^ 1}));
  }
}

TEST(EveryPair, SlowTheConstructionHasItsPair) {
  for (const auto& [u, v] : {std::pair{2, 4}, {3, 5}, {4, 5}}) {
    EXPECT_TRUE(is_proved_to_have(PairConstruction(u, v), u, v)) << u << " " << v;
  }
}

TEST(EveryPair, SlowADamagedConstructionIsNotProved) {
  PairConstruction built(3, 4);
  EXPECT_TRUE(is_proved_to_have(built, 3, 4));
  const auto in_a_body = [&](const auto& member) {
    return (member.set & built.core) == built.core && member.set[built.all.count() - 1] &&
           (member.set & built.outer_bodies[0].first) != built.outer_bodies[0].first;
  };
  ASSERT_GT(std::erase_if(built.family, in_a_body), 0U);
  EXPECT_FALSE(is_proved_to_have(built, 3, 4));
}

// The parity lemma and the rule for odd sets, against the plain solver. The first lower element is
// below every upper one, so each set has the empty trace.
TEST(EveryPair, TheValuesOfRegularSetsAreThoseOfThePlainSolver) {
  std::mt19937 random(14);
  NimberSet met;
  for (int trial = 0; trial < 60; ++trial) {
    TwoLevelPoset poset = {7, {0}};
    while (poset.survivors.size() < 8) poset.survivors.push_back(random() % bit(poset.uppers));
    PairConstruction built(2, 4);
    built.core = only_upper(poset.uppers);
    built.family.clear();
    for (const Mask set : poset.survivors) built.family.push_back({set, 1});
    PairProver prover(built);
    const Solution plain = solve_plainly(poset.order());
    for (std::size_t b = 0; b < poset.survivors.size(); ++b) {
      const int value = prover.value(poset.survivors[b], prover.sets()).value();
      EXPECT_EQ(plain.move_values[b], static_cast<Nimber>(value ^ 1));
      met.insert(value);
    }
  }
  EXPECT_GE(met.size(), 4U);
}

}  // namespace
}  // namespace pg::testing
