#include "sample/estimate/sample_table.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <numeric>

namespace pg {

void SampleTally::add(std::size_t chain, const SampleKey& key) {
  ++hits_[key][chain];
  ++all_[chain];
}

SampledSize SampleTally::estimates(int size, int starts) const {
  SampledSize result = {size, std::reduce(all_.begin(), all_.end())};
  if (result.samples == 0) return result;
  const auto estimate = [&](const ChainCounts& hits) {
    const Share share = share_of(hits, all_);
    return size < 2 ? Share{share.value, 0} : share;  // there is only one such poset
  };
  const auto check = [&](const ChainCounts& hits, Nimber grundy) {
    if (!chains_disagree(hits, all_, starts)) return;
    throw CheckError(
        fmt::format("on {} elements, the chains disagree about a share of the Grundy value {}, so "
                    "their samples cannot be trusted",
                    size, grundy));
  };
  // Rows that are each too rare to be judged may be common together.
  std::map<Nimber, ChainCounts> by_value;
  for (const auto& [key, hits] : hits_) {
    check(hits, key.grundy);
    for (std::size_t k = 0; k < hits.size(); ++k) by_value[key.grundy][k] += hits[k];
    result.rows.emplace(key, estimate(hits));
  }
  for (const auto& [grundy, hits] : by_value) check(hits, grundy);
  result.second_player_wins = estimate(by_value[0]);
  return result;
}

std::string sample_header(std::span<const SampleColumn> columns) {
  std::string line = "n,";
  for (const SampleColumn& column : columns) line += column.name + ',';
  return line + fmt::format("{}\n", fmt::join(estimate_headings, ","));
}

std::string sample_rows(const SampledSize& estimates, std::span<const SampleColumn> columns) {
  std::string lines;
  for (const auto& [key, share] : estimates.rows) {
    lines += fmt::format("{},", estimates.size);
    for (std::size_t i = 0; i < columns.size(); ++i) lines += columns[i].text(key.values[i]) + ',';
    lines += fmt::format("{},{:.12g},{:.3g},{}\n", key.grundy, share.value, share.standard_error,
                         estimates.samples);
  }
  return lines;
}

}  // namespace pg
