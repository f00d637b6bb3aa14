// A poset is a multiset of connected ones, and by Corollary 1 the option set of a disjoint sum
// depends only on those of its parts. So the whole table is the Euler transform of its connected
// counts, taken over option sets as well as sizes.
#include "theory/statistics/table_check.hpp"

#include <fmt/format.h>
#include <tbb/parallel_for.h>

#include "census/known_counts.hpp"
#include "engine/plain_solver.hpp"

namespace posetgame {
namespace {

using CountsBySet = std::map<NimberSet, Count>;

// (A + B)* = {a xor G(B) : a in A*} with {G(A) xor b : b in B*}.
NimberSet options_of_disjoint_sum(const NimberSet& a, const NimberSet& b) {
  NimberSet sum;
  for (const Nimber value : a.values()) sum.insert(value ^ b.mex());
  for (const Nimber value : b.values()) sum.insert(value ^ a.mex());
  return sum;
}

// Lets the sums take any number of components from `kinds` connected posets of one size and one
// option set. There are C(kinds + k - 1, k) ways to take k of them.
void admit_components(std::vector<CountsBySet>& sums, std::size_t size, const NimberSet& options,
                      Count kinds) {
  // Downwards, so that no sum is extended twice.
  for (std::size_t base = sums.size() - size; base-- > 0;) {
    for (const auto& [base_options, count] : sums[base]) {
      NimberSet extended = base_options;
      Count ways = 1;
      for (std::size_t k = 1; base + k * size < sums.size(); ++k) {
        extended = options_of_disjoint_sum(extended, options);
        ways = checked_product(ways, kinds + k - 1) / k;
        Count& total = sums[base + k * size][extended];
        total = checked_sum(total, checked_product(count, ways));
      }
    }
  }
}

void check_disconnected_counts(std::size_t size, const SizeSummary& found, CountsBySet implied) {
  for (const auto& [set, counts] : found.by_option_set) implied.try_emplace(set, 0);
  for (const auto& [set, expected] : implied) {
    const auto row = found.by_option_set.find(set);
    const PosetCounts counts = row == found.by_option_set.end() ? PosetCounts{} : row->second;
    if (counts.posets - counts.connected == expected) continue;
    throw CheckError(
        fmt::format("n = {}, option set {}: the table has {} disconnected posets, but its "
                    "connected counts at smaller sizes give {}",
                    size, to_string(set), counts.posets - counts.connected, expected));
  }
}

void check_total(std::size_t size, std::string_view what, Count found, std::string_view sequence,
                 std::string_view published) {
  if (fmt::to_string(found) == published) return;
  throw CheckError(fmt::format("n = {}: the table has {} {}, but OEIS {} has {}", size, found, what,
                               sequence, published));
}

}  // namespace

bool is_meant_as_complete(const CensusSummary& summary) {
  if (summary.sizes.empty()) return false;
  const std::size_t largest = summary.sizes.rbegin()->first;
  if (largest >= known_posets.size() || summary.sizes.size() != largest + 1) return false;
  std::size_t differing = 0;
  for (const auto& [size, counts] : summary.sizes) {
    if (counts.all.posets != known_posets[size]) ++differing;
  }
  return differing == 0 || 2 * differing < largest;
}

std::vector<CountsBySet> implied_disconnected_counts(const CensusSummary& summary) {
  std::vector<CountsBySet> sums(summary.sizes.rbegin()->first + 1);
  std::vector<CountsBySet> disconnected(sums.size());
  sums[0][NimberSet()] = 1;
  for (const auto& [size, counts] : summary.sizes) {
    if (size == 0) continue;
    disconnected[size] = sums[size];  // so far every component is smaller
    for (const auto& [set, row] : counts.by_option_set) {
      if (row.connected != 0) admit_components(sums, size, set, row.connected);
    }
  }
  return disconnected;
}

void check_complete_census(const CensusSummary& summary) {
  const std::vector<CountsBySet> implied = implied_disconnected_counts(summary);
  for (const auto& [size, counts] : summary.sizes) {
    check_disconnected_counts(size, counts, implied[size]);
    check_total(size, "posets", counts.all.posets, "A000112", fmt::to_string(known_posets[size]));
    check_total(size, "connected posets", counts.all.connected, "A000608",
                fmt::to_string(known_connected_posets[size]));
    if (!summary.labelled) continue;
    check_total(size, "labelled posets", counts.all.labelled, "A001035",
                known_labelled_posets[size]);
  }
}

void check_examples(const CensusTable& table) {
  std::vector<NimberSet> solved(table.rows.size());
  tbb::parallel_for(std::size_t{0}, solved.size(), [&](std::size_t i) {
    const CensusRow& row = table.rows[i];
    solved[i] =
        row.size <= max_small_size ? solve_plainly(row.example).option_set() : row.option_set;
  });
  for (std::size_t i = 0; i < solved.size(); ++i) {
    const CensusRow& row = table.rows[i];
    if (solved[i] == row.option_set) continue;
    throw CheckError(fmt::format("n = {}, option set {}: the example has the option set {}",
                                 row.size, to_string(row.option_set), to_string(solved[i])));
  }
}

}  // namespace posetgame
