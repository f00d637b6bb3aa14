#include "engine/search/waves.hpp"

#include <tbb/parallel_for.h>

namespace pg {

std::vector<Wave> cut_into_waves(const DownsetIndex& index, std::uint64_t task_size,
                                 Reservation& memory) {
  std::vector<Wave> waves;
  std::vector<std::pair<DownsetIndex::Cursor, std::size_t>> uncut = {{{0, DownsetIndex::root}, 0}};
  while (!uncut.empty()) {
    const auto [at, sum] = uncut.back();
    uncut.pop_back();
    const DownsetIndex::Node& node = index.node(at.node);
    if (node.count <= task_size) {
      memory.add(2 * sizeof(at));
      if (waves.size() <= sum) waves.resize(sum + 1);
      waves[sum].push_back(at);
      continue;
    }
    for (std::uint32_t height = node.length + 1; height-- > 0;) {
      uncut.emplace_back(index.step(at, node.chain, height), sum + height);
    }
  }
  return waves;
}

void run_waves(const DownsetIndex& index, const std::vector<Wave>& waves, Budget& budget,
               const std::function<void(DownsetIndex::Cursor)>& solve) {
  // Were the caller's task group cancelled, a loop in that context would leave tasks out.
  tbb::task_group_context context(tbb::task_group_context::isolated);
  budget.expect_positions(index.count());
  for (const Wave& wave : waves) {
    tbb::parallel_for(
        std::size_t{0}, wave.size(),
        [&](std::size_t i) {
          solve(wave[i]);
          budget.count_positions(index.node(wave[i].node).count);
        },
        context);
  }
}

}  // namespace pg
