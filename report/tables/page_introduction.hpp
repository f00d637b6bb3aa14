// The head of the report's page: what the table counts, the rules of play, and what was checked.
#pragma once

#include "report/tables/report.hpp"

namespace pg {

std::string page_title(const ReportSubject& subject);         // text
std::string page_introduction(const ReportSubject& subject);  // HTML

}  // namespace pg
