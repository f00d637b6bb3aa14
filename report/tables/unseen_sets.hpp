// The small sets that a table lacks, and what is known of them from elsewhere.
#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "report/tables/report.hpp"
#include "theory/construct/known_witnesses.hpp"

namespace pg {

struct UnseenSet {
  NimberSet set;
  std::optional<std::string_view> impossible_since{};  // in normal play only
  std::optional<Witness> smallest_known{};             // for all posets in normal play only
};

// Throws CheckError if a complete census lacks the set of a known poset within its sizes.
std::vector<UnseenSet> unseen_sets(const ReportSubject& subject);

}  // namespace pg
