// The independent generator, in which nauty settles every question of isomorphism.
//
// It is McKay's canonical augmentation: a parent gets a new maximal element over one ideal from
// each orbit of its group, and the child is kept if that element could be last in nauty's
// canonical order. Work units must not depend on that order, so the layers that reach into a
// unit's root are instead kept in their least labelling, which takes only nauty's groups.
#pragma once

#include <functional>
#include <vector>

#include "engine/poset/nauty.hpp"
#include "engine/poset/small_poset.hpp"
#include "enumerate/symmetry.hpp"

namespace pg {

class NautyGenerator {
 public:
  // The rows that extend a poset in its least labelling to others such, by ascending rank.
  std::vector<Mask> least_rows(const SmallPoset& parent);

  // Calls visit() for each poset of `size` elements whose least labelling starts with `root`,
  // until it returns false. With the empty root, canonical augmentation does all the work.
  bool for_each_descendant(const SmallPoset& root, int size,
                           const std::function<bool(const SmallPoset&)>& visit);

  std::uint64_t group_order(const SmallPoset& poset);
  // Relabelled in nauty's canonical order, in which down-set sizes ascend.
  SmallPoset canonical_form(const SmallPoset& poset);

 private:
  void load(const SmallPoset& poset);
  std::vector<Permutation> generators();
  std::vector<Mask> rows_up_to_symmetry(const SmallPoset& parent);
  bool last_is_canonical(const SmallPoset& child);
  bool top_layer_is_least(const SmallPoset& poset);
  bool no_image_is_less(const SmallPoset& poset, int base_size, int position, const SetArray& rows);
  bool augment(const SmallPoset& parent, bool in_root_layer, int size,
               const std::function<bool(const SmallPoset&)>& visit);

  Nauty nauty_;
  std::vector<bool> reached_;
};

}  // namespace pg
