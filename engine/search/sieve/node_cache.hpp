// Lists that belong to a pair of remainders, for one thread. It forgets them all when it is full.
#pragma once

#include <algorithm>
#include <bit>
#include <span>

#include "engine/search/downset_index.hpp"

namespace pg {

template <class Item>
class NodeCache {
 public:
  using NodeId = DownsetIndex::NodeId;

  NodeCache(Budget& budget, std::size_t items, std::size_t lists)
      : items_(budget, items),
        entries_(budget, std::bit_ceil(lists + 2)),
        shift_(32 - std::countr_zero(entries_.size())) {}

  // The list is good until the next call. If it is not kept, fill(items) writes at most `most`
  // items and returns their number. `first` is not the empty remainder.
  template <class Fill>
  std::span<const Item> list(NodeId first, NodeId second, std::size_t most, Fill fill) {
    Entry& entry = entries_[(first * 0x9e37'79b9U + second) * 0x85eb'ca6bU >> shift_];
    if (entry.first != first || entry.second != second) [[unlikely]] {
      if (used_ + most > items_.size()) {
        std::fill(entries_.begin(), entries_.end(), Entry{});
        used_ = 0;
      }
      entry = {first, second, used_, static_cast<std::uint32_t>(fill(&items_[used_]))};
      used_ += entry.size;
    }
    return {&items_[entry.start], entry.size};
  }

 private:
  struct Entry {
    NodeId first;
    NodeId second;
    std::uint32_t start;
    std::uint32_t size;
  };

  ZeroedArray<Item> items_;
  ZeroedArray<Entry> entries_;  // direct-mapped: a clash only costs filling a list again
  int shift_;
  std::uint32_t used_ = 0;
};

}  // namespace pg
