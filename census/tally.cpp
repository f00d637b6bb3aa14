#include "census/tally.hpp"

#include <tbb/parallel_sort.h>

#include "enumerate/ideal_list.hpp"

namespace pg {
namespace {

template <class Number>
void add_exactly(Number& sum, Number term) {
  if (__builtin_add_overflow(sum, term, &sum)) throw CheckError("a count has overflowed");
}

bool is_better_example(const Example& offered, const Example& kept) {
  const auto* const a = std::get_if<SmallPoset>(&offered);
  const auto* const b = std::get_if<SmallPoset>(&kept);
  return a != nullptr && b != nullptr && precedes(*a, *b);
}

}  // namespace

std::size_t Tally::Hash::operator()(const RowKey& key) const noexcept {
  constexpr std::uint64_t odd = 0x9e3779b97f4a7c15;
  std::uint64_t hash = key.size;
  for (const PropertyValue value : key.properties) hash = (hash ^ hash >> 32) * odd + value;
  for (const std::uint64_t word : key.option_set.words()) hash = hash * odd + word;
  return hash * odd;
}

void Tally::add(const RowKey& key, const RowCounts& counts) {
  Stripe& stripe = stripes_[stripe_of(key)];
  const std::lock_guard<std::mutex> lock(stripe.lock.mutex);
  add_exactly(stripe.posets, counts.posets);
  const auto [place, is_new] = stripe.rows.try_emplace(key, counts);
  if (is_new) return;
  RowCounts& row = place->second;
  add_exactly(row.posets, counts.posets);
  add_exactly(row.connected, counts.connected);
  add_exactly(row.labelled, counts.labelled);
  if (is_better_example(counts.example, row.example)) row.example = counts.example;
}

void Tally::add(const CensusRows& rows) {
  for (const CensusRow& row : rows) add(row, row);
}

std::uint64_t Tally::posets() const {
  std::uint64_t total = 0;
  for (const Stripe& stripe : stripes_) add_exactly(total, stripe.posets);
  return total;
}

std::vector<const Tally::Entry*> Tally::entries() const {
  std::vector<const Entry*> all;
  for (const Stripe& stripe : stripes_) {
    for (const Entry& entry : stripe.rows) all.push_back(&entry);
  }
  // Isolated, since the caller may be a serial stage of a pipeline.
  tbb::this_task_arena::isolate([&] {
    tbb::parallel_sort(all, [](const Entry* a, const Entry* b) { return a->first < b->first; });
  });
  return all;
}

CensusRows Tally::take_rows() {
  const std::vector<const Entry*> sorted = entries();
  CensusRows rows;
  rows.reserve(sorted.size());
  for (const Entry* const entry : sorted) rows.push_back({entry->first, entry->second});
  *this = {};
  return rows;
}

}  // namespace pg
