// Tells from the table of bounds whether options have a given value, or what to search first.
#pragma once

#include <bit>
#include <cstdint>
#include <vector>

#include "engine/base/tuning.hpp"
#include "engine/search/splitter.hpp"
#include "engine/search/winner/atom_sorter.hpp"
#include "engine/search/winner/bound_table.hpp"

namespace pg {

// As a target: the value itself is wanted, not just whether it equals some number.
inline constexpr Nimber any_value = ~Nimber{0};

// Working space for one thread. Options are added in batches, so that their entries are fetched
// from memory together. `Words` is the length of a position, or 0 for any length.
template <std::size_t Words>
class OptionJudge {
 public:
  using Word = ElementSet::Word;

  struct Part {
    const Word* position;
    std::uint64_t hash;
    Bound bound;
  };
  struct Verdict {
    enum Kind : std::uint8_t { valued, differs, open } kind;
    Nimber number;  // the value if it is known; if the option is open, the target for `part`
    Part part{};
  };

  OptionJudge(Play play, const Splitter& splitter, const AtomSorter& sorter, BoundTable& table,
              Budget& budget)
      : play_(play),
        splitter_(splitter),
        sorter_(sorter),
        table_(table),
        memory_(budget),
        scratch_(2 * words()) {}

  std::size_t words() const { return Words != 0 ? Words : splitter_.words(); }
  std::size_t size_of(const Word* set) const {
    std::size_t size = 0;
    for (std::size_t w = 0; w < words(); ++w) size += std::popcount(set[w]);
    return size;
  }

  std::size_t options() const { return options_.size(); }
  std::size_t parts() const { return hashes_.size(); }
  void clear() {
    options_.clear();
    hashes_.clear();
  }

  // Adds the option that `position` leaves without the up-set `removed`. In normal play its parts
  // are its components, and in misère play it is one part.
  void add(const Word* position, const Word* removed, const BoundTable::Reader& reader) {
    Word* const rest = scratch_.data();
    for (std::size_t w = 0; w < words(); ++w) rest[w] = position[w] & ~removed[w];
    Option option{parts(), parts(), 0};
    if (!has_members(rest, 1)) option.sum = value_of_empty(play_);
    while (has_members(rest, 1)) {
      if (positions_.size() == parts() * words()) {
        memory_.add(3 * (words() + 1) * sizeof(Word));
        positions_.resize(positions_.size() + words());
      }
      Word* const part = &positions_[parts() * words()];
      if (play_ == Play::normal) {
        splitter_.take_component<Words>(rest, part, rest + words());
      } else {
        for (std::size_t w = 0; w < words(); ++w) part[w] = std::exchange(rest[w], 0);
      }
      if (!has_members(part, 2)) {
        option.sum ^= 1 - value_of_empty(play_);
        continue;
      }
      if (sorter_.useful()) sorter_.sort(position, part, memo_);
      hashes_.push_back(table_.hash_of<Words>(part));
      reader.prefetch(hashes_.back());
    }
    option.end = parts();
    options_.push_back(option);
  }

  // Whether the batch's option number `index` has the value `target`. If several parts have no
  // value yet, the smaller ones need theirs, and then act on the last as a Nim heap.
  Verdict judge(std::size_t index, Nimber target, const BoundTable::Reader& reader) const {
    const Option& option = options_[index];
    Nimber sum = option.sum;
    std::size_t open = 0;
    Part smallest{};
    for (std::size_t i = option.begin; i < option.end; ++i) {
      const Word* const position = &positions_[i * words()];
      const Bound bound = reader.find<Words>(position, hashes_[i]);
      if (bound.exact()) {
        sum ^= bound.least();
      } else if (++open == 1 || size_of(position) < size_of(smallest.position)) {
        smallest = {position, hashes_[i], bound};
      }
    }
    if (open == 0) return {Verdict::valued, sum};
    if (open > 1 || target == any_value) return {Verdict::open, any_value, smallest};
    const Nimber least = smallest.bound.least();
    if (least > (target ^ sum)) return {Verdict::differs, 0};
    return {Verdict::open, least < tuning::most_targets ? least : any_value, smallest};
  }

  // A hash of an option and a value, the same for isomorphic options. The sorter must be of use.
  std::uint64_t hint_for(const Word* position, const Word* removed, Nimber value) {
    return scrambled(sorter_.invariant(position, removed, memo_) + value);
  }

 private:
  struct Option {
    std::size_t begin;  // of its parts
    std::size_t end;
    Nimber sum;  // of the parts too small to look up
  };

  // Whether the set has at least one member, or at least two.
  bool has_members(const Word* set, int least) const {
    int count = 0;
    for (std::size_t w = 0; w < words(); ++w) {
      count += (set[w] != 0 ? 1 : 0) + ((set[w] & (set[w] - 1)) != 0 ? 1 : 0);
    }
    return count >= least;
  }

  Play play_;
  const Splitter& splitter_;
  const AtomSorter& sorter_;
  const BoundTable& table_;
  Reservation memory_;
  AtomSorter::Memo memo_;
  std::vector<Word> scratch_;
  std::vector<Option> options_;
  std::vector<Word> positions_;  // of the parts
  std::vector<std::uint64_t> hashes_;
};

}  // namespace pg
