// A subset of the elements 0..n-1 of one poset, as a bit vector.
#pragma once

#include <algorithm>
#include <bit>
#include <cassert>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

namespace pg {

using Element = std::uint32_t;

// Binary operations need both sets to have the same universe.
class ElementSet {
 public:
  using Word = std::uint64_t;
  static constexpr Element none = ~Element{0};

  class Iterator {
   public:
    Iterator(const ElementSet& set, Element at) : set_(&set), at_(at) {}
    Element operator*() const { return at_; }
    Iterator& operator++() {
      at_ = set_->first(at_ + 1);
      return *this;
    }
    bool operator==(const Iterator&) const = default;

   private:
    const ElementSet* set_;
    Element at_;
  };

  ElementSet() = default;
  explicit ElementSet(std::size_t universe) : words_((universe + 63) / 64) {}

  static ElementSet full(std::size_t universe) {
    ElementSet set(universe);
    std::fill(set.words_.begin(), set.words_.end(), ~Word{0});
    if (universe % 64 != 0) set.words_.back() >>= 64 - universe % 64;
    return set;
  }

  bool contains(Element e) const { return (words_[e / 64] >> e % 64 & 1) != 0; }
  void insert(Element e) { words_[e / 64] |= Word{1} << e % 64; }
  void erase(Element e) { words_[e / 64] &= ~(Word{1} << e % 64); }
  void clear() { std::fill(words_.begin(), words_.end(), 0); }
  // Inserts begin, ..., end - 1.
  void insert_range(Element begin, Element end) {
    for (; begin < end; begin += 64 - begin % 64) {
      words_[begin / 64] |= ~Word{0} >> (64 - std::min(end - begin, Element{64})) << begin % 64;
    }
  }

  // Becomes the set of those i for which `source` has list[i]; the list is as long as the universe.
  void gather(const ElementSet& source, std::span<const Element> list) {
    for (std::size_t w = 0; w < words_.size(); ++w) {
      Word word = 0;
      for (std::size_t i = std::min(list.size(), w * 64 + 64); i-- > w * 64;) {
        word = word * 2 + (source.contains(list[i]) ? 1 : 0);
      }
      words_[w] = word;
    }
  }

  bool empty() const { return first() == none; }
  std::size_t size() const {
    std::size_t count = 0;
    for (const Word word : words_) count += std::popcount(word);
    return count;
  }

  // The least member that is at least `from`, or `none`.
  Element first(Element from = 0) const {
    Word wanted = ~Word{0} << from % 64;
    for (std::size_t w = from / 64; w < words_.size(); ++w, wanted = ~Word{0}) {
      if (const Word word = words_[w] & wanted) return w * 64 + std::countr_zero(word);
    }
    return none;
  }
  // The least member of both sets, or `none`.
  Element first_shared(const ElementSet& other) const {
    for (std::size_t w = 0; w < words_.size(); ++w) {
      if (const Word word = words_[w] & other.words_[w]) return w * 64 + std::countr_zero(word);
    }
    return none;
  }
  Iterator begin() const { return {*this, first()}; }
  Iterator end() const { return {*this, none}; }

  bool is_subset_of(const ElementSet& other) const {
    for (std::size_t w = 0; w < words_.size(); ++w) {
      if ((words_[w] & ~other.words_[w]) != 0) return false;
    }
    return true;
  }

  ElementSet& operator|=(const ElementSet& other) {
    return combine(other, [](Word a, Word b) { return a | b; });
  }
  ElementSet& operator&=(const ElementSet& other) {
    return combine(other, [](Word a, Word b) { return a & b; });
  }
  ElementSet& operator^=(const ElementSet& other) {
    return combine(other, [](Word a, Word b) { return a ^ b; });
  }
  ElementSet& operator-=(const ElementSet& other) {
    return combine(other, [](Word a, Word b) { return a & ~b; });
  }
  friend ElementSet operator|(ElementSet a, const ElementSet& b) { return std::move(a |= b); }
  friend ElementSet operator&(ElementSet a, const ElementSet& b) { return std::move(a &= b); }
  friend ElementSet operator-(ElementSet a, const ElementSet& b) { return std::move(a -= b); }
  bool operator==(const ElementSet&) const = default;
  bool operator<(const ElementSet& other) const { return words_ < other.words_; }

  // Element e is bit e % 64 of word e / 64; bits past the universe are zero.
  std::span<const Word> words() const { return words_; }
  std::span<Word> words() { return words_; }

 private:
  template <class Operation>
  ElementSet& combine(const ElementSet& other, Operation operation) {
    assert(words_.size() == other.words_.size());
    const std::size_t count = words_.size();
    for (std::size_t w = 0; w < count; ++w) words_[w] = operation(words_[w], other.words_[w]);
    return *this;
  }

  std::vector<Word> words_;
};

}  // namespace pg
