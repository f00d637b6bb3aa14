// The generators' tuning numbers. Each group is headed by the benchmark that decides it.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include "engine/poset/small_poset.hpp"

namespace pg::tuning {

// Work units: the spread of the shards' times. Checkpoints rest on this group, so a change needs a
// new scheme.

// The limits on weight by size, as powers of two. Smaller units balance shards better and larger
// ones are listed sooner; 2^24 is a tenth of a second's work.
inline constexpr std::array<int, max_small_size + 1> unit_exponent = {
    0, 0, 0, 0, 0, 0, 8, 9, 10, 12, 13, 15, 17, 20, 23, 24, 24};
inline constexpr std::array<int, max_small_size + 1> region_exponent = {
    0, 0, 0, 0, 0, 0, 8, 9, 10, 12, 13, 15, 17, 22, 26, 31, 37};
// The shards of a group list the same regions, and take turns at the units.
inline constexpr std::uint64_t most_shards_in_group = 256;
// No class is cut finer once it has this many regions.
inline constexpr std::uint64_t ample_regions = 1 << 19;

// Random descents: `bench/compare-estimates`.

// Weights overrate symmetric nodes, so chances follow only this power of them.
inline constexpr double descent_weight_exponent = 0.6;
// The upper levels cost little, and keep this many times more nodes than the last.
inline constexpr std::size_t descents_per_sampled_node = 8;

// The nauty generator: `posetgame_bench --benchmark_filter=nauty_generator`.

// A top layer's orbit is listed up to this length, and searched if it is longer.
inline constexpr std::size_t longest_listed_orbit = 64;

// Visiting every poset on all threads. No benchmark: these only bound the wait for a slow visitor.

inline constexpr std::uint64_t heaviest_visited_batch = 1 << 16;
inline constexpr int visited_batches_ahead = 64;

}  // namespace pg::tuning
