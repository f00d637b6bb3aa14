#include "theory/sum_rules.hpp"

namespace pg {

NimberSet disjoint_sum_options(std::span<const NimberSet> parts) {
  Nimber total = 0;
  for (const NimberSet& part : parts) total ^= part.mex();
  NimberSet options;
  for (const NimberSet& part : parts) {
    const Nimber others = total ^ part.mex();
    for (const Nimber value : part.values()) options.insert(value ^ others);
  }
  return options;
}

NimberSet ordinal_sum_options(std::span<const NimberSet> parts) {
  NimberSet options;
  for (const NimberSet& part : parts) {
    if (part.empty()) continue;
    const std::vector<Nimber> places = part.values();
    const std::vector<Nimber> missing = options.missing(places.back() + 1);
    for (const Nimber place : places) options.insert(missing[place]);
  }
  return options;
}

NimberSet chain_product_options(const NimberSet& outer, Nimber length) {
  NimberSet options;
  for (const Nimber value : outer.values()) {
    for (Nimber j = 0; j < length; ++j) options.insert(length * value + j);
  }
  return options;
}

}  // namespace pg
