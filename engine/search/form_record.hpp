// Learns, for the positions of each size, whether canonical forms find enough of them solved.
// A form costs about as much as solving a position whose options are known.
#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

#include "engine/base/tuning.hpp"
#include "engine/search/canonical_form.hpp"

namespace pg {

class FormRecord {
 public:
  // Where forms have not paid, one position in `trial_period` is tried all the same.
  explicit FormRecord(const PrimeGame& game, std::uint32_t trial_period = tuning::form_trial_period)
      : sizes_(std::min(game.size(), CanonicalForm::max_size) + 1), trial_period_(trial_period) {}

  bool worth_trying(std::size_t size) {
    Score& score = sizes_[size];
    return score.misses_ahead < tuning::most_lead_of_misses || ++score.skipped % trial_period_ == 0;
  }
  void note(std::size_t size, bool paid) {
    int& ahead = sizes_[size].misses_ahead;
    ahead = std::clamp(ahead + (paid ? -2 : 1), -16 * tuning::most_lead_of_misses,
                       2 * tuning::most_lead_of_misses);
  }

 private:
  struct Score {
    int misses_ahead = 0;
    std::uint32_t skipped = 0;
  };

  std::vector<Score> sizes_;
  std::uint32_t trial_period_;
};

}  // namespace pg
