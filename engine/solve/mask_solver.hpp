// The game on a mask poset, straight from its definition: a mex at every down-set, and no theorem.
#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <vector>

#include "engine/poset/play_convention.hpp"
#include "engine/poset/small_poset.hpp"

namespace pg {

// P* of a small poset: the value v is bit v. No value above 15 is an option of 16 elements.
using OptionMask = std::uint16_t;

// Sets of values are masks too.
template <int Capacity>
struct MaskValues {
  std::array<std::uint8_t, Capacity> of_move{};
  Mask options = 0;
  Mask followers = 0;

  // These two are for normal play, or a poset that is not empty.
  int grundy() const { return std::countr_one(options); }
  bool weakly_canonical() const { return size_of(options) == grundy(); }
};

// The down-sets among the first elements are the same whatever comes after, so a poset that starts
// like the one before costs only the rest.
template <int Capacity>
class MaskSolver {
 public:
  explicit MaskSolver(Play play = Play::normal) { values_[0] = value_of_empty(play); }

  MaskValues<Capacity> solve(const MaskPoset<Capacity>& poset) {
    int shared = 0;
    while (shared < poset.size && shared < poset_.size &&
           poset.below[shared] == poset_.below[shared]) {
      ++shared;
    }
    pages_ = pages_before_[shared];
    for (poset_.size = shared; poset_.size < poset.size;) add_element(poset.below[poset_.size]);

    MaskValues<Capacity> result;
    for (int e = 0; e < poset.size; ++e) {
      result.of_move[e] = value(poset.elements() & kept_[e]);
      result.options |= bit(result.of_move[e]);
    }
    result.followers = followers_[poset.size];
    return result;
  }

 private:
  // Down-sets that agree in their high bits share a page of values, so that memory follows their
  // number and not 2^n.
  static constexpr int page_bits = Capacity <= max_small_size ? Capacity : 10;

  std::uint8_t& value(Mask down_set) {
    if constexpr (page_bits == Capacity) return values_[down_set];
    return values_[page_start_[down_set >> page_bits] + (down_set & first_elements(page_bits))];
  }

  void add_element(Mask row) {
    const int last = poset_.size++;
    poset_.below[last] = row;
    for (int e = 0; e < last; ++e) kept_[e] = (kept_[e] & ~bit(last)) | (~row >> e & 1) << last;
    kept_[last] = first_elements(last);
    last_page_ = 0;
    page_start_[0] = 0;
    // The poset without its last element is a follower too.
    followers_[last + 1] = followers_[last] | bit(value(first_elements(last)));
    solve_from(row | bit(last), first_elements(last) & ~row);
    pages_before_[last + 1] = pages_;
  }

  // Solves a down-set and those that add some of `free` to it. They ascend as numbers, so each
  // comes after all that it can move to.
  void solve_from(Mask down_set, Mask free) {
    Mask options = 0;
    for (const int e : members(down_set)) options |= bit(value(down_set & kept_[e]));
    if (page_bits < Capacity && down_set >> page_bits != last_page_)
      add_page(down_set >> page_bits);
    const int mex = value(down_set) = std::countr_one(options);
    if (down_set != poset_.elements()) followers_[poset_.size] |= bit(mex);
    for (const int e : members(free)) {
      solve_from(down_set | bit(e) | poset_.below[e], free & first_elements(e) & ~poset_.below[e]);
    }
  }

  void add_page(Mask page) {
    page_start_[last_page_ = page] = pages_++ << page_bits;
    if (values_.size() < pages_ << page_bits) values_.resize(pages_ << page_bits);
  }

  MaskPoset<Capacity> poset_;
  std::array<Mask, Capacity> kept_{};  // the move e takes a down-set D to D & kept_[e]
  // These two are by the number of elements.
  std::array<Mask, Capacity + 1> followers_{};
  std::array<std::uint32_t, Capacity + 1> pages_before_{1};
  std::vector<std::uint8_t> values_ = std::vector<std::uint8_t>(bit(page_bits));
  // Set only for the pages that exist.
  std::unique_ptr<std::uint32_t[]> page_start_ =
      std::make_unique_for_overwrite<std::uint32_t[]>(bit(Capacity - page_bits));
  std::uint32_t pages_ = 1;
  Mask last_page_ = 0;
};

// With this thread's own solver.
template <int Capacity>
MaskValues<Capacity> play(const MaskPoset<Capacity>& poset) {
  thread_local MaskSolver<Capacity> solver;
  return solver.solve(poset);
}

template <int Capacity>
MaskValues<Capacity> play(const MaskPoset<Capacity>& poset, Play convention) {
  if (convention == Play::normal) return play(poset);
  thread_local MaskSolver<Capacity> solver(Play::misere);
  return solver.solve(poset);
}

}  // namespace pg
