// Game expressions such as `chomp(3,4) + nim(1,2) : antichain(2)`; docs/solver.md lists them.
#pragma once

#include <string_view>

#include "engine/base/location.hpp"
#include "engine/poset/recipe.hpp"

namespace pg {

// Throws InputError with a message that starts with `place` and the column, counted from 1.
// Its numbers may use these parameters. `warnings` gains those of the files that it reads.
Recipe parse_recipe(std::string_view text, std::string_view place,
                    std::span<const std::string> parameters, std::vector<Message>* warnings);
inline NamedPoset parse_expression(std::string_view text, std::string_view place = "expression",
                                   std::vector<Message>* warnings = nullptr) {
  return parse_recipe(text, place, {}, warnings).build(place);
}
// The arithmetic that follows the first `skipped` bytes.
Formula parse_formula(std::string_view text, std::size_t skipped, std::string_view place,
                      std::span<const std::string> parameters);
bool is_game_name(std::string_view name);

}  // namespace pg
