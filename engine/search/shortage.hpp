// Why a search does not fit in its budget.
#pragma once

#include <cstdint>

#include "engine/base/budget.hpp"

namespace pg {

// A search throws this, and not a plain OverBudget, where fewer threads would not help.
struct Shortage : OverBudget {
  enum class Kind : std::uint8_t {
    filled,    // the memory ran out, and no more is known
    about,     // with an estimate of what the search needs
    at_least,  // with a lower bound on that
    no_table,  // the table was demanded, but the down-sets have no index
  };

  explicit Shortage(Kind reason = Kind::filled) : kind(reason) {}
  // The search has this many positions, and wants `more_bytes` beside what the budget holds now.
  Shortage(Kind reason, double count, double more_bytes, const Budget& budget)
      : kind(reason),
        positions(count),
        bytes(more_bytes + static_cast<double>(budget.limit() - budget.bytes_left())) {}

  bool has_figures() const { return kind == Kind::about || kind == Kind::at_least; }

  Kind kind;
  double positions = 0;
  double bytes = 0;          // in all, as the limit counts them
  std::uint64_t solved = 0;  // positions, by the last search that ran
};

}  // namespace pg
