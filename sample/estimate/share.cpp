#include "sample/estimate/share.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <vector>

namespace pg {
namespace {

double sum_over_chains(const ChainCounts& counts) {
  return static_cast<double>(std::reduce(counts.begin(), counts.end()));
}

// For each chain, its hits less those that the common share would give it.
std::vector<double> surpluses(const ChainCounts& hits, const ChainCounts& all) {
  const double share = sum_over_chains(hits) / sum_over_chains(all);
  std::vector<double> result(hits.size());
  for (std::size_t k = 0; k < hits.size(); ++k) {
    result[k] = static_cast<double>(hits[k]) - share * static_cast<double>(all[k]);
  }
  return result;
}

double sum_of_squares(const std::vector<double>& values) {
  return std::inner_product(values.begin(), values.end(), values.begin(), 0.0);
}

}  // namespace

Share share_of(const ChainCounts& hits, const ChainCounts& all) {
  const double samples = sum_over_chains(all);
  const auto chains = static_cast<double>(std::ssize(all) - std::ranges::count(all, 0));
  const double variance_of_hits =
      sum_of_squares(surpluses(hits, all)) * chains / std::max(chains - 1, 1.0);
  return {sum_over_chains(hits) / samples, std::sqrt(std::max(variance_of_hits, 1.0)) / samples};
}

// An analysis of variance, in which chains of one start vary at least as independent samples would.
bool chains_disagree(const ChainCounts& hits, const ChainCounts& all, int starts) {
  constexpr int chains = tuning::chain_count;
  const Share share = share_of(hits, all);
  const double length = sum_over_chains(all) / chains;
  if (length * std::min(share.value, 1 - share.value) < tuning::least_judged_samples) return false;
  if (length >= 10 * tuning::least_worth_of_chain &&
      share.effective_samples() / chains < tuning::least_worth_of_chain) {
    return true;
  }
  const std::vector<double> of_chain = surpluses(hits, all);
  std::vector<double> of_start(starts);
  for (int k = 0; k < chains; ++k) of_start[k % starts] += of_chain[k];
  const double between = sum_of_squares(of_start) * starts / chains;
  const double within = std::max((sum_of_squares(of_chain) - between) / (chains - starts),
                                 length * share.value * (1 - share.value));
  return between / (starts - 1) > tuning::most_start_effect * within;
}

}  // namespace pg
