// What solving a game tells about it.
#pragma once

#include <vector>

#include "engine/poset/element_set.hpp"
#include "engine/poset/nimber_set.hpp"
#include "engine/poset/play_convention.hpp"

namespace pg {

struct Solution {
  std::vector<Nimber> move_values;  // the Grundy value that each move leaves
  Play play = Play::normal;

  NimberSet option_set() const { return NimberSet(move_values); }
  Nimber grundy() const { return value_of(option_set(), play); }

  std::vector<Element> winning_moves() const {
    std::vector<Element> moves;
    for (Element e = 0; e < move_values.size(); ++e) {
      if (move_values[e] == 0) moves.push_back(e);
    }
    return moves;
  }

  bool operator==(const Solution&) const = default;
};

}  // namespace pg
