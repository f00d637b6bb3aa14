// Which grandchildren of a block are disconnected.
//
// x and y connect the poset if a and b together meet every component of the node, and either meet a
// common one or y is over x.
#pragma once

#include <array>
#include <span>

#include "census/kernel/solved_tree.hpp"
#include "enumerate/grandchildren.hpp"

namespace pg {

class Connectivity {
 public:
  Connectivity(const SolvedTree& node, const Grandchildren& block)
      : components_(node.components()), rows_(block.rows()) {
    if (components_.size() == 1 && rows_[block.first()] != 0) components_ = {};
    all_connected_ = components_.empty() && node.poset().size > 0;
    for (std::size_t c = 0; c < components_.size(); ++c) {
      Lanes missing = 0;
      for (int lane = block_size - 1; lane >= 0; --lane) {
        missing = 2 * missing + ((rows_[block.first() + lane] & components_[c]) == 0 ? 1 : 0);
      }
      missing_[c] = missing;
    }
  }

  bool all_connected() const { return all_connected_; }

  // Meaningful for the lanes that are grandchildren.
  RowMasks disconnected(int b) const {
    Lanes leave_one_out = 0;
    Lanes share_none = all_connected_ ? 0 : ~Lanes{0};
    for (std::size_t c = 0; c < components_.size(); ++c) {
      const Lanes met = (rows_[b] & components_[c]) != 0 ? ~Lanes{0} : 0;
      leave_one_out |= missing_[c] & ~met;
      share_none &= missing_[c] | ~met;
    }
    return {leave_one_out | share_none, leave_one_out};
  }

  // Calls visit(form, place), with each one's place among the grandchildren of its form.
  template <class Visit>
  void for_each_disconnected(const Grandchildren& block, const Visit& visit) const {
    if (all_connected_) return;
    std::array<std::size_t, forms.size()> before{};
    for (int b = block.first(); b < block.row_count(); ++b) {
      const RowMasks apart = disconnected(b);
      for (const Form form : forms) {
        const Lanes lanes = block.masks(b)[form];
        for (const int lane : members(lanes & apart[form])) {
          visit(form, before[form] + size_of(lanes & first_elements(lane)));
        }
        before[form] += size_of(lanes);
      }
    }
  }

 private:
  std::span<const SmallSet> components_;
  const SmallSet* rows_;
  bool all_connected_;
  std::array<Lanes, max_grandparent_size> missing_;  // the a's that miss each component
};

}  // namespace pg
