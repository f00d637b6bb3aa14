#include "engine/poset/constructions.hpp"

#include <fmt/format.h>

#include <unordered_set>

namespace pg {
namespace {

// Adds e + shift to `target` for each e in `source`.
void insert_shifted(ElementSet& target, const ElementSet& source, std::size_t shift) {
  const std::size_t bits = shift % 64;
  std::size_t at = shift / 64;
  for (const ElementSet::Word word : source.words()) {
    if (word == 0) {
      ++at;
      continue;
    }
    target.words()[at++] |= word << bits;
    if (bits != 0 && word >> (64 - bits) != 0) target.words()[at] |= word >> (64 - bits);
  }
}

Poset lexicographic_sum(const Poset& outer, const std::vector<const Poset*>& factors) {
  assert(factors.size() == outer.size());
  std::vector<std::size_t> start = {0};
  for (const Poset* factor : factors) start.push_back(start.back() + factor->size());
  check_poset_size(start.back());

  std::vector<ElementSet> above;
  above.reserve(start.back());
  for (Element q = 0; q < outer.size(); ++q) {
    ElementSet higher_factors(start.back());
    for (const Element upper : outer.above(q)) {
      higher_factors.insert_range(start[upper], start[upper + 1]);
    }
    for (Element e = 0; e < factors[q]->size(); ++e) {
      insert_shifted(above.emplace_back(higher_factors), factors[q]->above(e), start[q]);
    }
  }
  return Poset::from_order(std::move(above));
}

}  // namespace

void check_poset_size(std::uint64_t size) {
  if (size <= max_elements) return;
  throw InputError(
      fmt::format("the poset would have {} elements; at most {} are allowed", size, max_elements));
}

Poset chain(std::size_t size) {
  check_poset_size(size);
  std::vector<ElementSet> above(size, ElementSet(size));
  for (Element e = 0; e < size; ++e) above[e].insert_range(e + 1, size);
  return Poset::from_order(std::move(above));
}

Poset antichain(std::size_t size) {
  check_poset_size(size);
  return Poset::from_order(std::vector<ElementSet>(size, ElementSet(size)));
}

Poset substitute(const Poset& outer, std::span<const Poset> factors) {
  if (factors.size() != outer.size()) {
    throw InputError(fmt::format("a poset of {0} elements takes {0} factors, not {1}", outer.size(),
                                 factors.size()));
  }
  std::vector<const Poset*> pointers;
  pointers.reserve(factors.size());
  for (const Poset& factor : factors) pointers.push_back(&factor);
  return lexicographic_sum(outer, pointers);
}

Poset disjoint_sum(const Poset& first, const Poset& second) {
  return lexicographic_sum(antichain(2), {&first, &second});
}

Poset ordinal_sum(const Poset& lower, const Poset& upper) {
  return lexicographic_sum(chain(2), {&lower, &upper});
}

Poset lexicographic_product(const Poset& outer, const Poset& inner) {
  return lexicographic_sum(outer, std::vector(outer.size(), &inner));
}

NamedPoset named_substitution(const Poset& outer, std::vector<NamedPoset> operands) {
  NamedPoset result;
  std::vector<Poset> factors;
  factors.reserve(operands.size());
  for (NamedPoset& operand : operands) {
    for (const std::string& name : operand.names) {
      result.names.push_back(fmt::format("{}.{}", factors.size(), name));
    }
    factors.push_back(std::move(operand.order));
  }
  result.order = substitute(outer, factors);
  return result;
}

NamedPoset named_product(const NamedPoset& outer, const NamedPoset& inner) {
  NamedPoset result{lexicographic_product(outer.order, inner.order), {}};
  for (const bool by_number : {false, true}) {
    result.names.clear();
    for (std::size_t a = 0; a < outer.names.size(); ++a) {
      for (const std::string& b : inner.names) {
        result.names.push_back(
            fmt::format("{}.{}", by_number ? std::to_string(a) : outer.names[a], b));
      }
    }
    const std::unordered_set<std::string_view> distinct(result.names.begin(), result.names.end());
    if (distinct.size() == result.names.size()) break;
  }
  return result;
}

}  // namespace pg
