#include "engine/search/waves.hpp"

#include <tbb/parallel_for.h>

#include <map>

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

double count_tasks(const DownsetIndex& index, std::uint64_t task_size) {
  double tasks = 0;
  // By chain, so that a node is cut only after all its parents.
  std::map<std::pair<std::uint32_t, DownsetIndex::NodeId>, double> paths_to_uncut;
  const auto reach = [&](DownsetIndex::NodeId id, double paths) {
    const DownsetIndex::Node& node = index.node(id);
    (node.count <= task_size ? tasks : paths_to_uncut[{node.chain, id}]) += paths;
  };
  reach(DownsetIndex::root, 1);
  for (const auto& [uncut, paths] : paths_to_uncut) {
    const auto [chain, id] = uncut;
    for (std::uint32_t height = 0; height <= index.node(id).length; ++height) {
      reach(index.step({0, id}, chain, height).node, paths);
    }
  }
  return tasks;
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
