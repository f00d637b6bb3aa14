// A poset is a multiset of connected ones, and by Corollary 1 the option set of a disjoint sum
// depends only on those of its parts. So the whole table is the Euler transform of its connected
// counts, taken over option sets as well as sizes.
#include "census/table_check.hpp"

#include <fmt/format.h>
#include <tbb/parallel_for.h>

#include <map>

#include "engine/solve/mask_solver.hpp"
#include "enumerate/known_counts.hpp"

namespace pg {
namespace {

// A complete census has at most 16 elements, so its option sets are masks.
using CountsBySet = std::map<Mask, Count>;

// (A + B)* = {a xor G(B) : a in A*} with {G(A) xor b : b in B*}.
Mask options_of_disjoint_sum(Mask a, Mask b) {
  Mask sum = 0;
  for (const int value : members(a)) sum |= bit(value ^ std::countr_one(b));
  for (const int value : members(b)) sum |= bit(value ^ std::countr_one(a));
  return sum;
}

// Lets the sums take any number of components from `kinds` connected posets of one size and one
// option set. There are C(kinds + k - 1, k) ways to take k of them.
void admit_components(std::vector<CountsBySet>& sums, std::size_t size, Mask options, Count kinds) {
  // Downwards, so that no sum is extended twice.
  for (std::size_t base = sums.size() - size; base-- > 0;) {
    for (const auto& [base_options, count] : sums[base]) {
      Mask extended = base_options;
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

struct Totals {
  Count posets = 0;
  Count connected = 0;
  Count labelled = 0;

  void add(const CensusRow& row) {
    posets = checked_sum(posets, row.posets);
    connected = checked_sum(connected, row.connected);
    labelled = checked_sum(labelled, row.labelled);
  }
};

struct SizeTotals : Totals {
  std::map<Mask, Totals> by_set;
};

// For each size from 0 to the largest.
std::vector<SizeTotals> totals_by_size(const CensusTable& table) {
  std::vector<SizeTotals> sizes(table.rows.empty() ? 0 : table.rows.back().size + 1);
  for (const CensusRow& row : table.rows) {
    sizes[row.size].add(row);
    if (row.size <= max_small_size) sizes[row.size].by_set[row.option_set.bits().value()].add(row);
  }
  return sizes;
}

void check_disconnected_counts(std::size_t size, const SizeTotals& found, CountsBySet implied) {
  for (const auto& [set, counts] : found.by_set) implied.try_emplace(set, 0);
  for (const auto& [set, expected] : implied) {
    const auto row = found.by_set.find(set);
    const Totals counts = row == found.by_set.end() ? Totals{} : row->second;
    if (counts.posets - counts.connected == expected) continue;
    throw IncompleteCensus(fmt::format(
        "n = {}, option set {}: the table has {} disconnected posets, but its "
        "connected counts at smaller sizes give {}",
        size, to_string(NimberSet::from_bits(set)), counts.posets - counts.connected, expected));
  }
}

void check_total(std::size_t size, std::string_view what, Count found, std::string_view sequence,
                 std::string_view published) {
  if (fmt::to_string(found) == published) return;
  throw IncompleteCensus(fmt::format("n = {}: the table has {} {}, but OEIS {} has {}", size, found,
                                     what, sequence, published));
}

void check_counts(const CensusTable& table) {
  const std::vector<SizeTotals> sizes = totals_by_size(table);
  if (sizes.empty()) throw IncompleteCensus("the table has no rows");
  std::vector<CountsBySet> sums(sizes.size());
  for (std::size_t size = 0; size < sizes.size(); ++size) {
    const SizeTotals& found = sizes[size];
    check_disconnected_counts(size, found, sums[size]);  // so far every component is smaller
    check_total(size, "posets", found.posets, "A000112", fmt::to_string(known_posets.at(size)));
    check_total(size, "connected posets", found.connected, "A000608",
                fmt::to_string(known_connected_posets[size]));
    if (table.labelled) {
      check_total(size, "labelled posets", found.labelled, "A001035", known_labelled_posets[size]);
    }
    if (size == 0) {
      sums[0][0] = 1;
      continue;
    }
    for (const auto& [set, row] : found.by_set) {
      if (row.connected != 0) admit_components(sums, size, set, row.connected);
    }
  }
}

Mask options_of(const Example& example) {
  const auto* const generated = std::get_if<SmallPoset>(&example);
  return play(generated != nullptr ? *generated : SmallPoset::of(to_poset(example))).options;
}

void check_examples(const CensusTable& table, const RunControl& control) {
  std::vector<Mask> solved(table.rows.size());
  tbb::parallel_for(std::size_t{0}, solved.size(), [&](std::size_t i) {
    control.throw_if_stopped();
    if (table.rows[i].size <= max_small_size) solved[i] = options_of(table.rows[i].example);
  });
  for (std::size_t i = 0; i < solved.size(); ++i) {
    const CensusRow& row = table.rows[i];
    if (row.size > max_small_size || row.option_set.bits() == solved[i]) continue;
    throw CheckError(fmt::format("n = {}, option set {}: the example has the option set {}",
                                 row.size, to_string(row.option_set),
                                 to_string(NimberSet::from_bits(solved[i]))));
  }
}

}  // namespace

Coverage apparent_coverage(const CensusTable& table) {
  const std::vector<SizeTotals> sizes = totals_by_size(table);
  if (sizes.empty() || sizes.size() > known_posets.size()) return Coverage::some_posets;
  std::size_t differing = 0;
  for (std::size_t size = 0; size < sizes.size(); ++size) {
    if (sizes[size].by_set.empty()) return Coverage::some_posets;
    if (sizes[size].posets != known_posets[size]) ++differing;
  }
  const bool nearly_all = differing == 0 || 2 * differing < sizes.size() - 1;
  return nearly_all ? Coverage::all_posets : Coverage::some_posets;
}

void check_table(const CensusTable& table, Coverage coverage, const RunControl& control) {
  control.run([&] { check_examples(table, control); });
  if (coverage == Coverage::all_posets) check_counts(table);
}

}  // namespace pg
