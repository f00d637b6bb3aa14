// The sampler's tuning numbers. Any change to the first three groups changes what a seed gives, and
// so results/sampled.csv. Each group is headed by what decides it.
#pragma once

#include <cstdint>

namespace pg::tuning {

// The chains: `posetgame_bench --benchmark_filter=sample`.

// With 31 degrees of freedom, two errors cover the truth 94.6% of the time.
inline constexpr int chain_count = 32;
// A sweep has n^2 moves, or enough to be worth a call of nauty.
inline constexpr int least_moves_in_sweep = 64;
// Samples are at least this number over n sweeps apart. A small poset often has symmetries that
// hold a chain for some sweeps, which the chi-square tests on five and six elements would show.
inline constexpr int least_spacing_times_size = 64;

// The burn-in: the tests of coverage.

// Its blocks of sweeps double in length from the first to the second of these.
inline constexpr int shortest_block = 32;
inline constexpr int longest_block = 1 << 14;
// It ends with a block that is this many times as long as its correlation time.
inline constexpr int correlation_times_in_block = 16;

// A class that is filtered, by how long a user waits to hear that it is too rare.

// It must have this many members among so many draws, over n^2.
inline constexpr std::uint64_t least_trial_members = 8;
inline constexpr std::uint64_t trial_draws_times_pairs = 1 << 21;
// A chain draws up to this many posets before they are solved.
inline constexpr std::uint64_t longest_round = 64;

// The last checks, by the chance of a false alarm.

// A row is judged if a chain has, on average, this many samples in it and as many outside it.
inline constexpr double least_judged_samples = 5;
// The F statistic of the four starts passes this by chance once in 10^8 times.
inline constexpr double most_start_effect = 30;
// Nor may a chain be worth fewer than this many independent samples, if it has ten times as many.
inline constexpr double least_worth_of_chain = 4;
// A run is compared with a pool if a row should have this many of its samples, and may then be so
// many errors away.
inline constexpr double least_compared_samples = 25;
inline constexpr double most_errors_from_pool = 7;

// The exact shares of a plot: a census to this size takes about a second at most.
inline constexpr int largest_plotted_census = 10;

// The solver: the benchmark of the chains.

// The mask solver beats the searches as far as it reaches. It heeds neither a stop nor the memory
// limit, so it gets only posets that are narrow enough to have few down-sets.
inline constexpr int largest_on_masks = 31;
inline constexpr int widest_on_masks = 14;

}  // namespace pg::tuning
