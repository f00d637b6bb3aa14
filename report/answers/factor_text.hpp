// Writes a poset's factors with their values, as text for people and as JSON.
#pragma once

#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "engine/solve/solver.hpp"

namespace pg {

// A deep tree's text is quadratic in its size, so it goes out piece by piece.
using TextSink = std::function<void(std::string_view)>;
void write_factors_json(const NamedPoset& poset, const SolvedFactors& found, const TextSink& write,
                        std::span<const std::string> warnings = {});
void write_factors_text(const NamedPoset& poset, const SolvedFactors& found, const TextSink& write);

}  // namespace pg
