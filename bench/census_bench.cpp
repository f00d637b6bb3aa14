// The census and its parts. Items are posets.
#include <benchmark/benchmark.h>
#include <tbb/task_arena.h>

#include "census/census.hpp"
#include "census/kernel/kernel.hpp"
#include "census/known_counts.hpp"
#include "engine/base/machine.hpp"
#include "enumerate/grandchildren.hpp"
#include "enumerate/visit.hpp"

namespace pg {
namespace {

// The kernel on all grandparents of a size, with the walk to them.
void kernel(benchmark::State& state, const std::string& instructions) {
  const int size = static_cast<int>(state.range(0));
  choose_instruction_set(instructions);
  const std::unique_ptr<Kernel> lanes = make_kernel();
  choose_instruction_set(instruction_sets().front());
  SolvedTree node;
  OptionCounter counter;
  while (state.KeepRunning()) {
    walk_to_size(node, size - 2, [&] {
      lanes->count_grandchildren(node, counter);
      return true;
    });
  }
  state.SetItemsProcessed(state.iterations() * known_posets[size]);
}

// The generator's share of that: the walk, and the masks of the grandchildren.
void fast_generator(benchmark::State& state) {
  const int size = static_cast<int>(state.range(0));
  OrderlyTree tree;
  Grandchildren masks;
  while (state.KeepRunning()) {
    walk_to_size(tree, size - 2, [&] {
      for (int first = 0; first < tree.ideals().size(); first += Grandchildren::block_size) {
        benchmark::DoNotOptimize(masks.find(tree, first));
      }
      return true;
    });
  }
  state.SetItemsProcessed(state.iterations() * known_posets[size]);
}

void nauty_generator(benchmark::State& state) {
  const int size = static_cast<int>(state.range(0));
  NautyGenerator nauty;
  while (state.KeepRunning()) {
    nauty.for_each_descendant({}, size, [](const SmallPoset& /*poset*/) { return true; });
  }
  state.SetItemsProcessed(state.iterations() * known_posets[size]);
}

void plain_solver(benchmark::State& state) {
  const std::vector<SmallPoset> posets = all_posets(static_cast<int>(state.range(0)));
  while (state.KeepRunning()) {
    for (const SmallPoset& poset : posets) benchmark::DoNotOptimize(plain_option_mask(poset));
  }
  state.SetItemsProcessed(state.iterations() * std::ssize(posets));
}

void census_threads(benchmark::State& state) {
  constexpr int size = 12;
  tbb::task_arena arena(static_cast<int>(state.range(0)));
  while (state.KeepRunning()) {
    CensusState census = {{size}};
    arena.execute([&] { run_census(census); });
  }
  state.SetItemsProcessed(state.iterations() * posets_up_to(size));
}

BENCHMARK(fast_generator)->Arg(11)->Unit(benchmark::kMillisecond);
BENCHMARK(nauty_generator)->Arg(9)->Unit(benchmark::kMillisecond);
BENCHMARK(plain_solver)->Arg(9)->Unit(benchmark::kMillisecond);
BENCHMARK(census_threads)
    ->RangeMultiplier(2)
    ->Range(1, usable_cpus())
    ->UseRealTime()
    ->Unit(benchmark::kMillisecond);

[[maybe_unused]] const bool kernels_are_registered = [] {
  for (const std::string& name : instruction_sets()) {
    benchmark::RegisterBenchmark(("kernel/" + name).c_str(), kernel, name)
        ->Arg(11)
        ->Unit(benchmark::kMillisecond);
  }
  return true;
}();

}  // namespace
}  // namespace pg
