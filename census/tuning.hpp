// The census's tuning numbers. None changes a table or a checkpoint. Each group is headed by the
// benchmark that decides it.
#pragma once

#include <cstddef>
#include <cstdint>

namespace pg::tuning {

// The kernel: `posetgame_bench --benchmark_filter=kernel`, and `bench/compare baseline` for n = 14.

// The moves among the first 2, 4 and 6 elements are united once for all rows.
inline constexpr int prefix_step = 2;
inline constexpr int prefix_count = 3;
// Fewer moves than this, inside a row and outside it, have unrolled loops; by the vectors' width.
inline constexpr int unrolled_if_wide = 7;
inline constexpr int unrolled_if_narrow = 2;
// The later blocks of a node whose tables of f are kept.
inline constexpr int later_places = 8;

// The counters: `bench/compare breakdowns`.

// The posets after which the narrow counts are added to the wide ones. Far below 2^32.
inline constexpr std::size_t most_recent = 1 << 23;
// A breakdown's hash table starts with this many slots, a power of two.
inline constexpr std::size_t least_slots = 1 << 10;
// It has at least this many slots for each row, to keep clashes rare.
inline constexpr std::size_t slots_per_row = 4;
// With more rows than this, it is emptied after a batch.
inline constexpr std::size_t most_rows_kept = 1 << 15;

// The threads of a census: `posetgame_replay 13 height`.

// A batch is this share of a thread's remaining work, up to a weight that keeps saves frequent.
inline constexpr int batches_per_thread = 8;
inline constexpr std::int64_t heaviest_fast_batch = 1 << 25;
inline constexpr std::int64_t heaviest_nauty_batch = 1 << 19;
// The lightest batch is this many times lighter.
inline constexpr int batch_weight_span = 64;
// In a class the remaining work is unknown, and a batch is this share of what a thread has done.
inline constexpr int class_batches_per_thread = 32;
// For each thread: how far the others may run ahead of one that is held up by a heavy batch.
inline constexpr int census_batches_ahead = 16;
// The tally has 2^8 locks.
inline constexpr int stripe_bits = 8;

// Listing: `bench/compare peers`.

// A batch is to keep some hundred kilobytes, whether it keeps most of its posets or few.
inline constexpr std::uint64_t weight_if_most_are_kept = 1 << 13;
inline constexpr std::uint64_t weight_if_few_are_kept = 1 << 19;
inline constexpr int selection_batches_ahead = 8;
// Solved posets go out in arrays of at least this many, which `bench/batches_bench.py` decides.
inline constexpr std::size_t least_solved_at_once = 1 << 17;
inline constexpr std::uint64_t weight_if_solved_are_kept = 1 << 16;

// The audit: a census with `--audit 0` against one without.

// Nanoseconds to start with, so that even the shortest run has a sample.
inline constexpr std::int64_t first_audit_credit = 1'000'000;
// The clock is read about once a millisecond.
inline constexpr int blocks_between_looks = 127;

// Estimates: `bench/compare-estimates`.

// Each thread's CPU time for the posets, and again for the time.
inline constexpr double seconds_for_estimate = 2;
// A round takes about this share of a thread's time, and at least this many are made.
inline constexpr int estimate_rounds = 32;
inline constexpr std::size_t least_estimate_rounds = 3;
// A sampled unit must take this long, judged by so many, or the way to it would weigh on its time.
inline constexpr double least_unit_seconds = 200e-6;
inline constexpr std::size_t least_units_timed = 8;
inline constexpr std::size_t most_estimate_units = 1 << 14;
// A class's total, for its progress, is estimated after this long, and again at this ratio.
inline constexpr int most_estimates = 3;
inline constexpr double seconds_before_estimate = 8;
inline constexpr double ratio_between_estimates = 8;
inline constexpr double share_of_time_for_estimates = 0.02;

// Saved and checked work, by what a user notices: no benchmark.

// A census that ends sooner leaves no checkpoint of its own.
inline constexpr double seconds_before_first_own_save = 10;
// A table that has no totals to be held to is counted again up to this size, in under a second.
inline constexpr std::size_t largest_recounted_size = 10;

}  // namespace pg::tuning
