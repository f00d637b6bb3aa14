#include "census/count/plain_counter.hpp"

#include "engine/poset/properties.hpp"
#include "enumerate/ideal_list.hpp"

namespace pg {

PlainCounter::PlainCounter(const CensusJob& job, int size)
    : by_(job.by),
      where_(job.where),
      play_(job.play),
      labelled_(job.labelled),
      size_(size),
      nauty_(Pruning(job.where, size)),
      solver_(job.play) {
  for (int factor = 2; factor <= size; ++factor) labellings_ *= factor;
}

void PlainCounter::count_below(const SmallPoset& root, const RunControl& control) {
  nauty_.for_each_descendant(root, size_, [&](const SmallPoset& poset) {
    control.throw_if_stopped();
    if (where_.contains(poset, play_)) count(poset);
  });
}

void PlainCounter::count(const SmallPoset& poset) {
  values_.clear();
  for (const Property& property : by_) values_.push_back(property_value(property, poset, play_));
  Counts& counts = counts_[values_][solver_.solve(poset).options];
  if (counts.posets++ == 0 || precedes(poset, counts.example)) counts.example = poset;
  if (is_connected(poset)) ++counts.connected;
  if (labelled_) counts.labelled += labellings_ / nauty_.group_order(poset);
}

CensusRows PlainCounter::take_rows() {
  CensusRows rows;
  for (const auto& [values, by_set] : counts_) {
    for (const auto& [set, counts] : by_set) {
      rows.push_back({{static_cast<std::size_t>(size_), values, NimberSet::from_bits(set)},
                      {counts.posets, counts.connected, counts.labelled, counts.example}});
    }
  }
  counts_.clear();
  return rows;
}

}  // namespace pg
