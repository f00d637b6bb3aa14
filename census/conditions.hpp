// Conditions on a poset and on its game, as users write them.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "engine/poset/nimber_set.hpp"
#include "engine/solve/mask_solver.hpp"
#include "enumerate/poset_class.hpp"

namespace pg {

// On the game in normal play.
struct GameConditions {
  std::optional<Range> grundy{};
  std::vector<NimberSet> option_sets{};  // it must equal each

  bool empty() const { return !grundy && option_sets.empty(); }
  bool are_met_by(OptionMask options) const;
};

struct Conditions {
  PosetClass posets{};
  GameConditions game{};
};

// Each text is one condition, such as "height<=3", or several with blanks between them. Both throw
// an InputError that starts with `where`; the second refuses conditions on the game.
Conditions parse_conditions(std::string_view where, std::span<const std::string> texts);
PosetClass parse_class(std::string_view where, std::span<const std::string> texts);

// The properties to split a census by. Each text is one, or several with commas between them.
std::vector<Property> parse_breakdown(std::string_view where, std::span<const std::string> texts);

}  // namespace pg
