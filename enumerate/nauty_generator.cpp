#include "enumerate/nauty_generator.hpp"

#include <algorithm>
#include <set>
#include <utility>

#include "enumerate/tuning.hpp"

namespace pg {
namespace {

int last_row_size(const SmallPoset& poset) {
  return poset.size == 0 ? -1 : size_of(poset.below[poset.size - 1]);
}

// In ascending order as numbers.
void list_ideals(const SmallPoset& poset, std::vector<Mask>& ideals) {
  ideals = {0};
  for (int e = 0; e < poset.size; ++e) {
    for (std::size_t i = 0, earlier = ideals.size(); i < earlier; ++i) {
      if (is_subset(poset.below[e], ideals[i])) ideals.push_back(ideals[i] | bit(e));
    }
  }
}

// An invariant of the element e: the sizes of the down-sets and up-sets of those below it, mixed.
class Surroundings {
 public:
  explicit Surroundings(const SmallPoset& poset) : poset_(poset) {
    for (int upper = 0; upper < poset.size; ++upper) {
      for (int e = 0; e < max_small_size; ++e)
        above_[e] += (poset.below[upper] & singletons[e]) != 0 ? 1 : 0;
    }
  }

  std::uint32_t of(int e) const {
    std::uint32_t sum = 0;
    for (const int lower : members(poset_.below[e])) {
      const std::uint32_t mixed =
          (above_[lower] * 16 + size_of(poset_.below[lower]) + 1) * 0x9e37'79b9U;
      sum += mixed ^ mixed >> 15;
    }
    return sum;
  }

