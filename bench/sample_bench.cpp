// The sampler on one thread: what its samples are worth, in independent ones a CPU second.
#include <benchmark/benchmark.h>

#include "engine/solve/solver.hpp"
#include "sample/run/sample.hpp"

namespace pg {
namespace {

const RunControl sampling_thread = {.threads = 1};

// From the errors of all rows together, which are steadier than one row's.
double effective_samples(const SampledSize& estimates) {
  double variance_of_one = 0;
  double variance = 0;
  for (const auto& [key, share] : estimates.rows) {
    variance_of_one += share.value * (1 - share.value);
    variance += share.standard_error * share.standard_error;
  }
  return variance_of_one / variance;
}

// The burn-in counts too.
void sample_values(benchmark::State& state, int size, std::uint64_t count) {
  SampleJob job = {size, size, count};
  double worth = 0;
  const auto take = [&](const SampledSize& estimates, const Pace& pace) {
    worth += effective_samples(estimates);
    state.counters["spacing"] = pace.spacing;
  };
  for (; state.KeepRunning(); ++job.seed) estimate_shares(job, take, sampling_thread);
  state.counters["worth"] = worth / static_cast<double>(count * job.seed);
  state.counters["effective"] = {worth, benchmark::Counter::kIsRate};
}

BENCHMARK_CAPTURE(sample_values, 20, 20, 20'000)->Unit(benchmark::kSecond)->Iterations(3);
BENCHMARK_CAPTURE(sample_values, 32, 32, 2'000)->Unit(benchmark::kSecond)->Iterations(3);

// The rest split that time: a sweep, with the weight of the group and without, and `solve`.
void sample_sweep(benchmark::State& state) {
  MarkovChain chain({static_cast<int>(state.range(0)), state.range(1) != 0}, 0, 2);
  while (state.KeepRunning()) chain.sweep();
}

BENCHMARK(sample_sweep)
    ->ArgNames({"n", "labelled"})
    ->ArgsProduct({{20, 32, 64}, {0, 1}})
    ->Unit(benchmark::kMicrosecond);

void sample_solve(benchmark::State& state) {
  const int size = static_cast<int>(state.range(0));
  std::vector<Poset> posets;
  list_samples(
      {size, size, 256}, [&](const Poset& poset) { posets.push_back(poset); }, sampling_thread);
  sampling_thread.run([&] {
    while (state.KeepRunningBatch(std::ssize(posets))) {
      for (const Poset& poset : posets) benchmark::DoNotOptimize(solve(poset));
    }
  });
}

BENCHMARK(sample_solve)->Arg(20)->Arg(32)->Unit(benchmark::kMicrosecond);

}  // namespace
}  // namespace pg
