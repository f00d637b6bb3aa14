// The engine's tuning numbers. None changes an answer. Each group is headed by the benchmark that
// decides it; a number that is a rough cost need only be right within a small factor.
#pragma once

#include <cstddef>
#include <cstdint>

namespace pg::tuning {

// The choice of a search: `bench/compare-searches`, also with --outcome and --misere.

// Seconds for each move of a position: in the table; of a connected down-set, depth first; and of
// one up to isomorphism. Then the last two for who wins.
inline constexpr double table_move_seconds = 1.5e-9;
inline constexpr double component_move_seconds = 100e-9;
inline constexpr double symmetry_move_seconds = 4e-6;
inline constexpr double winner_move_seconds = 30e-9;
inline constexpr double winner_symmetry_move_seconds = 200e-9;
// The sieve's seconds for a down-set are these over the square of a chain's length, or the least.
inline constexpr double sieve_chain_seconds = 250e-9;
inline constexpr double least_sieve_seconds = 1e-9;
// Below this, the search of all down-sets is not worth a second thought.
inline constexpr double negligible_seconds = 0.02;
// A diagram that takes longer belongs to a wide poset, whose table seldom fits.
inline constexpr double most_diagram_seconds = 0.5;
// A diagram's word operations for an edge, beside those on the remainder, and in a second.
inline constexpr double work_per_edge = 24;
inline constexpr double diagram_work_per_second = 120e6;
// With more positions, no table fits and a sieve of so wide a poset takes days.
inline constexpr double hopeless_positions = 1e12;
// With this many automorphisms, canonical forms pay even where a few trials suggest otherwise.
inline constexpr double many_symmetries = 100;
// The seconds given to a search that only mirror images can save.
inline constexpr double mirror_patience = 1;
// The down-sets drawn to see how many are connected, and how many fold.
inline constexpr int connectivity_samples = 400;
inline constexpr int folding_samples = 48;
// So many isomorphic pairs in a sample show that there may be few classes.
inline constexpr int telling_repeats = 3;
// A heap beside a prime multiplies its positions. From this height, the prime's values cost less.
inline constexpr std::uint32_t most_heap_beside_prime = 16;

// The table: `posetgame_bench --benchmark_filter=solve_game/chomp`.

// Larger blocks spread the cost of carrying moves, but their maps take longer to build.
inline constexpr std::uint64_t table_block_size = 256;
inline constexpr std::uint64_t least_table_blocks = 32;
// A block is solved in tiles, whose marks should stay in the first-level cache.
inline constexpr std::size_t tile_bytes = 32 << 10;
inline constexpr std::size_t least_tile_size = 16;
// Each task retraces its path from the root; more of them fill the waves better.
inline constexpr std::uint64_t table_tasks_per_thread = 512;
inline constexpr std::uint64_t least_table_task = 2048;
// More room saves rebuilding maps, but crowds the table out of the processor's cache.
inline constexpr std::uint64_t most_cached_map_numbers = 1 << 21;
inline constexpr std::size_t map_numbers_per_entry = 32;

// The sieve: `bench/compare-outcome boards records`.

// A block's table of parents is worth building if it is used this often.
inline constexpr std::uint64_t least_sieve_blocks = 1024;
// Larger tasks have fewer moves above their cut, but leave the cache and fill the waves worse.
inline constexpr std::uint64_t sieve_tasks_per_thread = 32;
inline constexpr std::uint64_t least_sieve_task = 1 << 14;
inline constexpr std::uint64_t most_sieve_task = 1 << 24;
// A thread's caches: tables of parents of the largest size, and pieces for a block's down-set.
inline constexpr std::size_t cached_parent_tables = 48;
inline constexpr std::size_t cached_pieces_per_downset = 128;
inline constexpr std::size_t cached_piece_lists_per_downset = 8;
// The share of lost positions falls, but after so many positions seldom by more than this factor.
inline constexpr double positions_before_forecast = 1e9;
inline constexpr double most_fall_of_lost_share = 3;

// The depth-first search for values: `bench/compare-outcome threads`.

// A component found by its canonical form is also noted under its elements, which are far quicker
// to look up. Beyond this many, such notes are seldom met again.
inline constexpr std::uint64_t most_aliases = 500'000;
// In rough word operations: a step, a second, and the time between reports of progress.
inline constexpr std::uint64_t effort_per_step = 16;
inline constexpr double effort_per_second = 150e6;
inline constexpr std::uint64_t effort_between_reports = 1 << 18;
// With this much for each thread, it is not their stacks that fill the memory.
inline constexpr std::uint64_t ample_bytes_per_thread = 8 << 20;
// Random moves keep the stacks shallow, so few positions are open at once.
inline constexpr unsigned open_positions_per_thread = 128;
// A sweep of an invariant goes from the top down and back. A third seldom spares a nauty call.
inline constexpr int invariant_sweeps = 2;
// Once misses lead by so many at one size, only one position in the period gets a canonical form.
inline constexpr int most_lead_of_misses = 64;
inline constexpr std::uint32_t form_trial_period = 32;

// The winner search: `posetgame_bench --benchmark_filter=find_outcome/subsets`.

// Sorting the minimal elements leaves canonical forms little to find.
inline constexpr std::uint32_t sorted_form_trial_period = 1024;
// In words of options: a tenth of a millisecond or so.
inline constexpr std::uint64_t effort_between_pauses = 1024;
inline constexpr std::uint32_t pauses_between_reports = 16;
// So many look-ups are prefetched together.
inline constexpr std::size_t prefetched_parts = 8;
inline constexpr std::size_t prefetched_hints = 16;
// Each target costs a pass over a position's options; after these, one more finds its value.
inline constexpr std::uint32_t most_targets = 8;
// The filter of hints starts with these words, and is full at so many hashes for each.
inline constexpr std::size_t least_hint_words = 64;
inline constexpr std::size_t hints_per_word = 4;
// Growing one of the table's stripes takes room for a second copy of it.
inline constexpr std::size_t bound_stripes = 64;

// Streams: `bench/compare input`.

// Rounds double from the first size to the largest, since threads wait at the end of each.
inline constexpr std::size_t first_round_per_thread = 64;
inline constexpr std::size_t largest_round_per_thread = 16384;
inline constexpr std::size_t most_round_text = 1 << 20;
// Long enough to hide the cost of scheduling a batch and of writing its rows.
inline constexpr double stream_batch_seconds = 500e-6;
// How far the others may run ahead of a slow poset.
inline constexpr int stream_batches_per_thread = 64;

// No benchmark: these are room to spare, or far from any cliff.

// Under resource limits: a thread's own heap, and the tasks left to gnuplot and other processes.
inline constexpr std::uint64_t heap_per_thread = 8 << 20;
inline constexpr int spare_tasks = 4;
// From this size a block comes straight from the system.
inline constexpr std::size_t least_mapped_size = 1 << 16;
// A smaller matrix is transposed bit by bit.
inline constexpr std::size_t least_size_for_tiles = 24;
// Geography's positions between reports of progress.
inline constexpr std::uint64_t positions_between_reports = 1 << 10;

}  // namespace pg::tuning
