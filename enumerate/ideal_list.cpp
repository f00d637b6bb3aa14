#include "enumerate/ideal_list.hpp"

#include <algorithm>
#include <cassert>

namespace pg {
bool precedes(const SmallPoset& a, const SmallPoset& b) {
  const auto [in_a, in_b] = std::mismatch(a.below.begin(), a.below.end(), b.below.begin());
  return in_a != a.below.end() && rank_of(*in_a) < rank_of(*in_b);
}

IdealList::IdealList(int poset_size)
    : ranks_(std::make_unique_for_overwrite<Rank[]>(bit(poset_size) + 1)),
      newest_(std::make_unique_for_overwrite<Rank[]>(bit(poset_size) / 2 + 1)) {
  ranks_[0] = rank_of(0);
  ranks_[1] = max_rank;  // ends both lists, so that merging needs no bounds test
}

// An ideal of the child is one of the parent's, or one that holds the row plus the new element.
void IdealList::extend(const IdealList& parent, int row, int element) {
  const Rank* old = &parent.ranks_[row];
  Rank* const fresh = newest_.get();
  const int old_count = parent.size_ - row;
  const Mask required = parent[row];
  int fresh_count = 0;
  for (int i = 0; i < old_count; ++i) {
    fresh[fresh_count] = old[i] + rank_of_element(element);
    fresh_count += is_subset(required, old[i]) ? 1 : 0;
  }
  fresh[fresh_count] = max_rank;

  const int count = old_count + fresh_count;
  Rank* const merged = ranks_.get();
  for (int i = 0, taken = 0; i < count; ++i) {
    const Rank from_old = old[i - taken];
    const Rank from_fresh = fresh[taken];
    merged[i] = std::min(from_old, from_fresh);
    taken += from_fresh < from_old ? 1 : 0;
  }
  merged[count] = max_rank;
  size_ = count;
  newest_count_ = fresh_count;
}

int IdealList::extended_size(int row) const {
  const Mask required = (*this)[row];
  int count = size_ - row;
  for (int i = row; i < size_; ++i) count += is_subset(required, ranks_[i]) ? 1 : 0;
  return count;
}

int IdealList::index_of(Mask ideal) const {
  const Rank* const found = std::lower_bound(&ranks_[0], &ranks_[size_], rank_of(ideal));
  assert(*found == rank_of(ideal));
  return static_cast<int>(found - &ranks_[0]);
}

}  // namespace pg
