// Tries a job's plug-ins on fixed posets before it runs. That shows a function that depends on the
// labelling, and its values there tell one version of it from another.
//
// Checkpoints rest on these posets and on the hash, so a change to either needs a new format.
#pragma once

#include <cstdint>
#include <map>
#include <span>
#include <string>
#include <vector>

#include "engine/base/run_control.hpp"
#include "enumerate/poset_class.hpp"

namespace pg {

// By the name of the property.
using Fingerprints = std::map<std::string, std::uint64_t>;

// Those of a breakdown and of a class, each once, by name.
std::vector<Property> plugins_among(std::span<const Property> by, const PosetClass& where);

// On posets of up to `max_size` elements that meet the class's other conditions. Throws CheckError
// if a function gives two labellings of one poset different values.
Fingerprints try_plugins(std::span<const Property> by, const PosetClass& where, int max_size,
                         Play play, const RunControl& control = {});

// The size to try them up to before given posets, each of which is then tried too.
inline constexpr int trial_size_for_given_posets = 6;

}  // namespace pg
