// The open ideals that may be the next row: all of them, or those that keep a poset in its class.
#pragma once

#include <memory>

#include "enumerate/ideal_list.hpp"

namespace pg {

class RowList {
 public:
  // Has room for a poset of this size.
  explicit RowList(int poset_size);

  // Becomes a view of the whole list, which must stay as it is.
  void take_all(const IdealList& ideals);

  template <class Test>
  void keep_if(const Test& test) {
    int kept = 0;
    for (int i = 0; i < size_; ++i) {
      kept_ranks_[kept] = ranks_[i];
      kept_places_[kept] = places_[i];
      kept += test(ideal_of(ranks_[i])) ? 1 : 0;
    }
    kept_ranks_[kept] = max_rank;
    ranks_ = kept_ranks_.get();
    places_ = kept_places_.get();
    size_ = kept;
  }

  int size() const { return size_; }
  // They ascend, and max_rank follows the last.
  Rank rank(int index) const { return ranks_[index]; }
  Mask operator[](int index) const { return ideal_of(ranks_[index]); }
  // Each row's index among the open ideals.
  const IdealIndex* places() const { return places_; }

 private:
  const Rank* ranks_ = nullptr;
  const IdealIndex* places_ = nullptr;
  int size_ = 0;
  std::unique_ptr<Rank[]> kept_ranks_;
  std::unique_ptr<IdealIndex[]> kept_places_;
};

}  // namespace pg
