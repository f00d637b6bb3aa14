#include "engine/poset/nimber_set.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <bit>

namespace pg {

NimberSet::NimberSet(const std::vector<Nimber>& values) {
  for (const Nimber value : values) insert(value);
}

NimberSet NimberSet::from_bits(std::uint64_t bits) {
  NimberSet set;
  if (bits != 0) set.words_.push_back(bits);
  return set;
}

NimberSet NimberSet::below(Nimber bound) {
  NimberSet set;
  for (Nimber value = 0; value < bound; ++value) set.insert(value);
  return set;
}

bool NimberSet::contains(Nimber value) const {
  return value / 64 < words_.size() && (words_[value / 64] >> value % 64 & 1) != 0;
}

std::size_t NimberSet::size() const {
  std::size_t count = 0;
  for (const std::uint64_t word : words_) count += std::popcount(word);
  return count;
}

std::vector<Nimber> NimberSet::values() const {
  std::vector<Nimber> result;
  for (std::size_t w = 0; w < words_.size(); ++w) {
    for (std::uint64_t rest = words_[w]; rest != 0; rest &= rest - 1) {
      result.push_back(w * 64 + std::countr_zero(rest));
    }
  }
  return result;
}

Nimber NimberSet::mex() const {
  for (std::size_t w = 0; w < words_.size(); ++w) {
    if (~words_[w] != 0) return w * 64 + std::countr_one(words_[w]);
  }
  return words_.size() * 64;
}

std::vector<Nimber> NimberSet::missing(std::size_t count) const {
  std::vector<Nimber> result;
  result.reserve(count);
  for (std::size_t w = 0; result.size() < count; ++w) {
    std::uint64_t rest = w < words_.size() ? ~words_[w] : ~std::uint64_t{0};
    for (; rest != 0 && result.size() < count; rest &= rest - 1) {
      result.push_back(w * 64 + std::countr_zero(rest));
    }
  }
  return result;
}

std::strong_ordering NimberSet::operator<=>(const NimberSet& other) const {
  if (words_.size() != other.words_.size()) return words_.size() <=> other.words_.size();
  return std::lexicographical_compare_three_way(words_.rbegin(), words_.rend(),
                                                other.words_.rbegin(), other.words_.rend());
}

std::string to_string(const NimberSet& set) {
  return fmt::format("{{{}}}", fmt::join(set.values(), " "));
}

}  // namespace pg
