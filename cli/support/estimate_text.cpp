#include "cli/support/estimate_text.hpp"

#include <fmt/format.h>

#include <cmath>

#include "cli/support/census_support.hpp"
#include "cli/support/console.hpp"
#include "report/answers/json.hpp"

namespace pg::cli {
namespace {

std::uint32_t shards_for(const CensusJob& job, const CensusEstimate& estimate) {
  return suggested_shards(estimate.cpu_seconds.value * job.shard.count);
}

}  // namespace

std::string estimate_text(const CensusJob& job, const CensusEstimate& estimate, int threads) {
  const auto& [posets, seconds] = estimate;
  const std::uint32_t shards = shards_for(job, estimate);
  const bool is_shard = job.shard.count > 1;
  return fmt::format(
      "{}: {}, with standard errors\n"
      "  posets       {}\n"
      "  CPU hours    {:.3g} +- {:.2g}\n"
      "  here         {} on {} thread{}\n"
      "  shards       {}, of {} on one CPU\n",
      command_line_of(job), is_shard ? "the mean shard" : "an estimate",
      posets.error == 0 && !is_shard
          ? with_commas(std::llround(posets.value)) + " exactly"
          : fmt::format("{} +- {}", rounded_count(posets.value), rounded_count(posets.error)),
      seconds.value / 3600, seconds.error / 3600, duration_text(seconds.value / threads), threads,
      threads == 1 ? "" : "s", shards, duration_text(seconds.value * job.shard.count / shards));
}

std::string estimate_json(const CensusJob& job, const CensusEstimate& estimate) {
  return json_line({{"job", command_line_of(job)},
                    {"posets", std::llround(estimate.posets.value)},
                    {"posets_error", estimate.posets.error},
                    {"cpu_seconds", estimate.cpu_seconds.value},
                    {"cpu_seconds_error", estimate.cpu_seconds.error},
                    {"shards", shards_for(job, estimate)}});
}

}  // namespace pg::cli
