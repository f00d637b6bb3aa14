// Arithmetic on whole numbers and parameters, such as 2*n + 1.
#pragma once

#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

#include "engine/base/errors.hpp"

namespace pg {

// A formula's values lie strictly between -2^64 and 2^64.
using Integer = __int128;

// A formula has a name that is none of its parameters.
struct UnknownName : InputError {
  using InputError::InputError;
};

// The name of a parameter that `text` starts with, if any: a letter, then letters, digits or _.
std::string_view leading_name(std::string_view text);

struct Formula {
  // An operation on two operands has its sign as its value. Division rounds down.
  enum class Operation : char {
    number,
    parameter,
    negate,
    add = '+',
    subtract = '-',
    multiply = '*',
    divide = '/',
    remainder = '%',
    power = '^',
  };
  struct Step {
    Operation operation;
    std::uint64_t operand = 0;  // a number, or the place of a parameter in their list
  };

  std::size_t column = 0;     // in its text, for messages
  std::vector<Step> steps{};  // in postfix order

  // Throws InputError for a division by 0, a negative exponent, or a value that is too large.
  Integer value(std::span<const Integer> parameters) const;
  bool uses(std::size_t parameter) const;
};

}  // namespace pg
