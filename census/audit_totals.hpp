// How much of a census was solved a second time, by nauty and the plain solver.
#pragma once

#include <cstdint>

namespace pg {

// Both count posets of the tally, so their sum is at most the tally's.
struct AuditTotals {
  std::uint64_t agreed = 0;
  std::uint64_t unrecorded = 0;  // counted into a checkpoint of format 1 or 2, which has no totals

  void add(const AuditTotals& other) {
    agreed += other.agreed;
    unrecorded += other.unrecorded;
  }
  bool operator==(const AuditTotals&) const = default;
};

}  // namespace pg
