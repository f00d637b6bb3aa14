// Section 4 of the paper: a poset made smaller by replacing its proper factors.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "engine/base/run_control.hpp"
#include "engine/poset/nimber_set.hpp"
#include "engine/poset/poset.hpp"
#include "engine/solve/solve_options.hpp"

namespace pg {

enum class Keep : std::uint8_t { option_set, value };

// Throws an InputError that starts with `where`.
Keep keep_named(std::string_view where, std::string_view name);

// The steps in a deep tree name quadratically many elements.
inline constexpr std::size_t most_names_in_steps = 5'000'000;

struct ReductionStep {
  std::vector<std::string> factor;  // in the poset that the earlier steps leave
  // New names, for the elements of `expression` in order. None if the factor is deleted.
  std::vector<std::string> replacement;
  std::string expression;
  // What the two share. With the option set, the step is by Corollary 4. With the value alone, the
  // factor is maximal, and the step is by Theorem 2.
  Nimber grundy = 0;
  std::optional<NimberSet> option_set;
  std::size_t elements_left = 0;
};

struct Reduction {
  Keep keep = Keep::option_set;
  std::vector<ReductionStep> steps;  // each leaves fewer elements
  NamedPoset result;                 // no further step applies to it
  NimberSet option_set;              // of the result
};

// Solves the poset and the result, and throws CheckError unless they agree in what is kept. Throws
// ResourceError at the memory limit, or past most_names_in_steps.
Reduction reduce(NamedPoset poset, Keep keep, const SolveOptions& options = {},
                 const RunControl& control = {});

}  // namespace pg
