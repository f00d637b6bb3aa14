// What the checks share: the cases to try, the parallel loop over them, and the comparison of all
// pairs of cases in linear time.
#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <string>
#include <unordered_map>

#include "theory/verify/evidence.hpp"
#include "theory/verify/factorisations.hpp"

namespace pg::verify {

struct Scope {
  using Check = std::function<void(const Game&, Evidence&)>;

  // In parallel; ties between counterexamples go to the earlier game, whatever the threads.
  Evidence for_each(std::span<const Game> games, const Check& check) const;
  Evidence for_each_nonempty(const Check& check) const {
    return for_each(catalogue.of_sizes(1, most), check);
  }

  const Catalogue& catalogue;
  int most;  // elements in any one poset of a case
  const RunControl& control;
  std::string_view things = "posets";  // for progress
};

Exhibit exhibit(std::string name, const WidePoset& poset);
Exhibit exhibit(std::string name, const Game& game);
Exhibit exhibit(std::string name, const LexicographicSum& factorisation);

// A set of values as text: "{0 2}".
std::string set_text(Mask values);

// Checks "any two cases with one key have one value". Equality is transitive, so comparing each
// case with the first of its key decides every pair. If cases come smallest first, the first
// disagreement of a key is its smallest.
template <class Case>
class Agreement {
 public:
  explicit Agreement(Evidence& evidence) : evidence_(&evidence) {}

  // Counts the pairs that this case completes. describe(first, this) gives the counterexample.
  template <class Describe>
  void add(std::uint64_t key, Mask value, const Case& item, const Describe& describe) {
    Group& group = groups_.try_emplace(key, item, value).first->second;
    evidence_->cases += group.count++;
    if (value == group.value) return;
    evidence_->refute({item.size(), group.first.size()},
                      [&] { return describe(group.first, item); });
  }

 private:
  struct Group {
    Group(const Case& item, Mask item_value) : first(item), value(item_value) {}
    Case first;
    Mask value;
    std::uint64_t count = 0;
  };

  Evidence* evidence_;
  std::unordered_map<std::uint64_t, Group> groups_;
};

}  // namespace pg::verify
