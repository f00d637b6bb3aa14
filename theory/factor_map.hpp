// A user's own map from a poset onto named factors: whether it is order compressing, and its
// values.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "engine/base/run_control.hpp"
#include "engine/poset/nimber_set.hpp"
#include "engine/poset/poset.hpp"
#include "engine/solve/solve_options.hpp"

namespace pg {

struct MappedFactor {
  std::string name;
  std::vector<Element> members;  // at least one
};

// Each element is in one factor.
using FactorMap = std::vector<MappedFactor>;

// Two members of one factor that an element of another tells apart.
struct MapFlaw {
  std::size_t factor;
  Element related;    // to `outside`
  Element unrelated;  // not in the same way
  Element outside;
};

// None exactly if the map is order compressing.
std::optional<MapFlaw> flaw_of(const Poset& poset, const FactorMap& map);

struct SolvedMap {
  Poset quotient;                         // element i stands for factor i
  std::vector<NimberSet> factor_options;  // of each, played alone
  NimberSet option_set;                   // of the whole poset
};

// Throws a CheckError that names the elements of a flaw, if there is one.
SolvedMap solve_map(const NamedPoset& poset, const FactorMap& map, const SolveOptions& options = {},
                    const RunControl& control = {});

}  // namespace pg
