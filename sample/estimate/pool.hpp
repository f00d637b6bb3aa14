// Joins the stored tables of several runs of one job.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "formats/text/text_input.hpp"
#include "sample/estimate/sample_table.hpp"

namespace pg {

class SamplePool {
 public:
  // Throws InputError unless it is a whole table with the columns of the others. A size whose rows
  // are just those of an earlier table is refused too: it comes from the same seed.
  void add(TextInput input);

  // These give no values.
  const std::vector<SampleColumn>& columns() const { return columns_; }

  // Each run weighs as many samples as it has. Throws CheckError if the runs contradict each other.
  // With columns, second_player_wins takes the errors of its rows as independent.
  std::vector<SampledSize> estimates() const;

 private:
  struct Run {
    std::string source;
    SampledSize estimates;
  };

  static SampledSize pooled(const std::vector<Run>& runs);

  std::vector<SampleColumn> columns_;
  std::map<int, std::vector<Run>> runs_;  // by size
};

}  // namespace pg
