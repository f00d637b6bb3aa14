// Exact counts: 128 bits, with arithmetic that refuses to wrap around.
#pragma once

#include "engine/base/errors.hpp"

namespace pg {

// There are about 2^96 labelled posets on 16 elements.
using Count = unsigned __int128;

// No census comes near the limit, so only a forged table or checkpoint can cause this.
[[noreturn]] inline void refuse_count() {
  throw InputError("the table's counts add up to 2^128 or more; only smaller totals are allowed");
}

inline Count checked_sum(Count a, Count b) {
  Count sum = 0;
  if (__builtin_add_overflow(a, b, &sum)) refuse_count();
  return sum;
}

inline Count checked_product(Count a, Count b) {
  Count product = 0;
  if (__builtin_mul_overflow(a, b, &product)) refuse_count();
  return product;
}

// For display only.
inline double share(Count part, Count whole) {
  return static_cast<double>(part) / static_cast<double>(whole);
}

}  // namespace pg
