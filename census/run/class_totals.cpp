#include "census/run/class_totals.hpp"

#include "census/run/selection.hpp"
#include "enumerate/known_counts.hpp"
#include "enumerate/visit.hpp"

namespace pg {
namespace {

// Up to this size every poset is looked at, which shares no pruning or filter with the census.
constexpr int largest_plainly_counted = 7;
// A later size is counted if the generator makes no more posets than this at the size before.
constexpr std::uint64_t most_parents_counted = 100'000;

}  // namespace

std::vector<std::uint64_t> class_totals(const PosetClass& posets, Play play, int largest,
                                        const RunControl& control) {
  if (!posets.can_be_tested()) return {};
  const auto count = [&](const PosetClass& which, int size) {
    return count_posets({.size = size, .conditions = {which}, .play = play},
                        control.without_progress());
  };
  const PosetClass generated = Pruning(posets, 0).conditions();
  std::vector<std::uint64_t> totals;
  for (int size = 0; size <= std::min(largest, max_small_size); ++size) {
    if (const std::optional<std::uint64_t> known = known_count(posets, size, size)) {
      totals.push_back(*known);
    } else if (size <= largest_plainly_counted) {
      std::uint64_t& total = totals.emplace_back(0);
      for_each_poset(
          size, [&](const SmallPoset& poset) { total += posets.contains(poset, play) ? 1 : 0; });
    } else if (totals.back() <= most_parents_counted &&
               count(generated, size - 1) <= most_parents_counted) {
      totals.push_back(count(posets, size));
    } else {
      break;
    }
  }
  return totals;
}

}  // namespace pg
