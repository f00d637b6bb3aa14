// The mean of L steps of a chain has the variance of L / t independent ones, where t is the
// correlation time. So t is L times the variance between the chains' means, over the variance of
// all steps. Chains that still remember their starts make it a good part of L.
#include "sample/chain/burn_in.hpp"

#include <fmt/format.h>
#include <tbb/parallel_for.h>

#include <algorithm>
#include <atomic>
#include <cmath>
#include <vector>

namespace pg {
namespace {

// What changes slowly: the density, the sizes of the layers and the symmetry.
constexpr int gauge_count = 6;
using Gauges = std::array<std::int64_t, gauge_count>;

Gauges gauges_of(const WordPoset& poset) {
  int relations = 0, minimal = 0, maximal = 0, with_twin = 0;
  for (int e = 0; e < poset.size; ++e) {
    relations += word_size(poset.below[e]);
    minimal += poset.below[e] == 0 ? 1 : 0;
    maximal += poset.above[e] == 0 ? 1 : 0;
    with_twin += poset.twins(e) != only(e) ? 1 : 0;
  }
  return {relations,     minimal + maximal, std::abs(minimal - maximal),
          poset.width(), poset.height(),    with_twin};
}

// Whole numbers, so that no machine's rounding can change the pace.
struct BlockSums {
  Gauges values{};
  Gauges squares{};

  void add(const Gauges& gauges) {
    for (int g = 0; g < gauge_count; ++g) {
      values[g] += gauges[g];
      squares[g] += gauges[g] * gauges[g];
    }
  }
};

// The longest of any gauge, rounded up.
int correlation_time(std::span<const BlockSums> blocks, std::int64_t length) {
  const std::int64_t chains = std::ssize(blocks);
  std::int64_t longest = 1;
  for (int g = 0; g < gauge_count; ++g) {
    std::int64_t total = 0, squares = 0, squared_sums = 0;
    for (const BlockSums& block : blocks) {
      total += block.values[g];
      squares += block.squares[g];
      squared_sums += block.values[g] * block.values[g];
    }
    const auto between = static_cast<double>(chains * squared_sums - total * total);
    const auto overall = static_cast<double>(chains * length * squares - total * total);
    if (overall == 0) continue;
    longest = std::max<std::int64_t>(longest, std::ceil(length * between / overall));
  }
  return static_cast<int>(longest);
}

}  // namespace

Pace burn_in(std::span<MarkovChain> chains, int longest_block, const RunControl& control) {
  const int size = chains.front().poset().size;
  if (size < 2) return {};
  Pace pace;
  std::atomic<std::uint64_t> sweeps = 0;
  const auto run_block = [&](int length) {
    std::vector<BlockSums> blocks(chains.size());
    const auto run_chain = [&](std::size_t k) {
      for (int step = 0; step < length; ++step) {
        control.throw_if_stopped();
        chains[k].sweep();
        blocks[k].add(gauges_of(chains[k].poset()));
      }
      control.report({"sweeps of burn-in", static_cast<double>(sweeps += length)});
    };
    for_each_chain(chains.size(), run_chain, control);
    pace.burn_in += length;
    return correlation_time(blocks, length);
  };

  run_block(tuning::shortest_block);  // at first every chain may be on its way in one direction
  for (int length = tuning::shortest_block; length <= longest_block; length *= 2) {
    const int time = run_block(length);
    // In half that time a correlation falls to 1/e; that of the Grundy value falls much sooner.
    pace.spacing = std::max((time + 1) / 2, (tuning::least_spacing_times_size + size - 1) / size);
    if (time * tuning::correlation_times_in_block <= length) return pace;
  }
  throw CheckError(
      fmt::format("on {} elements, chains from different starts still disagree after {} sweeps, "
                  "so their samples could not be trusted",
                  size, pace.burn_in));
}

void for_each_chain(std::size_t count, const std::function<void(std::size_t)>& work,
                    const RunControl& control) {
  control.run([&] {
    // A context of its own: were the caller's task group cancelled, chains would be left out.
    tbb::task_group_context context(tbb::task_group_context::isolated);
    tbb::parallel_for(std::size_t{0}, count, work, tbb::simple_partitioner(), context);
  });
}

}  // namespace pg
