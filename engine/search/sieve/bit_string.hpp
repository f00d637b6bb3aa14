// Stretches of a string of bits that start at any bit. Each string has a spare word at its end.
#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>

namespace pg::bit_string {

using Word = std::uint64_t;

constexpr std::size_t words_for(std::uint64_t bits) { return (bits + 63) / 64; }

// For 1 to 64 bits.
constexpr Word low_bits(std::uint64_t count) { return ~Word{0} >> (64 - count); }

inline void set(Word* bits, std::uint64_t at) { bits[at / 64] |= Word{1} << at % 64; }

// The 64 bits that start at bit `shift` of words[0].
inline Word shifted(const Word* words, unsigned shift) {
  return words[0] >> shift | words[1] << 1 << (63 - shift);
}

inline Word word_at(const Word* bits, std::uint64_t at) { return shifted(bits + at / 64, at % 64); }

// Sets the bits of `word`, moved up to `at`.
inline void add_word(Word* bits, std::uint64_t at, Word word) {
  bits[at / 64] |= word << at % 64;
  bits[at / 64 + 1] |= word >> 1 >> (63 - at % 64);
}

// to[to_at + i] |= from[from_at + i] for each i below `count`.
inline void add_stretch(Word* __restrict to, std::uint64_t to_at, const Word* __restrict from,
                        std::uint64_t from_at, std::uint64_t count) {
  if (const std::uint64_t head = std::min(-to_at % 64, count); head != 0) {
    to[to_at / 64] |= (word_at(from, from_at) & low_bits(head)) << to_at % 64;
    to_at += head;
    from_at += head;
    count -= head;
  }
  to += to_at / 64;
  from += from_at / 64;
  const unsigned shift = from_at % 64;
  const std::size_t whole = count / 64;
  for (std::size_t w = 0; w < whole; ++w) to[w] |= shifted(from + w, shift);
  if (count % 64 != 0) to[whole] |= shifted(from + whole, shift) & low_bits(count % 64);
}

inline void set_stretch(Word* bits, std::uint64_t at, std::uint64_t count) {
  for (; count > 64; count -= 64, at += 64) add_word(bits, at, ~Word{0});
  add_word(bits, at, low_bits(count));
}

// At least `count` if none of the first `count` bits is clear.
inline std::uint64_t first_clear(const Word* bits, std::uint64_t count) {
  std::size_t w = 0;
  while (w + 1 < words_for(count) && bits[w] == ~Word{0}) ++w;
  return 64 * w + std::countr_one(bits[w]);
}

}  // namespace pg::bit_string
