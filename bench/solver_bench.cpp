// The solver on named games, on shuffled series-parallel posets and on streams of tiny posets.
#include <benchmark/benchmark.h>

#include "engine/solve/outcome.hpp"
#include "engine/solve/solver.hpp"
#include "engine/solve/stream.hpp"
#include "enumerate/visit.hpp"
#include "formats/digraph6.hpp"
#include "formats/expression.hpp"
#include "formats/poset_reader.hpp"
#include "report/answers/solution_text.hpp"
#include "tests/support/nested_poset.hpp"

namespace pg {
namespace {

void in_wall_milliseconds(benchmark::internal::Benchmark* timed) {
  timed->Unit(benchmark::kMillisecond)->MeasureProcessCPUTime()->UseRealTime();
}

void solve_game(benchmark::State& state, const char* expression) {
  while (state.KeepRunning()) benchmark::DoNotOptimize(solve(parse_expression(expression).order));
}

#define POSETGAME_GAME_CASE(name, expression) \
  BENCHMARK_CAPTURE(solve_game, name, expression)->Apply(in_wall_milliseconds)

POSETGAME_GAME_CASE(chomp_14_14, "chomp(14,14)");
POSETGAME_GAME_CASE(chomp_3_200, "chomp(3,200)");
POSETGAME_GAME_CASE(subsets_6, "subsets(6)");
POSETGAME_GAME_CASE(subsets_8_2, "subsets(8,2)");
POSETGAME_GAME_CASE(fence_200, "fence(200)");
POSETGAME_GAME_CASE(crown_150, "crown(150)");
POSETGAME_GAME_CASE(divisors_5040, "divisors(5040)");
POSETGAME_GAME_CASE(chomp_times_chain, "chomp(3,7) * chain(16)");
POSETGAME_GAME_CASE(nim_under_antichain, "nim(5000,3000,77) : antichain(2)");

void find_outcome(benchmark::State& state, const char* expression) {
  while (state.KeepRunning()) {
    benchmark::DoNotOptimize(solve_outcome(parse_expression(expression).order));
  }
}

BENCHMARK_CAPTURE(find_outcome, chomp_13_16, "chomp(13,16)")->Apply(in_wall_milliseconds);
BENCHMARK_CAPTURE(find_outcome, chomp_4_120, "chomp(4,120)")->Apply(in_wall_milliseconds);
BENCHMARK_CAPTURE(find_outcome, subsets_6, "subsets(6)")->Apply(in_wall_milliseconds);

Poset bushy_series_parallel_poset(std::mt19937& random, std::size_t size) {
  if (size == 1) return chain(1);
  const std::size_t first_size = 1 + random() % (size - 1);
  const Poset first = bushy_series_parallel_poset(random, first_size);
  const Poset second = bushy_series_parallel_poset(random, size - first_size);
  return random() % 2 == 0 ? ordinal_sum(first, second) : disjoint_sum(first, second);
}

// Nearly as many covers as a poset can have.
Poset three_layers(std::mt19937& /*random*/, std::size_t size) {
  return lexicographic_product(chain(3), antichain(size / 3));
}

// From the digraph6 text on, with the growth fitted to n^2.
void solve_shuffled(benchmark::State& state, Poset (*make)(std::mt19937&, std::size_t)) {
  std::mt19937 random(1);
  const std::string text = to_digraph6(testing::relabelled(random, make(random, state.range(0))));
  while (state.KeepRunning()) benchmark::DoNotOptimize(solve(poset_from_digraph6(text)));
  state.SetComplexityN(state.range(0));
}

void up_to_the_size_limit(benchmark::internal::Benchmark* timed) {
  for (const int size : {2500, 5000, 10'000, 20'000}) timed->Arg(size);
  timed->Apply(in_wall_milliseconds)->Complexity(benchmark::oNSquared);
}

BENCHMARK_CAPTURE(solve_shuffled, bushy, bushy_series_parallel_poset)->Apply(up_to_the_size_limit);
BENCHMARK_CAPTURE(solve_shuffled, deep, testing::deep_series_parallel_poset)
    ->Apply(up_to_the_size_limit);
BENCHMARK_CAPTURE(solve_shuffled, layers, three_layers)->Apply(up_to_the_size_limit);

// From digraph6 lines to JSON lines.
void solve_all_posets_of_nine(benchmark::State& state) {
  std::string lines;
  for_each_poset(9, [&](const SmallPoset& poset) { lines += to_digraph6(poset) + '\n'; });
  std::int64_t solved = 0;
  while (state.KeepRunning()) {
    PosetReader reader(TextInput::of_bytes("posets", lines));
    const auto work = [&](const PosetRecord& record, const SolveOptions& options,
                          const RunControl& control) -> Delivery {
      NamedPoset poset = reader.parse(record).poset;
      const Answer answer{solve(poset.order, options, control), poset.order.size(), "",
                          std::move(poset.names)};
      benchmark::DoNotOptimize(answer_text(answer, {.syntax = AnswerLayout::Syntax::json}));
      return [&] { ++solved; };
    };
    solve_stream({[&] { return reader.next_record(); }, work}, {});
  }
  state.SetItemsProcessed(solved);
}
BENCHMARK(solve_all_posets_of_nine)->Apply(in_wall_milliseconds);

}  // namespace
}  // namespace pg
