// The options and results of the paper's tools, which a Runner runs: witnesses of an option set,
// reductions and quotients.
#pragma once

#include <cstdint>
#include <optional>
#include <posetgame/poset.hpp>
#include <string>
#include <string_view>
#include <vector>

namespace posetgame::v1 {

// In any order as an argument, and ascending in a result.
using OptionSet = std::vector<unsigned>;

class POSETGAME_API WitnessOptions : public Options {
 public:
  // For `find` and `family`: the largest size to search, 11 by default and at most 16.
  WitnessOptions& up_to(int size);
  // For `find`: the first `count`, smallest first, in place of all those of the least size.
  WitnessOptions& limit(std::size_t count);
  // For `construct`, if it can build none: searches symmetric posets for this long.
  WitnessOptions& search(double seconds, std::uint64_t seed = 0);
};

// It has been solved, and has the option set that was asked for.
struct Witness {
  Poset poset;
  std::string expression;  // for Poset::from_expression
  bool least = false;      // it is proved that no smaller poset has the set
};

class POSETGAME_API ReduceOptions : public Options {
 public:
  // "option-set", the default, or "value", which lets maximal factors shrink further.
  ReduceOptions& keep(std::string_view what);
};

// One factor gives way to a smaller one.
struct ReductionStep {
  std::vector<std::string> factor;       // names, in the poset that the earlier steps leave
  std::vector<std::string> replacement;  // new names; none if the factor is deleted
  std::string expression;                // of the replacement
  // What the two share. With the option set the step is by Corollary 4, and otherwise by Theorem 2.
  unsigned grundy = 0;
  std::optional<OptionSet> option_set;
  std::size_t elements_left = 0;
};

struct Reduction {
  Poset result;
  unsigned grundy = 0;
  OptionSet option_set;  // of the result
  std::vector<ReductionStep> steps;
  std::string proof;  // the steps in words
};

// What an order compressing map shows.
struct Quotient {
  Poset poset;                         // the factors by name, in the order of their first elements
  std::vector<OptionSet> option_sets;  // of each factor, played alone
  OptionSet option_set;                // of the whole
};

}  // namespace posetgame::v1
