// Conditions on a poset and on its game, as users write them.
#pragma once

#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "engine/poset/nimber_set.hpp"
#include "engine/property/catalogue.hpp"
#include "enumerate/poset_class.hpp"

namespace pg {

// On the option set, and on what follows from it. All must hold.
class GameConditions {
 public:
  using Test = std::function<bool(const NimberSet& options, Play play)>;

  GameConditions& require(Test test);
  GameConditions& require_option_set(const NimberSet& set);

  bool empty() const { return tests_.empty(); }
  bool fixes_option_set() const { return fixes_option_set_; }
  bool are_met_by(const NimberSet& options, Play play) const;

 private:
  std::vector<Test> tests_;
  bool fixes_option_set_ = false;
};

struct Conditions {
  PosetClass posets{};
  GameConditions game{};
};

// Each text is one condition, such as "height<=3", or several with blanks between them. Both throw
// an InputError that starts with `where`; the second refuses conditions on the game.
Conditions parse_conditions(std::string_view where, std::span<const std::string> texts,
                            const PropertyCatalogue& catalogue = {});
PosetClass parse_class(std::string_view where, std::span<const std::string> texts,
                       const PropertyCatalogue& catalogue = {});

// The properties to split a census by. Each text is one, or several with commas between them.
std::vector<Property> parse_breakdown(std::string_view where, std::span<const std::string> texts,
                                      const PropertyCatalogue& catalogue = {});

}  // namespace pg
