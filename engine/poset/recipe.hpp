// How to build a poset from games and constructions. With parameters, it describes a family.
#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <string_view>
#include <vector>

#include "engine/poset/formula.hpp"
#include "engine/poset/games.hpp"

namespace pg {

// Counts the posets that one recipe is given whole, so that they cannot fill the memory.
class GivenPosets {
 public:
  // Throws InputError once they take more room than two of the largest.
  std::shared_ptr<const NamedPoset> add(NamedPoset poset);

 private:
  std::uint64_t elements_ = 0;
  std::uint64_t pairs_ = 0;
};

struct Recipe {
  enum class Kind : std::uint8_t {
    given,
    game,
    dual,
    disjoint_sum,
    ordinal_sum,
    lexicographic_product,
    cartesian_product,
    substitution,  // the first operand is the outer poset
  };

  Kind kind = Kind::given;
  std::size_t column = 0;  // in its text, for messages
  std::vector<Recipe> operands{};
  const games::Game* game = nullptr;
  std::vector<Formula> numbers{};  // the game's
  std::shared_ptr<const NamedPoset> given{};

  // Throws InputError or TooManyElements, with a message that starts with `place` and the column.
  NamedPoset build(std::string_view place, std::span<const Integer> parameters = {},
                   const RunControl& control = {}) const;
  bool uses(std::size_t parameter) const;
};

}  // namespace pg
