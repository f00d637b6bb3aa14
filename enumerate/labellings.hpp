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

  void load(const Grandchildren& block);

  std::uint64_t of(Form form, int a, int b) {
    const int lane = a % block_size;
    const Mask row = block_->rows()[b] | (form == over ? x_ : 0);
    const Mask twins =
        (twins_[lane] & ~splits(row, twins_[lane])) | (form == beside && a == b ? x_ : 0);
    const Lanes tied = form == beside ? tied_[b] : 0;
    if (!has(symmetric_ | tied, lane)) [[likely]]
      return by_twins_[twins];
    return by_twins_[twins] / (has(tied, lane) ? all_cosets(a, b) : cosets_that_fix(lane, row));
  }

 private:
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
