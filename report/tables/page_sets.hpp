// The sections of the report's page that go through the small sets one by one.
#pragma once

#include "report/tables/unseen_sets.hpp"

namespace pg {

std::string witnesses_section(const CensusSummary& summary);
std::string unseen_section(const ReportSubject& subject, const std::vector<UnseenSet>& unseen);

}  // namespace pg
