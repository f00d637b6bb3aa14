// The census and its parts. Items are posets.
#include <benchmark/benchmark.h>

#include "census/kernel/kernel.hpp"
#include "census/run/selection.hpp"
#include "census/run/unit_solver.hpp"
#include "enumerate/known_counts.hpp"
#include "enumerate/visit.hpp"

namespace pg {
namespace {

// The census of one size on one thread, without the audit.
void census_of_size(benchmark::State& state, const CensusJob& job,
                    const std::string& instructions) {
  choose_instruction_set(instructions);
  const WorkUnit everything;
  Audit none(0);
  while (state.KeepRunning()) {
    benchmark::DoNotOptimize(
        make_unit_solver(job, job.max_size, none)->solve({&everything, 1}, {}));
  }
  choose_instruction_set(instruction_sets().front());
  state.SetItemsProcessed(state.iterations() * known_posets(job.max_size));
}

// The generator's share of that: the walk, and the masks of the grandchildren.
void fast_generator(benchmark::State& state) {
  const int size = static_cast<int>(state.range(0));
  while (state.KeepRunning()) benchmark::DoNotOptimize(count_posets({size}, {1}));
  state.SetItemsProcessed(state.iterations() * known_posets(size));
}

void nauty_generator(benchmark::State& state) {
  const int size = static_cast<int>(state.range(0));
  NautyGenerator nauty;
  while (state.KeepRunning()) {
    nauty.for_each_descendant({}, size, [](const SmallPoset& /*poset*/) {});
  }
  state.SetItemsProcessed(state.iterations() * known_posets(size));
}

void plain_solver(benchmark::State& state) {
  const std::vector<SmallPoset> posets = all_posets(static_cast<int>(state.range(0)));
  while (state.KeepRunning()) {
    for (const SmallPoset& poset : posets) benchmark::DoNotOptimize(play(poset));
  }
  state.SetItemsProcessed(state.iterations() * std::ssize(posets));
}

BENCHMARK(fast_generator)->Arg(11)->Unit(benchmark::kMillisecond);
BENCHMARK(nauty_generator)->Arg(9)->Unit(benchmark::kMillisecond);
BENCHMARK(plain_solver)->Arg(9)->Unit(benchmark::kMillisecond);

[[maybe_unused]] const bool censuses_are_registered = [] {
  const auto add = [](const std::string& name, const CensusJob& job,
                      const std::string& instructions) {
    benchmark::RegisterBenchmark(name.c_str(), census_of_size, job, instructions)
        ->Unit(benchmark::kMillisecond);
  };
  constexpr int size = 11;
  const std::string best = instruction_sets().front();
  for (const std::string& instructions : instruction_sets())
    add("kernel/" + instructions, {size}, instructions);
  add("breakdown/labelled", {size, Method::fast, {}, true}, best);
  for (const Property& property : built_in_properties()) {
    add("breakdown/" + std::string(name_of(property)), {size, Method::fast, {property}}, best);
  }
  return true;
}();

}  // namespace
}  // namespace pg
