#include "engine/poset/games.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <map>

#include "engine/poset/bit_matrix.hpp"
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
    throw TooManyElements(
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

// The k-th output of SplitMix64, counted from 1.
std::uint64_t split_mix(std::uint64_t seed, std::uint64_t k) {
  std::uint64_t z = seed + k * 0x9e3779b97f4a7c15;
  z = (z ^ z >> 30) * 0xbf58476d1ce4e5b9;
  z = (z ^ z >> 27) * 0x94d049bb133111eb;
  return z ^ z >> 31;
}

// With repeats, ascending.
std::vector<std::uint64_t> prime_factors(std::uint64_t n, const RunControl& control) {
  std::vector<std::uint64_t> primes;
  for (std::uint64_t p = 2; p * p <= n; p += p < 5 ? p - 1 : (p % 6 == 1 ? 4 : 2)) {
    control.throw_if_stopped();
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

NamedPoset chomp(std::span<const std::uint64_t> sides) {
  if (std::ranges::count(sides, 0) > 0) {
    throw InputError(fmt::format("a board of {} has no poisoned cell; each side must be 1 or more",
                                 fmt::join(sides, " by ")));
  }
  std::uint64_t cells = 1;
  for (const std::uint64_t side : sides) {
    if (side > (max_elements + 1) / cells) Diagram::refuse_size();
    cells *= side;
  }
  Diagram diagram;
  std::vector<std::uint64_t> cell(sides.size(), 0);
  for (Element e = 0; e + 1 < cells; ++e) {
    for (std::size_t k = sides.size() - 1; ++cell[k] == sides[k]; --k) cell[k] = 0;
    diagram.add(fmt::format("({})", fmt::join(cell, ",")));
    for (std::size_t k = sides.size(), stride = 1; k-- > 0; stride *= sides[k]) {
      if (cell[k] > 0 && e >= stride) diagram.relate(e - stride, e);
    }
  }
  return diagram.finish();
}

NamedPoset chomp(std::uint64_t rows, std::uint64_t columns) {
  return chomp(std::array{rows, columns});
}

// Each pair has a draw of its own, so those of pairs that are already implied can be skipped.
NamedPoset random_order(std::uint64_t size, std::uint64_t percent, std::uint64_t seed,
                        const RunControl& control) {
  if (percent > 100) throw InputError(fmt::format("{} is not a percentage from 0 to 100", percent));
  check_poset_size(size);
  BitMatrix below(size, ElementSet(size));
  for (std::uint64_t j = 0; j < size; ++j) {
    control.throw_if_stopped();
    ElementSet& row = below[j];
    for (Element i = j; i-- > 0;) {
      if (row.words()[i / 64] == ~ElementSet::Word{0}) {
        i -= i % 64;
      } else if (!row.contains(i) && split_mix(seed, j * (j - 1) / 2 + i + 1) % 100 < percent) {
        row |= below[i];
        row.insert(i);
      }
    }
  }
  BitMatrix above = transposed(below);
  below.clear();
  return numbered(Poset::from_order(std::move(above)));
}

NamedPoset divisors(std::uint64_t n, const RunControl& control) {
  if (n < 1 || n > max_dividend) {
    throw InputError(fmt::format("{} is not a number from 1 to {}", n, max_dividend));
  }
  std::vector<std::uint64_t> primes = prime_factors(n, control);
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

using Numbers = const std::vector<std::uint64_t>&;
using Control = const RunControl&;

constexpr std::size_t any_count = ~std::size_t{0};
constexpr std::array<Game, 10> number_game_table = {{
    {"chain", 1, 1, "chain(n)", [](Numbers n, Control) { return numbered(chain(n[0])); }},
    {"antichain", 1, 1, "antichain(n)",
     [](Numbers n, Control) { return numbered(antichain(n[0])); }},
    {"fence", 1, 1, "fence(n)", [](Numbers n, Control) { return fence(n[0]); }},
    {"crown", 1, 1, "crown(n)", [](Numbers n, Control) { return crown(n[0]); }},
    {"nim", 0, any_count, "nim(heap,...)", [](Numbers n, Control) { return nim(n); }},
    {"chomp", 2, max_coordinates, "chomp(rows,columns) or chomp(a,b,c,...), with up to 64 sides",
     [](Numbers n, Control) { return chomp(n); }},
    {"ferrers", 1, any_count, "ferrers(row,...)", [](Numbers n, Control) { return ferrers(n); }},
    {"divisors", 1, 1, "divisors(n)",
     [](Numbers n, Control control) { return divisors(n[0], control); }},
    {"subsets", 1, 2, "subsets(n) or subsets(n,k)",
     [](Numbers n, Control) { return subsets(n[0], n.back()); }},
    {"random", 3, 3, "random(n,percent,seed)",
     [](Numbers n, Control control) { return random_order(n[0], n[1], n[2], control); }},
}};

}  // namespace

void Game::check_count(std::size_t count) const {
  if (count >= least_arguments && count <= most_arguments) return;
  throw InputError(
      fmt::format("{} has {} number{}; write {}", name, count, count == 1 ? "" : "s", usage));
}

const Game* named(std::string_view name) {
  const auto* const game = std::ranges::find(number_game_table, name, &Game::name);
  return game == number_game_table.end() ? nullptr : game;
}

std::string names() {
  std::string list;
  for (const Game& game : number_game_table) (list += list.empty() ? "" : ", ") += game.name;
  return list;
}

}  // namespace pg::games
