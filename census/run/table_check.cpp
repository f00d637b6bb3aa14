// A poset is a multiset of connected ones, and by Corollary 1 the option set of a disjoint sum
// depends only on those of its parts. So the whole table is the Euler transform of its connected
// counts, taken over option sets as well as sizes.
#include "census/run/table_check.hpp"

#include <fmt/format.h>
#include <tbb/parallel_for.h>

#include <algorithm>
#include <map>

#include "census/own_totals.hpp"
#include "census/run/class_totals.hpp"
#include "engine/solve/mask_solver.hpp"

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

struct SizeTotals : PosetCounts {
  std::map<Mask, PosetCounts> by_set;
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
    const PosetCounts counts = row == found.by_set.end() ? PosetCounts{} : row->second;
    if (counts.posets - counts.connected == expected) continue;
    throw IncompleteCensus(fmt::format(
        "n = {}, option set {}: the table has {} disconnected posets, but its "
        "connected counts at smaller sizes give {}",
        size, to_string(NimberSet::from_bits(set)), counts.posets - counts.connected, expected));
  }
}

void check_total(std::size_t size, std::string_view what, Count found,
                 const std::optional<Sequence>& known) {
  if (!known || size >= known->terms.size() || found == known->terms[size]) return;
  throw IncompleteCensus(fmt::format("n = {}: the table has {} {}, but OEIS {} has {}", size, found,
                                     what, known->name, known->terms[size]));
}

// Whether a disjoint sum is in the class exactly when its parts are.
bool is_closed_under_sums(const PosetClass& posets) {
  const auto is_closed = [](const PosetClass::Bound& bound) {
    return bound.property == Property::series_parallel
               ? bound.range.contains(1) && !bound.range.contains(0)
               : bound.property == Property::height && bound.range.contains(0) &&
                     bound.excluded.empty();
  };
  return !posets.connected() &&
         std::all_of(posets.bounds().begin(), posets.bounds().end(), is_closed);
}

// The rows of all posets, split by a property, hold those of each known class by that property.
void check_classes_within(const CensusTable& table) {
  if (table.where.has_conditions() || table.rows.empty()) return;
  for (const auto& [posets, totals] : known_classes()) {
    if (posets.bounds().size() != 1 || posets.connected()) continue;
    const PosetClass::Bound& bound = posets.bounds().front();
    const auto column = std::ranges::find(table.by, bound.property);
    if (column == table.by.end()) continue;
    std::vector<PosetCounts> sizes(table.rows.back().size + 1);
    for (const CensusRow& row : table.rows) {
      if (bound.range.contains(row.properties[column - table.by.begin()])) sizes[row.size].add(row);
    }
    const std::string what = "posets with " + posets.text();
    for (std::size_t size = 0; size < sizes.size(); ++size) {
      check_total(size, what, sizes[size].posets, totals.posets);
      check_total(size, "connected " + what, sizes[size].connected, totals.connected);
      if (table.labelled)
        check_total(size, "labelled " + what, sizes[size].labelled, totals.labelled);
    }
  }
}

void check_counts(const CensusTable& table, std::span<const std::uint64_t> totals) {
  const std::vector<SizeTotals> sizes = totals_by_size(table);
  const CountChecks checks = count_checks(table);
  std::vector<CountsBySet> sums(sizes.size());
  for (std::size_t size = 0; size < sizes.size(); ++size) {
    const SizeTotals& found = sizes[size];
    // So far every component is smaller.
    if (checks.disconnected) check_disconnected_counts(size, found, sums[size]);
    check_total(size, "posets", found.posets, checks.totals.posets);
    check_total(size, "connected posets", found.connected, checks.totals.connected);
    check_total(size, "labelled posets", found.labelled, checks.totals.labelled);
    if (size < totals.size() && found.posets != totals[size]) {
      throw IncompleteCensus(fmt::format("n = {}: the table has {} posets, but the class has {}",
                                         size, found.posets, totals[size]));
    }
    if (!checks.disconnected) continue;
    if (size == 0) {
      sums[0][0] = 1;
      continue;
    }
    for (const auto& [set, row] : found.by_set) {
      if (row.connected != 0) admit_components(sums, size, set, row.connected);
    }
  }
}

