#include "engine/poset/formula.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace pg {
namespace {

constexpr Integer formula_bound = Integer{1} << 64;

// `a` and `b` are within the bound, so only a product can overflow.
Integer apply_operation(Formula::Operation operation, Integer a, Integer b) {
  using enum Formula::Operation;
  Integer result = 1;
  bool overflow = false;
  if (operation == add || operation == subtract) {
    result = operation == add ? a + b : a - b;
  } else if (operation == multiply) {
    overflow = __builtin_mul_overflow(a, b, &result);
  } else if (operation == power) {
    if (b < 0) throw InputError(fmt::format("the exponent is {}; it must be 0 or more", b));
    // Beyond 64 factors the result is too large, or depends only on their parity.
    for (b = std::min(b, 64 + b % 2); b > 0; --b) result = apply_operation(multiply, result, a);
  } else {
    if (b == 0) throw InputError(fmt::format("{} is divided by 0", a));
    const Integer quotient = a / b - (a % b != 0 && (a < 0) != (b < 0) ? 1 : 0);
    result = operation == divide ? quotient : a - quotient * b;
  }
  if (overflow || result >= formula_bound || result <= -formula_bound) {
    throw InputError("the arithmetic reaches 2^64; only smaller numbers are allowed");
  }
  return result;
}

}  // namespace

std::string_view leading_name(std::string_view text) {
  constexpr std::string_view allowed =
      "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_";
  if (text.empty() || allowed.find(text[0]) >= allowed.find('0')) return {};
  return text.substr(0, text.find_first_not_of(allowed));
}

Integer Formula::value(std::span<const Integer> parameters) const {
  std::vector<Integer> stack;
  for (const auto [operation, operand] : steps) {
    if (operation == Operation::number) {
      stack.push_back(operand);
    } else if (operation == Operation::parameter) {
      stack.push_back(parameters[operand]);
    } else if (operation == Operation::negate) {
      stack.back() = -stack.back();
    } else {
      const Integer right = stack.back();
      stack.pop_back();
      stack.back() = apply_operation(operation, stack.back(), right);
    }
  }
  return stack.back();
}

bool Formula::uses(std::size_t parameter) const {
  return std::ranges::any_of(steps, [&](const Step& step) {
    return step.operation == Operation::parameter && step.operand == parameter;
  });
}

}  // namespace pg
