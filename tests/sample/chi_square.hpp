// Pearson's test, with its statistic scaled to be about standard normal.
#pragma once

#include <cmath>
#include <map>
#include <numeric>

namespace pg::testing {

// `weights` has every class, in proportion to its chance. A sample outside them throws.
template <class Class>
double chi_square_score(const std::map<Class, double>& seen,
                        const std::map<Class, double>& weights) {
  const auto total = [](const std::map<Class, double>& counts) {
    return std::accumulate(counts.begin(), counts.end(), 0.0,
                           [](double sum, const auto& each) { return sum + each.second; });
  };
  // The sum of (seen - expected)^2 / expected is that of seen^2 / expected, less the samples.
  const double samples = total(seen);
  const double samples_per_weight = samples / total(weights);
  double statistic = -samples;
  for (const auto& [each, count] : seen) {
    statistic += count * count / (samples_per_weight * weights.at(each));
  }
  // Wilson and Hilferty: its cube root is nearly normal.
  const auto freedom = static_cast<double>(weights.size() - 1);
  const double variance = 2 / (9 * freedom);
  return (std::cbrt(statistic / freedom) - 1 + variance) / std::sqrt(variance);
}

}  // namespace pg::testing
