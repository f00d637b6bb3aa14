// What census --estimate prints.
#pragma once

#include <string>

#include "census/run/estimate.hpp"

namespace pg::cli {

std::string estimate_text(const CensusJob& job, const CensusEstimate& estimate, int threads);
std::string estimate_json(const CensusJob& job, const CensusEstimate& estimate);

}  // namespace pg::cli
