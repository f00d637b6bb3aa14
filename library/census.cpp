// The generator and the census in public types.
#include "posetgame/census.hpp"

#include "census/census.hpp"
#include "enumerate/visit.hpp"
#include "library/bridge.hpp"

namespace posetgame::v1 {

void Runner::for_each_poset(int size, const std::function<void(const Poset&)>& visit) const {
  state_->run([&] {
    pg::for_each_poset_in_parallel(
        size,
        [&](const pg::SmallPoset& poset) {
          visit(PosetAccess::make({to_poset(poset), {}}));
        },
        state_->control);
  });
}

std::vector<CensusRow> Runner::census(int largest_size) const {
  const pg::CensusTable table =
      state_->run([&] { return pg::census_table({.max_size = largest_size}, state_->control); });
  std::vector<CensusRow> rows;
  for (const pg::CensusRow& row : table.rows) {
    const pg::NimberSet& set = row.option_set;
    rows.push_back({row.size, set.values(), set.mex(), set.weakly_canonical(), row.posets,
                    row.connected, PosetAccess::make({pg::to_poset(row.example), {}})});
  }
  return rows;
}

void for_each_poset(int size, const std::function<void(const Poset&)>& visit, int threads) {
  Runner({threads}).for_each_poset(size, visit);
}

std::vector<CensusRow> census(int largest_size, int threads) {
  return Runner({threads}).census(largest_size);
}

}  // namespace posetgame::v1
