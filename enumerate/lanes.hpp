// Rows are taken in blocks, one to a vector lane.
#pragma once

#include <array>
#include <cstdint>

namespace pg {

inline constexpr int block_size = 32;

// Some lanes of a block: lane i is bit i.
using Lanes = std::uint32_t;

// The lanes from 0 to `last`, which may lie before or after the block.
constexpr Lanes lanes_through(int last) {
  return last < 0 ? 0 : last >= block_size ? ~Lanes{0} : ~Lanes{0} >> (block_size - 1 - last);
}

// Where y stands, in a grandchild that adds x and y.
enum Form : std::uint8_t { beside, over };
inline constexpr std::array<Form, 2> forms = {beside, over};

// The a's that go with one b, by form.
using RowMasks = std::array<Lanes, forms.size()>;

}  // namespace pg
