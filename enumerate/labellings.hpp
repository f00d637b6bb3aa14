// The number n! / |Aut| of labellings of each grandchild in a block.
//
// The group's order is that of the twin swaps, which a table gives, times the number of other
// automorphisms, which is mostly 1.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "enumerate/grandchildren.hpp"

namespace pg {

class Labellings {
 public:
  // For grandchildren of this size.
  explicit Labellings(int size);

  // Those beside x and then those over it, each in the order of for_each.
  void list(const Grandchildren& block, std::uint64_t* labellings);

 private:
  void load(const Grandchildren& block);
  void divide_by_cosets(Form form, int b, std::uint64_t* of_row);
  std::uint32_t cosets_that_fix(int lane, Mask row) const;
  std::uint32_t all_cosets(int a, int b);

  Mask x_;
  std::vector<std::uint64_t> by_twins_;
  const Grandchildren* block_ = nullptr;
  // Of each lane's child.
  std::array<Mask, block_size> twins_{};
  std::array<std::span<const Permutation>, block_size> groups_{};
  Lanes symmetric_ = 0;
  std::vector<Lanes> tied_;  // by b
  std::vector<Permutation> found_;
};

}  // namespace pg
