// Grundy values, and finite sets of them such as the option value set P*.
#pragma once

#include <compare>
#include <cstdint>
#include <initializer_list>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace pg {

using Nimber = std::uint32_t;

class NimberSet {
 public:
  NimberSet() = default;
  NimberSet(std::initializer_list<Nimber> values) : NimberSet(std::vector<Nimber>(values)) {}
  explicit NimberSet(const std::vector<Nimber>& values);
  // The set that has v exactly when bit v is set.
  static NimberSet from_bits(std::uint64_t bits);
  // {0, ..., bound - 1}
  static NimberSet below(Nimber bound);

  void insert(Nimber value) {
    if (value / 64 >= words_.size()) words_.resize(value / 64 + 1);
    words_[value / 64] |= std::uint64_t{1} << value % 64;
  }
  bool contains(Nimber value) const;
  bool empty() const { return words_.empty(); }
  std::size_t size() const;
  std::vector<Nimber> values() const;  // ascending

  // The value v is bit v % 64 of word v / 64.
  std::span<const std::uint64_t> words() const { return words_; }
  // The reverse of from_bits, if there is one.
  std::optional<std::uint64_t> bits() const {
    if (words_.size() > 1) return std::nullopt;
    return words_.empty() ? 0 : words_[0];
  }

  // The least value not in the set.
  Nimber mex() const;
  // The `count` least values not in the set, ascending.
  std::vector<Nimber> missing(std::size_t count) const;
  // Whether the set is {0, ..., mex - 1}.
  bool weakly_canonical() const { return size() == mex(); }

  bool operator==(const NimberSet&) const = default;
  // Sets are ordered as binary numbers.
  std::strong_ordering operator<=>(const NimberSet& other) const;

 private:
  std::vector<std::uint64_t> words_;  // the last word is never zero
};

// "{0 1 3}"
std::string to_string(const NimberSet& set);

}  // namespace pg
