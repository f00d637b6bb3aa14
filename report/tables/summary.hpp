// A census table added up by size, by option set and by property.
#pragma once

#include <map>
#include <utility>
#include <vector>

#include "census/table.hpp"
#include "engine/base/count.hpp"

namespace pg {

// Some posets, and those among them with each outcome.
struct OutcomeCounts {
  PosetCounts all;
  PosetCounts second_player_wins;
  PosetCounts weakly_canonical;

  void add(const CensusRow& row, Play play);
};

struct SizeSummary : OutcomeCounts {
  std::map<Nimber, PosetCounts> by_grundy;
  std::map<NimberSet, PosetCounts> by_option_set;
  std::size_t new_option_sets = 0;  // those of no smaller poset

  Count with_grundy(Nimber grundy) const;
};

struct SetSummary {
  struct AtSize {
    std::size_t size = 0;
    Count posets = 0;
    Count running_total = 0;  // posets of this size or smaller
  };
  std::vector<AtSize> sizes;  // where the set occurs, ascending; never empty
  Poset witness;              // of the least size

  std::size_t least_size() const { return sizes.front().size; }
  // For any size, whether or not the set occurs there.
  AtSize at(std::size_t size) const;
};

using CountsBySetAndSize = std::map<std::pair<NimberSet, std::size_t>, PosetCounts>;

struct PropertySummary {
  Property property;
  std::map<std::pair<std::size_t, PropertyValue>, OutcomeCounts> by_size_and_value{};
  std::map<PropertyValue, CountsBySetAndSize> by_value{};
};

struct CensusSummary {
  PosetClass where;
  Play play = Play::normal;
  bool labelled = false;
  std::map<std::size_t, SizeSummary> sizes;
  std::map<NimberSet, SetSummary> sets;
  std::vector<PropertySummary> properties;
  CountsBySetAndSize by_set_and_size;

  // What is proved or published about option sets is about this case.
  bool is_of_all_posets_in_normal_play() const {
    return !where.has_conditions() && play == Play::normal;
  }
};

// A `complete` table's summary also has each smaller size at which the class has no member.
CensusSummary summarise(const CensusTable& table, bool complete = false);

// The non-empty subsets of {0, ..., largest}: by number of members, then as words in a dictionary.
std::vector<NimberSet> sets_with_values_up_to(Nimber largest);

}  // namespace pg
