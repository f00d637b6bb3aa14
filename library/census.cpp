// The generator and the census in public types.
#include "library/bridge.hpp"

namespace posetgame::v1 {
namespace {

void check_census_size(int size) {
  if (size >= 0 && size <= max_small_size) return;
  throw std::invalid_argument(fmt::format("size: {} is not from 0 to {}", size, max_small_size));
}

}  // namespace

void for_each_poset(int size, const std::function<void(const Poset&)>& visit, int threads) {
  check_census_size(size);
  on_threads(threads, [&] {
    for_each_poset_in_parallel(size, [&](const SmallPoset& poset) {
      visit(PosetAccess::make({to_poset(poset), {}}));
    });
  });
}

std::vector<CensusRow> census(int largest_size, int threads) {
  check_census_size(largest_size);
  const CensusTable table = on_threads(threads, [&] {
    CensusState state{.job = {.max_size = largest_size}};
    run_census(state);
    return checked_table(state.job, state.tally);
  });
  std::vector<CensusRow> rows;
  for (const posetgame::CensusRow& row : table.rows) {
    const NimberSet& set = row.option_set;
    rows.push_back({row.size, set.values(), set.mex(), set.weakly_canonical(), row.posets,
                    row.connected, PosetAccess::make({row.example, {}})});
  }
  return rows;
}

}  // namespace posetgame::v1
