#include "census/tally.hpp"

#include <algorithm>
#include <bit>

#include "enumerate/ideal_list.hpp"

namespace pg {
namespace {

template <class Count>
void add_exactly(Count& sum, Count term) {
  if (__builtin_add_overflow(sum, term, &sum)) throw CheckError("a count has overflowed");
}

}  // namespace

std::size_t Tally::Hash::operator()(const RowKey& key) const noexcept {
  constexpr std::uint64_t odd = 0x9e3779b97f4a7c15;
  const auto words = std::bit_cast<std::array<std::uint32_t, 3>>(key);
  return ((words[0] * odd + words[1]) * odd + words[2]) * odd;
}

void Tally::add(const RowKey& key, const RowCounts& counts) {
  add_exactly(posets_, counts.posets);
  const auto [place, is_new] = rows_.try_emplace(key, counts);
  if (is_new) return;
  RowCounts& row = place->second;
  add_exactly(row.posets, counts.posets);
  add_exactly(row.connected, counts.connected);
  add_exactly(row.labelled, counts.labelled);
  if (precedes(counts.example, row.example)) row.example = counts.example;
}

void Tally::add(const TallyRows& rows) {
  for (const auto& [key, counts] : rows) add(key, counts);
}

TallyRows Tally::rows() const {
  TallyRows rows(rows_.begin(), rows_.end());
  std::sort(rows.begin(), rows.end(),
            [](const auto& a, const auto& b) { return a.first < b.first; });
  return rows;
}

}  // namespace pg
