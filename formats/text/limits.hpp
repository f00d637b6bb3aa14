// The limits of input, which docs/formats.md lists, and the numbers that tune the readers.
#pragma once

#include <cstddef>

namespace pg {

inline constexpr std::size_t max_text_bytes = 256 << 20;  // of a line, or of one whole poset
inline constexpr std::size_t max_name_bytes = 1000;
inline constexpr std::size_t max_arcs = 100'000'000;
inline constexpr std::size_t max_nesting = 100;  // of brackets
inline constexpr std::size_t max_literal_values = 5'000'000;
inline constexpr std::size_t max_expression_depth = 256;  // takes about 1 MB of a thread's stack
inline constexpr std::size_t max_mckay_elements = 10;     // an element is one digit
inline constexpr std::size_t max_dot_items = 10'000'000;  // edges and mentions of nodes
inline constexpr std::size_t bytes_per_dot_item = 350;    // the most that Graphviz takes for one
inline constexpr std::size_t max_dot_chain = 2499;        // what Graphviz's parser has room for

inline constexpr std::size_t read_block_bytes = 1 << 16;  // what a pipe holds
inline constexpr std::size_t head_bytes = 1 << 20;        // tell the format: 20,000 usual names
inline constexpr std::size_t stream_head_lines = 100;     // do so once a line has opened a stream
inline constexpr std::size_t separator_sample_lines = 1000;
inline constexpr std::size_t max_title_lines = 10;
inline constexpr std::size_t cycle_end_elements = 10;  // shown at each end of a long cycle

}  // namespace pg
