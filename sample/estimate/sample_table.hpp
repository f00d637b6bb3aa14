// The estimates for one size, and the counts that they are made from.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "sample/estimate/share.hpp"
#include "sample/job.hpp"

namespace pg {

// What a row stands for.
struct SampleKey {
  std::vector<PropertyValue> values;  // one for each column
  Nimber grundy = 0;

  auto operator<=>(const SampleKey&) const = default;
};

struct SampledSize {
  int size = 0;
  std::uint64_t samples = 0;
  std::map<SampleKey, Share> rows{};
  Share second_player_wins{};  // the rows of the value 0 together

  bool operator==(const SampledSize&) const = default;
};

class SampleTally {
 public:
  void add(std::size_t chain, const SampleKey& key);
  // Throws CheckError if the chains disagree about a row, or about a Grundy value.
  SampledSize estimates(int size, int starts) const;

 private:
  std::map<SampleKey, ChainCounts> hits_;
  ChainCounts all_{};
};

// Lines of CSV.
std::string sample_header(std::span<const SampleColumn> columns);
std::string sample_rows(const SampledSize& estimates, std::span<const SampleColumn> columns);

}  // namespace pg
