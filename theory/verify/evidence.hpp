// What a check finds: how often the hypothesis held, and the smallest case where the conclusion
// did not.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <tuple>
#include <vector>

#include "engine/poset/nimber_set.hpp"
#include "engine/poset/poset.hpp"

namespace pg::verify {

// A poset in a counterexample. If it is factorised, its elements are numbered factor by factor.
struct Exhibit {
  std::string name;
  Poset order;
  NimberSet option_set;
  Poset quotient;
  std::vector<Exhibit> factors;  // one for each element of the quotient

  bool operator==(const Exhibit&) const = default;
};

// A case of two posets is measured by the larger, and then by the smaller.
struct CaseSize {
  int larger = 0;
  int smaller = 0;

  bool operator<(const CaseSize& other) const {
    return std::tie(larger, smaller) < std::tie(other.larger, other.smaller);
  }
  bool operator==(const CaseSize&) const = default;
};

struct Counterexample {
  std::string failure;  // "G(A) = 1, but G(B) = 2"
  std::vector<Exhibit> posets;
  CaseSize size = {};

  bool operator==(const Counterexample&) const = default;
};

struct Evidence {
  // At most the pairs among the 2^28 moves of all factorisations on 10 elements.
  std::uint64_t cases = 0;
  std::optional<Counterexample> counterexample;

  // `describe` runs only for a case smaller than all before it.
  template <class Describe>
  void refute(CaseSize size, const Describe& describe) {
    if (counterexample && !(size < counterexample->size)) return;
    counterexample = describe();
    counterexample->size = size;
  }

  void add(const Evidence& later) {
    cases += later.cases;
    if (const auto& found = later.counterexample) refute(found->size, [&] { return *found; });
  }

  bool operator==(const Evidence&) const = default;
};

}  // namespace pg::verify
