// Each property on bit masks, without allocation: a breakdown asks for billions of them.
#include "engine/poset/properties.hpp"

#include <algorithm>

namespace pg {
namespace {

using MaskPerElement = std::array<Mask, max_small_size>;

MaskPerElement comparability_graph(const SmallPoset& poset) {
  MaskPerElement neighbours{};
  for (int e = 0; e < poset.size; ++e) {
    neighbours[e] = poset.below[e];
    for (const int lower : members(poset.below[e])) neighbours[lower] |= bit(e);
  }
  return neighbours;
}

// A matching of elements to elements below them, grown by augmenting paths.
struct ChainLinks {
  const SmallPoset& poset;
  Mask unmatched = poset.elements();
  std::array<std::uint8_t, max_small_size> linked_from{};

  explicit ChainLinks(const SmallPoset& to_cover) : poset(to_cover) {
    for (int e = 0; e < poset.size; ++e) {
      Mask visited = 0;
      link(e, visited);
    }
  }

  bool link(int upper, Mask& visited) {
    if (const Mask free = poset.below[upper] & unmatched) {
      const int lower = highest(free);
      unmatched &= ~bit(lower);
      linked_from[lower] = upper;
      return true;
    }
    const Mask candidates = poset.below[upper] & ~visited;
    visited |= candidates;
    for (const int lower : members(candidates)) {
      if (link(linked_from[lower], visited)) {
        linked_from[lower] = upper;
        return true;
      }
    }
    return false;
  }
};

// Grows each pair {v, u} to the least module that holds it, by adding the elements that tell v
// from a member. The pairs before it grew to the whole poset, so this one does too as soon as it
// takes in an element before u.
bool has_no_proper_module(const SmallPoset& poset) {
  const MaskPerElement neighbours = comparability_graph(poset);
  for (int v = 0; v < poset.size; ++v) {
    for (int u = v + 1; u < poset.size; ++u) {
      Mask module = bit(v) | bit(u);
      const Mask settled = first_elements(u) & ~bit(v);
      for (Mask done = bit(v); done != module && (module & settled) == 0;) {
        const int member = lowest(module & ~done);
        done |= bit(member);
        module |= (neighbours[v] ^ neighbours[member]) | (poset.below[v] ^ poset.below[member]);
      }
      if ((module & settled) == 0 && module != poset.elements()) return false;
    }
  }
  return true;
}

// The component of the first element of `among`, in the graph or, with flip = ~0, its complement.
Mask first_component(const MaskPerElement& neighbours, Mask among, Mask flip) {
  Mask reached = bit(lowest(among));
  for (Mask done = 0; done != reached && reached != among;) {
    const int e = lowest(reached & ~done);
    done |= bit(e);
    reached |= (neighbours[e] ^ flip) & among;
  }
  return reached;
}

// Whether disjoint and ordinal sums take `among` apart completely. An N has four elements.
bool splits_to_points(const MaskPerElement& neighbours, Mask among) {
  if (size_of(among) < 4) return true;
  Mask part = first_component(neighbours, among, 0);
  if (part == among) part = first_component(neighbours, among, ~Mask{0});
  return part != among && splits_to_points(neighbours, part) &&
         splits_to_points(neighbours, among & ~part);
}

// The last element of `among` is maximal there. An ideal lacks it, or has all that is below it.
int ideals_among(const SmallPoset& poset, Mask among) {
  int count = 1;
  while (among != 0) {
    const int last = highest(among);
    among ^= bit(last);
    count += ideals_among(poset, among & ~poset.below[last]);
  }
  return count;
}

}  // namespace

int minimal_count(const SmallPoset& poset) {
  return std::count(poset.below.begin(), poset.below.begin() + poset.size, 0);
}

int cover_count(const SmallPoset& poset) {
  int count = 0;
  for (int e = 0; e < poset.size; ++e) count += size_of(poset.lower_covers(e));
  return count;
}

int height_of(const SmallPoset& poset) {
  int layers = 0;
  for (Mask rest = poset.elements(); rest != 0; rest &= ~poset.maximal_among(rest)) ++layers;
  return layers;
}

// Dilworth: as many as the fewest chains that cover the poset. Each chain has one unmatched top.
int width_of(const SmallPoset& poset) { return size_of(ChainLinks(poset).unmatched); }

int maximal_count(const SmallPoset& poset) {
  return size_of(poset.maximal_among(poset.elements()));
}

int relation_count(const SmallPoset& poset) {
  int count = 0;
  for (int e = 0; e < poset.size; ++e) count += size_of(poset.below[e]);
  return count;
}

int ideal_count(const SmallPoset& poset) { return ideals_among(poset, poset.elements()); }

bool is_prime(const SmallPoset& poset) { return poset.size >= 4 && has_no_proper_module(poset); }

bool is_series_parallel(const SmallPoset& poset) {
  return splits_to_points(comparability_graph(poset), poset.elements());
}

// Peels layers from the top. All maximal chains are equally long when each layer is covered by
// the one before it alone, and no minimal element comes before the last layer.
bool is_graded(const SmallPoset& poset) {
  Mask rest = poset.elements();
  for (Mask layer = poset.maximal_among(rest); layer != rest;) {
    rest &= ~layer;
    const Mask next = poset.maximal_among(rest);
    for (const int e : members(layer)) {
      if (poset.below[e] == 0 || !is_subset(poset.lower_covers(e), next)) return false;
    }
    layer = next;
  }
  return true;
}

// A top and all meets make a finite lattice. A meet has the largest number among lower bounds.
bool is_lattice(const SmallPoset& poset) {
  if (poset.size == 0) return true;
  if (poset.below[poset.size - 1] != first_elements(poset.size - 1)) return false;
  for (int upper = 1; upper < poset.size; ++upper) {
    for (const int other : members(first_elements(upper) & ~poset.below[upper])) {
      const Mask bounds = poset.below[upper] & poset.below[other];
      if (bounds == 0) return false;
      const int meet = highest(bounds);
      if (bounds != (poset.below[meet] | bit(meet))) return false;
    }
  }
  return true;
}

// There are no two disjoint, unrelated 2-chains exactly when the rows are nested.
bool is_interval_order(const SmallPoset& poset) {
  for (int e = 1; e < poset.size; ++e) {
    for (int other = 0; other < e; ++other) {
      const Mask common = poset.below[e] & poset.below[other];
      if (common != poset.below[e] && common != poset.below[other]) return false;
    }
  }
  return true;
}

// It has one element of each of the fewest chains. Starting from their tops, an element that is
// above another cannot be in it, and gives way to the next one down its chain.
Mask highest_largest_antichain(const SmallPoset& poset) {
  const ChainLinks links(poset);
  MaskPerElement next_down{};
  for (const int e : members(poset.elements() & ~links.unmatched)) {
    next_down[links.linked_from[e]] = bit(e);
  }
  Mask antichain = links.unmatched;
  for (Mask before = 0; antichain != before;) {
    before = antichain;
    for (const int e : members(before & ~poset.minimal_among(before))) {
      antichain ^= bit(e) | next_down[e];
    }
  }
  return antichain;
}

// Each pass joins the principal down-sets that touch the component of element 0.
bool is_connected(const SmallPoset& poset) {
  Mask reached = poset.elements() & bit(0);
  for (Mask before = 0; reached != before && reached != poset.elements();) {
    before = reached;
    for (int e = 0; e < poset.size; ++e) {
      const Mask down_set = poset.below[e] | bit(e);
      if ((down_set & reached) != 0) reached |= down_set;
    }
  }
  return reached == poset.elements();
}

SmallPoset dual_of(const SmallPoset& poset) {
  SmallPoset dual = {poset.size};
  const int last = poset.size - 1;
  for (int e = 0; e <= last; ++e) {
    for (const int lower : members(poset.below[e])) dual.below[last - lower] |= bit(last - e);
  }
  return dual;
}

}  // namespace pg
