// A node's grandchildren as bit masks, found without visiting its children.
//
// A grandchild adds x over open ideal a, and then y either beside x, over open ideal b, or over
// x and b. Each mask belongs to one b, and its bit i stands for a = first + i.
#pragma once

#include <cstdint>
#include <vector>

#include "enumerate/orderly_tree.hpp"

namespace pg {

class Grandchildren {
 public:
  using Lanes = std::uint64_t;
  static constexpr int block_size = 64;

  // Finds those with a in [first, first + block_size), and says whether there are any.
  bool find(const OrderlyTree& tree, int first);

  // Both need b >= first.
  Lanes beside(int b) const { return beside_[b]; }
  // Meaningful only for those a that are subsets of b.
  Lanes over(int b) const { return over_[b]; }

 private:
  void drop_unpacked_rows();
  void drop_rows_moved_down_by(const Permutation& automorphism, Lanes lane);
  void drop_pairs_that_are_less_swapped();
  void test_pairs(int b, Lanes suspects, LeastImage test);
  Lanes lanes_through(int a) const;

  const OrderlyTree* tree_ = nullptr;
  int first_ = 0;
  Lanes tied_ = 0;
  std::vector<Lanes> beside_, over_;
  std::vector<std::uint16_t> index_of_ = std::vector<std::uint16_t>(bit(max_small_size - 2));
};

}  // namespace pg
