#include "enumerate/least_image.hpp"

#include <algorithm>

namespace pg {
namespace {

// Applies to every set the swaps of twins that pack sets[e]. A bubble sort is stable, so it keeps
// the order within each twin class that is left.
void pack_along(SetArray& sets, int e, Mask twins) {
  while (const SmallSet pairs = gaps(sets[e], twins)) {
    for (SmallSet& set : sets) set = swap_pairs(set, pairs);
  }
}

}  // namespace

// `sets` has the image of each base element and then of each row of the layer, so that one
// relabelling moves both.
Standing LeastImage::test(const SmallPoset& poset, std::vector<Permutation>* automorphisms) {
  if (untied_) {
    if (const std::optional<Standing> standing = standing_without_ties(poset)) return *standing;
  }
  poset_ = &poset;
  automorphisms_ = automorphisms;
  standing_ = Standing::least;
  const Mask layer = poset.elements() & ~first_elements(base_size_);
  SetArray sets = singletons;
  for (int e = base_size_; e < poset.size; ++e) sets[e] = poset.below[e];
  if (!none_less(sets, base_size_, layer, twins_)) return standing_;
  for (const Permutation& automorphism : group_) {
    SetArray moved = sets;
    for (int e = 0; e < poset.size; ++e) moved[e] = automorphism(sets[e]);
    if (!none_less(moved, base_size_, layer, twins_)) return standing_;
  }
  return standing_;
}

// Until a tie, the only image to follow is the layer itself, and only the new rows can undercut it.
std::optional<Standing> LeastImage::standing_without_ties(const SmallPoset& poset) const {
  Mask twins = twins_;
  for (int position = base_size_; position < poset.size; ++position) {
    const Mask target = poset.below[position];
    for (int e = std::max(*untied_, position); e < poset.size; ++e) {
      if (e > position && poset.below[e] == poset.below[e - 1]) continue;
      const Mask image = packed(poset.below[e], twins);
      if (image < target) return position < poset.size - 1 ? Standing::barred : Standing::beaten;
      if (image == target && e > position) return std::nullopt;
    }
    twins &= ~splits(target, twins);
  }
  return Standing::least;
}

// The rows before `position` are matched, and `twins` are the swaps that still keep them.
bool LeastImage::none_less(const SetArray& sets, int position, Mask unplaced, Mask twins) {
  if (unplaced == 0) {
    if (automorphisms_ != nullptr) note_automorphism(sets);
    return true;
  }
  const Mask target = poset_->below[position];
  const int last = poset_->size - 1;
  for (const int e : members(unplaced)) {
    const Mask image = packed(sets[e], twins);
    if (image < target) {
      standing_ = position < last ? Standing::barred : Standing::beaten;
      return false;
    }
    if (image > target) continue;
    // Equal rows belong to twins, which keep their order.
    if (has(unplaced << 1, e) && sets[e] == sets[e - 1]) continue;
    if (e == last && position < last) standing_ = Standing::tied;
    places_[e] = bit(position);
    SetArray moved = sets;
    pack_along(moved, e, twins);
    if (!none_less(moved, position + 1, unplaced & ~bit(e), twins & ~splits(target, twins))) {
      return false;
    }
  }
  return true;
}

void LeastImage::note_automorphism(const SetArray& sets) {
  SetArray images = sets;
  for (int e = base_size_; e < poset_->size; ++e) images[e] = places_[e];
  if (images != singletons) automorphisms_->emplace_back(images);
}

}  // namespace pg
