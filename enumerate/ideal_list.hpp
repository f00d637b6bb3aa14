// The order on rows, and the list of the rows that may come next.
//
// Element e's row is the set of elements below it. Rows are ranked by size, then as binary
// numbers. Generation adds rows of ascending rank, so the next row is an ideal that ranks no
// lower than the last row: an open ideal.
#pragma once

#include <cstdint>
#include <memory>
#include <span>

#include "engine/poset/small_poset.hpp"

namespace pg {

// An ideal's size in the high half and its members in the low half.
using Rank = std::uint32_t;

inline constexpr Rank max_rank = ~Rank{0};  // above that of every ideal

constexpr Rank rank_of(Mask ideal) { return size_of(ideal) << 16 | ideal; }
// What an ideal's rank gains with this element.
constexpr Rank rank_of_element(int e) { return Rank{1} << 16 | bit(e); }
constexpr Mask ideal_of(Rank rank) { return rank & 0xffff; }
constexpr int size_of_rank(Rank rank) { return static_cast<int>(rank >> 16); }

// The place of an open ideal in its list. A node of 15 elements has at most 2^15.
using IdealIndex = std::uint16_t;

// Compares two posets of one size row by row: the order in which they are generated.
bool precedes(const SmallPoset& a, const SmallPoset& b);

// The open ideals of a poset by ascending rank. The first is the last row; the last is everything.
class IdealList {
 public:
  // Has room for a poset of this size, and starts as the list of the empty poset.
  explicit IdealList(int poset_size);

  // Becomes the list of the child that adds `element` over parent[row].
  void extend(const IdealList& parent, int row, int element);
  // The size that extend() would give.
  int extended_size(int row) const;

  int size() const { return size_; }
  Rank rank(int index) const { return ranks_[index]; }
  // Followed by max_rank.
  const Rank* ranks() const { return ranks_.get(); }
  Mask operator[](int index) const { return ideal_of(ranks_[index]); }
  int index_of(Mask ideal) const;
  // Those that hold the last element, by ascending rank.
  std::span<const Rank> newest() const { return {newest_.get(), newest_count_}; }

 private:
  std::unique_ptr<Rank[]> ranks_;
  std::unique_ptr<Rank[]> newest_;
  int size_ = 1;
  std::size_t newest_count_ = 0;
};

}  // namespace pg
