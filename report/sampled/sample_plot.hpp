// The share of second-player wins by size: exact from a census, and sampled beyond it.
#pragma once

#include <span>
#include <string>

#include "census/table.hpp"
#include "engine/base/run_control.hpp"
#include "report/drawing/line_plot.hpp"
#include "sample/estimate/sample_table.hpp"

namespace pg {

// The census of the job's small sizes.
CensusTable census_to_plot(const SampleJob& job, const RunControl& control = {});

// Throws InputError unless the table counts what the job samples, and CheckError unless it passes
// the checks of a complete census.
void check_census_to_plot(const CensusTable& table, const SampleJob& job,
                          const RunControl& control = {});

// The bars reach two standard errors each way. The job gives only its scope.
LinePlot sample_plot(const SampleJob& job, const CensusTable& exact,
                     std::span<const SampledSize> sampled);

}  // namespace pg