 private:
  const SmallPoset& poset_;
  std::array<std::uint16_t, max_small_size> above_{};
};

// By insertion, since g++ warns of std::sort's code for ranges longer than the array.
void sort_rows(SetArray& rows, int first, int end) {
  for (int e = first + 1; e < end; ++e) {
    for (int at = e; at > first && rows[at] < rows[at - 1]; --at) std::swap(rows[at], rows[at - 1]);
  }
}

}  // namespace

void NautyGenerator::load(const SmallPoset& poset) {
  nauty_.reset(poset.size);
  for (int e = 0; e < poset.size; ++e) {
    nauty_.set_colour(e, size_of(poset.below[e]));
    for (const int lower : members(poset.lower_covers(e))) nauty_.add_edge(lower, e);
  }
}

std::vector<Permutation> NautyGenerator::generators() {
  nauty_.find_automorphisms();
  std::vector<Permutation> result;
  for (std::size_t i = 0; i < nauty_.generator_count(); ++i) {
    SetArray images = singletons;
    std::transform(nauty_.generator(i).begin(), nauty_.generator(i).end(), images.begin(), bit);
    result.emplace_back(images);
  }
  return result;
}

std::uint64_t NautyGenerator::group_order(const SmallPoset& poset) {
  load(poset);
  nauty_.find_automorphisms();
  return nauty_.group_order().value();
}

SmallPoset NautyGenerator::canonical_form(const SmallPoset& poset) {
  load(poset);
  nauty_.find_canonical_order();
  const std::span<const int> order = nauty_.canonical_order();
  SetArray images = singletons;
  for (int e = 0; e < poset.size; ++e) images[order[e]] = bit(e);
  const Permutation relabel(images);
  SmallPoset result;
  for (const int e : order) result = result.with(relabel(poset.below[e]));
  return result;
}

// The least ideal of each orbit, among those as large as the last row that are not pruned.
std::vector<Mask> NautyGenerator::rows_up_to_symmetry(const SmallPoset& parent) {
  load(parent);
  const std::vector<Permutation> group = generators();
  const int least_size = last_row_size(parent);
  reached_.assign(bit(parent.size), false);
  std::vector<Mask> rows;
  std::vector<Mask> pending;
  list_ideals(parent, ideals_);
  for (const Mask ideal : ideals_) {
    if (reached_[ideal] || size_of(ideal) < least_size) continue;
    if (pruning_.prunes() && !pruning_.keeps_child(parent, ideal)) continue;
    rows.push_back(ideal);
    if (group.empty()) continue;
    pending = {ideal};
    while (!pending.empty()) {
      const Mask member = pending.back();
      pending.pop_back();
      if (reached_[member]) continue;
      reached_[member] = true;
      for (const Permutation& generator : group) pending.push_back(generator(member));
    }
  }
  return rows;
}

// The canonical last element has the largest row, then the largest invariant, and then comes last
// in nauty's order. Those with equal rows are in one orbit.
bool NautyGenerator::last_is_canonical(const SmallPoset& child) {
  const int last = child.size - 1;
  const int row_size = last_row_size(child);
  const Surroundings surroundings(child);
  const std::uint32_t own = surroundings.of(last);
  Mask rivals = bit(last);
  bool all_twins = true;
  for (int e = last - 1; e >= 0 && size_of(child.below[e]) == row_size; --e) {
    const std::uint32_t other = surroundings.of(e);
    if (other > own) return false;
    if (other < own) continue;
    rivals |= bit(e);
    all_twins = all_twins && child.below[e] == child.below[last];
  }
  if (all_twins) return true;
  load(child);
  for (const int e : members(rivals)) nauty_.set_colour(e, max_small_size);
  nauty_.find_canonical_order();
  return nauty_.orbits()[nauty_.canonical_order().back()] == nauty_.orbits()[last];
}

bool NautyGenerator::top_layer_is_least(const SmallPoset& poset) {
  if (poset.below[poset.size - 1] < poset.below[poset.size - 2]) return false;
  int base_size = 0;
  while (size_of(poset.below[base_size]) < last_row_size(poset)) ++base_size;
  if (const std::optional<bool> least = is_least_in_short_orbit(poset, base_size)) return *least;
  return no_image_is_less(poset, base_size, base_size, poset.below);
}

// Lists the sorted images of the top layer under the base's group, unless they are many.
std::optional<bool> NautyGenerator::is_least_in_short_orbit(const SmallPoset& poset,
                                                            int base_size) {
  SmallPoset base;
  while (base.size < base_size) base = base.with(poset.below[base.size]);
  if (std::exchange(base_, base) != base) {
    load(base);
    base_group_ = generators();
  }
  orbit_ = {poset.below};
  for (std::size_t i = 0; i < orbit_.size(); ++i) {
    if (orbit_.size() > tuning::longest_listed_orbit) return std::nullopt;
    for (const Permutation& generator : base_group_) {
      SetArray image = orbit_[i];
      for (int e = base_size; e < poset.size; ++e) image[e] = generator(image[e]);
      sort_rows(image, base_size, poset.size);
      if (image < poset.below) return false;
      if (std::find(orbit_.begin(), orbit_.end(), image) == orbit_.end()) orbit_.push_back(image);
    }
  }
  return true;
}

// `rows` is an image of the top layer that equals it before `position`. Each later row is moved
// through its orbit under the group that fixes the earlier ones, and takes the others along.
bool NautyGenerator::no_image_is_less(const SmallPoset& poset, int base_size, int position,
                                      const SetArray& rows) {
  if (position == poset.size) return true;
  SmallPoset matched;
  for (int e = 0; e < position; ++e) matched = matched.with(poset.below[e]);
  load(matched);
  for (int e = base_size; e < position; ++e) nauty_.set_colour(e, max_small_size + e);
  const std::vector<Permutation> stabiliser = generators();

  std::set<SetArray> continuations;
  for (int e = position; e < poset.size; ++e) {
    std::vector<SetArray> pending = {rows};
    std::swap(pending[0][position], pending[0][e]);
    std::set<Mask> orbit;
    while (!pending.empty()) {
      SetArray image = pending.back();
      pending.pop_back();
      if (!orbit.insert(image[position]).second) continue;
      if (image[position] < poset.below[position]) return false;
      for (const Permutation& generator : stabiliser) {
        SetArray& next = pending.emplace_back(image);
        for (int later = position; later < poset.size; ++later)
          next[later] = generator(next[later]);
      }
      if (image[position] == poset.below[position]) {
        sort_rows(image, position, poset.size);
        continuations.insert(image);
      }
    }
  }
  return std::all_of(continuations.begin(), continuations.end(), [&](const SetArray& image) {
    return no_image_is_less(poset, base_size, position + 1, image);
  });
}

std::vector<Mask> NautyGenerator::least_rows(const SmallPoset& parent, Rank least, Rank most) {
  std::vector<Mask> rows = rows_up_to_symmetry(parent);
  std::erase_if(rows, [&](Mask row) {
    if (rank_of(row) < least || rank_of(row) > most) return true;
    return size_of(row) == last_row_size(parent) && !top_layer_is_least(parent.with(row));
  });
  std::sort(rows.begin(), rows.end(), [](Mask a, Mask b) { return rank_of(a) < rank_of(b); });
  return rows;
}

void NautyGenerator::for_each_descendant(const SmallPoset& root, int size,
                                         const PosetVisitor& visit) {
  augment(root, true, size, visit);
}

void NautyGenerator::for_each_least_descendant(const SmallPoset& root, int size,
                                               const PosetVisitor& visit) {
  if (root.size == size) return visit(root);
  for (const Mask row : least_rows(root)) for_each_least_descendant(root.with(row), size, visit);
}

// An element with a larger down-set than all others is last in any order, and needs no test.
void NautyGenerator::augment(const SmallPoset& parent, bool in_root_layer, int size,
                             const PosetVisitor& visit) {
  if (parent.size == size) return visit(parent);
  const int tying_size = last_row_size(parent);
  for (const Mask row : rows_up_to_symmetry(parent)) {
    const SmallPoset child = parent.with(row);
    const bool ties = size_of(row) == tying_size;
    if (ties && !(in_root_layer ? top_layer_is_least(child) : last_is_canonical(child))) continue;
    augment(child, in_root_layer && ties, size, visit);
  }
}

}  // namespace pg
