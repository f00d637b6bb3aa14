// Published counts of posets on 0..16 elements, against which every census checks itself.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "engine/base/count.hpp"
#include "enumerate/poset_class.hpp"

namespace pg {

struct Sequence {
  std::string name;          // in OEIS, or how it follows from those: "A006251 - A000012"
  std::vector<Count> terms;  // from n = 0, to 16 if they are known so far
};

// What is published for a class, or follows from that by a formula.
struct KnownTotals {
  std::optional<Sequence> posets{};
  std::optional<Sequence> connected{};
  std::optional<Sequence> labelled{};
};

struct KnownClass {
  PosetClass posets;
  KnownTotals totals;
};

const std::vector<KnownClass>& known_classes();
const KnownTotals& known_totals(const PosetClass& posets);

// Of the class, on `least_size` to `most_size` elements.
std::optional<std::uint64_t> known_count(const PosetClass& posets, int least_size, int most_size);

// Of all posets, on at most 16 elements.
inline std::uint64_t known_posets(int size) { return known_count({}, size, size).value(); }
inline std::uint64_t posets_up_to(int max_size) { return known_count({}, 0, max_size).value(); }

}  // namespace pg