SmallPoset small_poset_of(const Example& example) {
  const auto* const generated = std::get_if<SmallPoset>(&example);
  return generated != nullptr ? *generated : SmallPoset::of(to_poset(example));
}

// What is wrong with the row's example; empty if nothing is.
std::string fault_of_example(const CensusTable& table, const CensusRow& row) {
  if (row.size > max_small_size) return {};
  const SmallPoset example = small_poset_of(row.example);
  const bool in_class = table.where.can_be_tested()
                            ? table.where.contains(example, table.play)
                            : table.where.without_plugins().contains(example, table.play);
  if (!in_class) return "does not have " + table.where.text();
  for (std::size_t k = 0; k < table.by.size(); ++k) {
    const Property& property = table.by[k];
    if (!property.can_be_computed()) continue;
    const PropertyValue value = property_value(property, example, table.play);
    if (value == row.properties[k]) continue;
    return fmt::format("has {}={}, but its row has {}", name_of(property),
                       property_text(property, value), property_text(property, row.properties[k]));
  }
  const Mask options = play(example, table.play).options;
  if (row.option_set.bits() == options) return {};
  return "has the option set " + to_string(NimberSet::from_bits(options));
}

void check_examples(const CensusTable& table, const RunControl& control) {
  std::vector<std::uint8_t> sound(table.rows.size());
  tbb::parallel_for(std::size_t{0}, sound.size(), [&](std::size_t i) {
    control.throw_if_stopped();
    sound[i] = fault_of_example(table, table.rows[i]).empty() ? 1 : 0;
  });
  const auto first_unsound = std::find(sound.begin(), sound.end(), 0);
  if (first_unsound == sound.end()) return;
  const CensusRow& row = table.rows[first_unsound - sound.begin()];
  throw CheckError(fmt::format("n = {}, option set {}: the example {}", row.size,
                               to_string(row.option_set), fault_of_example(table, row)));
}

}  // namespace

std::vector<std::uint64_t> expected_totals(const CensusTable& table, const RunControl& control) {
  if (table.rows.empty() || table.rows.back().size > max_small_size) return {};
  return class_totals(table.where, table.play, static_cast<int>(table.rows.back().size), control);
}

Coverage apparent_coverage(const CensusTable& table, std::span<const std::uint64_t> totals) {
  if (!table.totals.empty()) return Coverage::all_posets;
  const std::vector<SizeTotals> sizes = totals_by_size(table);
  if (sizes.empty() || sizes.size() > max_small_size + 1) return Coverage::some_posets;
  int compared = 0;
  int differing = 0;
  for (std::size_t size = 0; size < sizes.size(); ++size) {
    const bool known = size < totals.size();
    if (known && totals[size] == 0 && sizes[size].posets == 0) continue;
    // A later size that is missing may be a lost row.
    if (sizes[size].posets == 0 && compared == 0) return Coverage::some_posets;
    if (!known) continue;
    ++compared;
    if (sizes[size].posets != totals[size]) ++differing;
  }
  const bool nearly_all = compared > 0 && (differing == 0 || 2 * differing < compared - 1);
  return nearly_all ? Coverage::all_posets : Coverage::some_posets;
}

CountChecks count_checks(const CensusTable& table) {
  CountChecks checks = {known_totals(table.where),
                        table.play == Play::normal && is_closed_under_sums(table.where)};
  if (!table.labelled) checks.totals.labelled.reset();
  return checks;
}

void check_table(const CensusTable& table, Coverage coverage, const RunControl& control) {
  std::vector<std::uint64_t> totals;
  if (coverage == Coverage::all_posets) totals = expected_totals(table, control);
  check_table(table, coverage, totals, control);
}

void check_table(const CensusTable& table, Coverage coverage, std::span<const std::uint64_t> totals,
                 const RunControl& control) {
  control.run([&] { check_examples(table, control); });
  if (coverage != Coverage::all_posets) return;
  if (!table.totals.empty()) {
    const std::string fault = fault_in_own_totals(table);
    if (!fault.empty()) throw IncompleteCensus("the table is damaged: " + fault);
  }
  check_counts(table, totals);
  check_classes_within(table);
}

}  // namespace pg
