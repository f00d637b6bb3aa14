#include "engine/poset/constructions.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <string>
#include <string_view>
#include <unordered_set>
#include <utility>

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

bool are_distinct(const std::vector<std::string>& names) {
  return std::unordered_set<std::string_view>(names.begin(), names.end()).size() == names.size();
}

std::vector<std::string> tuple_names(std::span<const NamedPoset> factors, bool by_number) {
  std::vector<std::string> names = {"("};
  for (const NamedPoset& factor : factors) {
    const char ending = &factor == &factors.back() ? ')' : ',';
    for (const std::string& start : std::exchange(names, {})) {
      for (std::size_t e = 0; e < factor.names.size(); ++e) {
        names.push_back(start + (by_number ? std::to_string(e) : factor.names[e]) + ending);
      }
    }
  }
  return names;
}

}  // namespace

void check_poset_size(std::uint64_t size) {
  if (size <= max_elements) return;
  throw TooManyElements(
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

// The pairs from (a, b) up are those with a first coordinate from a up, and a second from b up.
Poset cartesian_product(const Poset& first, const Poset& second) {
  const std::size_t width = second.size();
  const std::size_t size = first.size() * width;
  check_poset_size(size);
  if (size == 0) return {};
  std::vector<ElementSet> by_second(width, ElementSet(size));
  for (Element b = 0; b < width; ++b) {
    ElementSet from_b = second.above(b);
    from_b.insert(b);
    for (Element a = 0; a < first.size(); ++a) insert_shifted(by_second[b], from_b, a * width);
  }
  std::vector<ElementSet> above;
  above.reserve(size);
  for (Element a = 0; a < first.size(); ++a) {
    ElementSet by_first(size);
    by_first.insert_range(a * width, (a + 1) * width);
    for (const Element upper : first.above(a)) {
      by_first.insert_range(upper * width, (upper + 1) * width);
    }
    for (Element b = 0; b < width; ++b) {
      above.emplace_back(by_first & by_second[b]).erase(a * width + b);
    }
  }
  return Poset::from_order(std::move(above));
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
    if (are_distinct(result.names)) break;
  }
  return result;
}

void check_coordinates(std::size_t count) {
  if (count > 0 && count <= max_coordinates) return;
  throw InputError(
      fmt::format("a product has {} factors; it takes 1 to {}", count, max_coordinates));
}

NamedPoset named_cartesian_product(std::span<const NamedPoset> factors) {
  check_coordinates(factors.size());
  if (std::ranges::any_of(factors, [](const NamedPoset& f) { return f.names.empty(); })) return {};
  std::uint64_t size = 1;
  for (const NamedPoset& factor : factors) check_poset_size(size *= factor.order.size());
  NamedPoset result{factors[0].order, tuple_names(factors, false)};
  if (!are_distinct(result.names)) result.names = tuple_names(factors, true);
  for (const NamedPoset& factor : factors.subspan(1)) {
    if (factor.order.size() > 1) result.order = cartesian_product(result.order, factor.order);
  }
  return result;
}

}  // namespace pg
