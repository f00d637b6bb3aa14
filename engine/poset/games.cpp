#include "engine/poset/games.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <map>

#include "engine/poset/constructions.hpp"

namespace pg::games {
namespace {

// Collects named elements and the relations that generate their order.
class Diagram {
 public:
  Element add(std::string name) {
    if (names_.size() == max_elements) refuse_size();
    names_.push_back(std::move(name));
    return names_.size() - 1;
  }
  void relate(Element lower, Element upper) { relations_.push_back({lower, upper}); }
  NamedPoset finish() {
    Poset order = Poset::from_relations(names_.size(), relations_);
    return {std::move(order), std::move(names_)};
  }

  [[noreturn]] static void refuse_size() {
    throw InputError(
        fmt::format("the poset would have more than the {} elements allowed", max_elements));
  }

 private:
  std::vector<std::string> names_;
  std::vector<Relation> relations_;
};

Diagram zigzag(std::uint64_t size) {
  check_poset_size(size);
  Diagram diagram;
  for (Element e = 0; e < size; ++e) {
    diagram.add(std::to_string(e));
    if (e % 2 == 1) diagram.relate(e - 1, e);
    if (e % 2 == 0 && e > 0) diagram.relate(e, e - 1);
  }
  return diagram;
}

// With repeats, ascending.
std::vector<std::uint64_t> prime_factors(std::uint64_t n) {
  std::vector<std::uint64_t> primes;
  for (std::uint64_t p = 2; p * p <= n; p += p < 5 ? p - 1 : (p % 6 == 1 ? 4 : 2)) {
    for (; n % p == 0; n /= p) primes.push_back(p);
  }
  if (n > 1) primes.push_back(n);
  return primes;
}

}  // namespace

NamedPoset fence(std::uint64_t size) { return zigzag(size).finish(); }

NamedPoset crown(std::uint64_t n) {
  if (n > max_elements) Diagram::refuse_size();
  Diagram diagram = zigzag(2 * n);
  if (n > 0) diagram.relate(0, 2 * n - 1);
  return diagram.finish();
}

NamedPoset nim(std::span<const std::uint64_t> heaps) {
  Diagram diagram;
  for (std::size_t heap = 0; heap < heaps.size(); ++heap) {
    for (std::uint64_t left = 0; left < heaps[heap]; ++left) {
      const Element e = diagram.add(fmt::format("({},{})", heap, left));
      if (left > 0) diagram.relate(e - 1, e);
    }
  }
  return diagram.finish();
}

NamedPoset ferrers(std::span<const std::uint64_t> rows) {
  const auto rise = std::adjacent_find(rows.begin(), rows.end(), std::less());
  if (rise != rows.end()) {
    throw InputError(fmt::format("a row of {} follows a row of {}; give the longest rows first",
                                 rise[1], rise[0]));
  }
  Diagram diagram;
  for (std::size_t row = 0; row < rows.size(); ++row) {
    for (std::uint64_t column = row == 0 ? 1 : 0; column < rows[row]; ++column) {
      const Element e = diagram.add(fmt::format("({},{})", row, column));
      if (column > 0 && e > 0) diagram.relate(e - 1, e);
      if (row > 0 && e >= rows[row - 1]) diagram.relate(e - rows[row - 1], e);
    }
  }
  return diagram.finish();
}

NamedPoset chomp(std::uint64_t rows, std::uint64_t columns) {
  if (rows == 0 || columns == 0) {
    throw InputError(fmt::format(
        "a board of {} by {} has no poisoned cell; it needs a row and a column", rows, columns));
  }
  if (rows > max_elements + 1) Diagram::refuse_size();
  return ferrers(std::vector(rows, columns));
}

NamedPoset divisors(std::uint64_t n) {
  if (n < 1 || n > max_dividend) {
    throw InputError(fmt::format("{} is not a number from 1 to {}", n, max_dividend));
  }
  std::vector<std::uint64_t> primes = prime_factors(n);
  std::vector<std::uint64_t> values = {1};
  for (std::size_t i = 0, coprime = 0; i < primes.size(); ++i) {
    if (i == 0 || primes[i] != primes[i - 1]) coprime = values.size();
    for (std::size_t k = 0; k < coprime; ++k) {
      values.push_back(values[values.size() - coprime] * primes[i]);
    }
  }
  std::sort(values.begin(), values.end());
  values.erase(values.begin());
  check_poset_size(values.size());
  primes.erase(std::unique(primes.begin(), primes.end()), primes.end());

  Diagram diagram;
  for (const std::uint64_t value : values) {
    const Element e = diagram.add(std::to_string(value));
    for (const std::uint64_t p : primes) {
      if (value % p != 0 || value == p) continue;
      diagram.relate(std::lower_bound(values.begin(), values.end(), value / p) - values.begin(), e);
    }
  }
  return diagram.finish();
}

// Each subset is extended in turn by every larger member.
NamedPoset subsets(std::uint64_t n, std::uint64_t most) {
  Diagram diagram;
  std::vector<std::vector<std::uint64_t>> sets = {{}};
  std::map<std::vector<std::uint64_t>, Element> element_of;
  for (std::size_t i = 0; i < sets.size() && sets[i].size() < most; ++i) {
    for (std::uint64_t member = i == 0 ? 1 : sets[i].back() + 1; member <= n; ++member) {
      std::vector<std::uint64_t> set = sets[i];
      set.push_back(member);
      const Element e = diagram.add(fmt::format("{{{}}}", fmt::join(set, ",")));
      for (std::size_t k = 0; i > 0 && k < set.size(); ++k) {
        std::vector<std::uint64_t> face = set;
        face.erase(face.begin() + k);
        diagram.relate(element_of.at(face), e);
      }
      element_of[set] = e;
      sets.push_back(std::move(set));
    }
  }
  return diagram.finish();
}

NamedPoset graph_chomp(std::size_t vertices, std::span<const std::pair<Element, Element>> edges) {
  check_poset_size(vertices + edges.size());
  Diagram diagram;
  for (std::size_t v = 0; v < vertices; ++v) diagram.add(std::to_string(v));
  for (const auto& [a, b] : edges) {
    const Element e = diagram.add(fmt::format("{}-{}", a, b));
    diagram.relate(a, e);
    diagram.relate(b, e);
  }
  return diagram.finish();
}

namespace {

using Numbers = std::vector<std::uint64_t>;

constexpr std::size_t any_count = ~std::size_t{0};
constexpr std::array<Game, 9> number_game_table = {{
    {"chain", 1, 1, "chain(n)", [](const Numbers& n) { return numbered(chain(n[0])); }},
    {"antichain", 1, 1, "antichain(n)", [](const Numbers& n) { return numbered(antichain(n[0])); }},
    {"fence", 1, 1, "fence(n)", [](const Numbers& n) { return fence(n[0]); }},
    {"crown", 1, 1, "crown(n)", [](const Numbers& n) { return crown(n[0]); }},
    {"nim", 0, any_count, "nim(heap,...)", [](const Numbers& n) { return nim(n); }},
    {"chomp", 2, 2, "chomp(rows,columns)", [](const Numbers& n) { return chomp(n[0], n[1]); }},
    {"ferrers", 1, any_count, "ferrers(row,...)", [](const Numbers& n) { return ferrers(n); }},
    {"divisors", 1, 1, "divisors(n)", [](const Numbers& n) { return divisors(n[0]); }},
    {"subsets", 1, 2, "subsets(n) or subsets(n,k)",
     [](const Numbers& n) { return subsets(n[0], n.back()); }},
}};

}  // namespace

constinit const std::span<const Game> by_numbers = number_game_table;

}  // namespace pg::games
