// The independent generator, in which nauty settles every question of isomorphism.
//
// It is McKay's canonical augmentation: a parent gets a new maximal element over one ideal from
// each orbit of its group, and the child is kept if that element could be last in nauty's
// canonical order. Work units must not depend on that order, so the layers that reach into a
// unit's root are instead kept in their least labelling, which takes only nauty's groups.
#pragma once

#include <optional>
#include <utility>
#include <vector>

#include "engine/poset/nauty.hpp"
#include "engine/poset/small_poset.hpp"
#include "enumerate/ideal_list.hpp"
#include "enumerate/pruning.hpp"
#include "enumerate/symmetry.hpp"

namespace pg {

class NautyGenerator {
 public:
  explicit NautyGenerator(Pruning pruning = {}) : pruning_(std::move(pruning)) {}

  // The rows that extend a poset in its least labelling to others such, by ascending rank, between
  // two ranks.
  std::vector<Mask> least_rows(const SmallPoset& parent, Rank least = 0, Rank most = max_rank);

  // Each poset of `size` elements whose least labelling starts with `root`. With the empty root,
  // canonical augmentation does all the work.
  void for_each_descendant(const SmallPoset& root, int size, const PosetVisitor& visit);
  // The same in their least labellings, which is slower.
  void for_each_least_descendant(const SmallPoset& root, int size, const PosetVisitor& visit);

  std::uint64_t group_order(const SmallPoset& poset);
  // Relabelled in nauty's canonical order, in which down-set sizes ascend.
  SmallPoset canonical_form(const SmallPoset& poset);

 private:
  void load(const SmallPoset& poset);
  std::vector<Permutation> generators();
  std::vector<Mask> rows_up_to_symmetry(const SmallPoset& parent);
  bool last_is_canonical(const SmallPoset& child);
  bool top_layer_is_least(const SmallPoset& poset);
  std::optional<bool> is_least_in_short_orbit(const SmallPoset& poset, int base_size);
  bool no_image_is_less(const SmallPoset& poset, int base_size, int position, const SetArray& rows);
  void augment(const SmallPoset& parent, bool in_root_layer, int size, const PosetVisitor& visit);

  Pruning pruning_;
  Nauty nauty_;
  std::vector<bool> reached_;
  std::vector<Mask> ideals_;
  // The group of the last base asked about, which siblings share.
  SmallPoset base_;
  std::vector<Permutation> base_group_;
  std::vector<SetArray> orbit_;
};

}  // namespace pg
